"""A reason is true of its move, and weaker for the other. Each is checked on play-outs that it has not seen."""

from functools import cache
from itertools import islice
from random import Random
from statistics import fmean
from typing import get_args

import pytest

from engine.bots import BOTS
from engine.bots.advice import Advice, advise, obvious_instead
from engine.bots.master import rank
from engine.bots.master.duel import Duel
from engine.bots.master.playouts import Playouts
from engine.bots.reasons import Kind, Reason, reason_for
from engine.cards import CARDS
from engine.moves import AID, Move
from engine.odds import odds
from engine.options import NO_AID_OF
from engine.rules.turns import apply
from game.words import i18n
from game.words.advice_text import explain_advice
from tests.support.engine import RED, dealt, twin
from tools.arena.blunders import positions

KINDS = get_args(Kind)


@cache
def examples():
    """Two of each kind at most, from real matches: the master's move against the obvious one and against any."""
    found = {kind: [] for kind in KINDS}
    for number, view in enumerate(islice(positions(3), 400)):
        if all(found.values()):
            break
        rng = Random(number)
        move, *others = rank(view, rng, steps=3000)
        for other in sorted({obvious_instead(view, move, others), rng.choice(view.legal)} - {move, None}):
            reason = reason_for(Duel(view, move, other, rng))
            found[reason.kind] = [*found[reason.kind], (view, move, reason)][:2]
    return found


def replayed(view, move):
    playouts = Playouts(view, Random("afresh"))
    return [playouts.follow(move, index) for index in range(600)]


def claimed(view, move, reason):
    """What the sentence of that kind says is measured, for one of the two moves."""
    match reason.kind:
        case "overturned" | "likelier":
            return lambda end: end.murderer == move.target(view.row)
        case "closes" | "helps" | "spoils":
            return lambda end: end.murderer == reason.token
        case "too_soon" | "finds":
            return lambda end: end.hit
        case "denies":
            return lambda end: end.rival_points
        case "race" | "level":
            return lambda end: end.chance
    return lambda end: end.points


@pytest.mark.parametrize("kind", KINDS)
def test_a_reason_holds_on_other_deals_and_less_for_the_other_move(kind):
    assert examples()[kind]
    for view, move, reason in examples()[kind]:
        after_other = replayed(view, reason.other)
        figure = fmean(map(claimed(view, move, reason), replayed(view, move)))
        other_figure = fmean(map(claimed(view, reason.other, reason), after_other))
        if kind == "level":
            assert figure - other_figure < 0.04
            continue
        slack = 0.6 if kind in ("first", "raises", "keeps", "points", "denies") else 0.1
        assert (figure, other_figure) == pytest.approx((reason.figure, reason.other_figure), abs=slack)
        assert figure < other_figure if kind in ("spoils", "denies") else figure > other_figure
        if kind in ("overturned", "too_soon"):
            card = reason.other.target(view.row)
            lost = fmean(card in end.overturned and end.murderer != card for end in after_other)
            assert lost == pytest.approx(reason.overturned, abs=0.1)


def test_what_a_reason_says_of_the_table_is_so():
    def owners(view, token):
        return {die.seat for die in view.cards[token].dice}

    found = examples()
    for view, move, reason in found["overturned"]:
        assert odds(view).chance(reason.other.target(view.row)) > odds(view).chance(move.target(view.row))
    for view, move, reason in found["first"]:
        assert not owners(view, move.target(view.row)) and owners(view, reason.other.target(view.row))
    assert all(move.amount > reason.other.amount for _, move, reason in found["raises"])
    assert all(move.amount < reason.other.amount for _, move, reason in found["keeps"])
    assert all(view.seat in owners(view, reason.token) for view, _, reason in found["helps"] + found["closes"])
    assert all(owners(view, reason.token) - {view.seat} for view, _, reason in found["spoils"])
    for view, move, _ in found["closes"]:
        state = view.imagine()
        apply(state, move)
        assert (not view.closing and max(state.staked) >= 10) or set(state.placed) == {3}


def test_a_continuation_tells_what_the_rules_made_of_it():
    # Red has the last move, and the row is 4 3 1 (2) [8] 9, so the 2 is the murderer.
    moves = "interrogate 1, interrogate 2, interrogate 5; interrogate 5, inspect 4, bet 1 6; bet 2 4, bet 1 1"
    view = dealt("(1) (3) (2) [8] (9) (4)", "5 6 7", moves, options=["no-aids"]).view(RED)
    right, wrong = (Playouts(view, Random(0)).follow(Move("bet", (position, 6)), 0) for position in (4, 6))
    assert (right.murderer, right.hit, right.points, right.rival_points) == (view.row[3], True, 7, 0)
    assert (wrong.murderer, wrong.hit, wrong.points, wrong.overturned) == (view.row[3], False, 0, frozenset())


def test_advice_is_the_masters_move_set_against_the_favourite_and_reads_no_secret():
    match = dealt("(1) (2) (3) (4) [8] (6)", "9 5 7", "bet 1 6, inspect 2, bet 1 6")
    view = match.view(match.to_move)
    advice = advise(view, Random(0))
    assert advice.move == BOTS["master"](view, Random(0))
    rivals = [move for move in view.legal if move.amount == 6 and move != advice.move]
    assert advice.reason.other == max(rivals, key=lambda bet: odds(view).chance(bet.target(view.row)))
    assert advice == advise(twin(match, match.to_move, Random(1)).view(match.to_move), Random(0))


@pytest.fixture(params=i18n.LANGUAGES)
def language(request, monkeypatch):
    monkeypatch.setattr(i18n, "_language", request.param)


def test_the_two_figures_of_a_hint_differ(language):
    for kind in set(KINDS) - {"level", "race"}:
        for view, move, reason in examples()[kind]:
            alike = Reason(kind, reason.other, reason.figure, reason.figure, reason.token, reason.overturned)
            assert explain_advice(view, Advice(move, reason)) != explain_advice(view, Advice(move, alike))


@pytest.mark.parametrize("aid", CARDS)
def test_an_aid_that_is_switched_off_is_called_a_pass(aid):
    numbers = [number for number in CARDS if number != aid]
    row = "({}) ({}) [{}] ({}) ({}) ({})".format(*numbers)
    view = dealt(row, f"{aid} {numbers[6]} {numbers[7]}", options=[NO_AID_OF[aid]]).view(RED)
    assert explain_advice(view, Advice(AID, None)).startswith("Pass")
