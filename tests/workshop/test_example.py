"""The kit's example, replayed from its moves under the rules that the kit is made for."""

from dataclasses import replace

import pytest

from engine.formats.options import HOUSE_RULES, NO_AID_OF, NO_HIDDEN_OF, rules_of
from engine.match import Match
from engine.model.cards import CARDS
from engine.model.events import Inspected
from engine.model.moves import AID
from game.words import i18n
from game.words.names import seat_name
from game.workshop.kit.example import what_decided
from game.workshop.kit.worked_case import AIDS, worked_case
from tests.support.engine import events

CUTS = [*NO_HIDDEN_OF.values(), *NO_AID_OF.values()]
NUMBERS = [
    [],
    ["bet-cap-6", "rounds-1", "first-bonus-0", "target-5"],
    ["bet-cap-6", "rounds-6"],
    ["bet-cap-18", "rounds-6", *HOUSE_RULES],
]


def only(effect):
    return [cut for cut in CUTS if cut != effect]


def replayed(case, rules, moves=None):
    """`play` refuses an illegal move."""
    match = Match(case.match.starter, rules)
    for move in moves or case.match.moves:
        match.play(move)
    assert len(match.outcomes) == 1 and match.to_move is None
    return match


def leader(match):
    scores = match.state.scores
    return {seat for seat, score in enumerate(scores) if score == max(scores)}


@pytest.mark.parametrize("options", [*NUMBERS, *(only(NO_HIDDEN_OF[number]) for number in CARDS)])
def test_a_hidden_effect_decides_a_case_that_was_legally_played(options, monkeypatch):
    monkeypatch.setattr(i18n, "_language", "en")
    rules = rules_of(options)
    case = worked_case(rules)
    kind, number = case.effect
    real, without = replayed(case, rules), replayed(case, rules.without_hidden(number))
    assert kind == "hidden" and real.outcomes[0].fired == (number,)
    assert real.outcomes[0].decisive == (number,) or number == 5  # the Professor changes only the points
    assert leader(real).isdisjoint(leader(without))
    supposed, actual = what_decided(case).split("As it is")
    for said, match in ((supposed, without), (actual, real)):
        assert all(f"{seat_name(seat)} {score}" in said for seat, score in enumerate(match.state.scores))


def test_the_winner_of_the_standard_example_had_seen_the_card_that_decides_it(monkeypatch):
    monkeypatch.setattr(i18n, "_language", "en")
    case = worked_case(rules_of([]))
    (winner,) = leader(case.match)
    seen = {case.match.state.cards[look.token] for look in events(case.match, Inspected) if look.seat == winner}
    assert case.effect.number in seen and f"{seat_name(winner)} had inspected" in what_decided(case)


@pytest.mark.parametrize("number", AIDS)
def test_without_hidden_effects_an_aid_decides_it(number):
    rules = rules_of(only(NO_AID_OF[number]))
    case = worked_case(rules)
    up_to_the_aid = case.match.moves[: case.match.moves.index(AID) + 1]
    without = replayed(case, replace(rules, aid_off=frozenset(CARDS)), up_to_the_aid)
    assert case.effect == ("aid", number) and case.otherwise.scores == without.state.scores
    assert leader(replayed(case, rules)).isdisjoint(leader(without))


@pytest.mark.parametrize("numbers", NUMBERS)
def test_without_effects_the_wrong_side_decides_it(numbers):
    rules = rules_of(["no-aids", "no-hidden-effects", *numbers])
    case = worked_case(rules)
    assert case.effect is None and len(replayed(case, rules).state.removed) == 2


def test_a_growing_match_is_shown_once_everyone_has_joined():
    assert worked_case(rules_of(["growing"])).match.moves == worked_case(rules_of([])).match.moves
