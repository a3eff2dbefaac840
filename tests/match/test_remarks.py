"""Which remarks are made, and that no secret has a say in it."""

from random import Random
from typing import get_args

import pytest

from engine.model import events as e
from game.match.remarks import LINES, MOST_IN_PLAY, Occasion, remarks_of
from game.storage.settings import LADDER
from game.words import i18n
from tests.support.engine import dealt, random_match, replayed, twin

BOTS = (None, "sleuth", "chief")


def cases(match, viewer=None):
    found = []
    for index, moment in enumerate(match.history):
        if isinstance(moment.event, e.Dealt):
            found.append([])
        found[-1].append(match.step(index, viewer))
    return found


def test_twins_hear_the_same_remarks():
    heard = 0
    for seed in range(30):
        whole = random_match(seed, cases=1)
        match = replayed(whole, whole.moves[:-2])
        other = twin(match, None, Random(seed))
        one, two = (remarks_of(cases(each)[0], BOTS) for each in (match, other))
        assert one == two
        heard += len(one) * (other.moves != match.moves)
    assert heard > 8


def test_a_private_view_is_refused():
    with pytest.raises(AssertionError):
        remarks_of(cases(dealt("(3) (6) (9) [5] (4) (7)", "2 1 8"), viewer=1)[0], BOTS)


def test_remarks_are_few_true_and_never_depend_on_what_comes_later():
    occasions = set()
    for steps in (steps for seed in range(8) for steps in cases(random_match(seed))):
        remarks = remarks_of(steps, BOTS)
        assert sum(remark.occasion != "pass" for remark in remarks.values()) <= MOST_IN_PLAY + 1
        for index, (seat, bot, occasion, _) in remarks.items():
            event, view = steps[index]
            assert bot == BOTS[seat]
            assert remarks_of(steps[: index + 1], BOTS)[index] == remarks[index]
            scores = [each.score for each in view.seats]
            on_murderer = view.murderer is not None and seat in [die.seat for die in view.cards[view.murderer].dice]
            backers = {die.seat for die in view.cards[event.token].dice} if isinstance(event, e.Interrogated) else set()
            assert {
                "bet": isinstance(event, e.BetPlaced) and event.seat == seat,
                "look": isinstance(event, e.Inspected) and event.seat == seat,
                "pass": isinstance(event, e.Inspected) and event.seat == seat and view.last_round,
                "turn": backers - {seat} and event.seat == seat,
                "exposed": seat in backers and event.seat != seat,
                "hit": on_murderer,
                "miss": isinstance(event, e.CaseEnded) and not on_murderer,
                "lead": scores[seat] > sorted(scores)[1],
                "win": view.winner == seat,
                "lose": view.winner == 0 and bot == "chief",
            }[occasion]
            occasions.add(occasion)
    assert occasions == set(get_args(Occasion))


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_rival_has_lines_of_its_own_for_every_occasion(language):
    lines = i18n.catalogue(language, "remarks")
    keys = {f"{bot}.{when}.{n + 1}" for bot in LADDER for when in get_args(Occasion) for n in range(LINES)}
    assert set(lines) == keys
    assert len(set(lines.values())) == len(keys)
