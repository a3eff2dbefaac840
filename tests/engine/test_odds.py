from collections import Counter
from random import Random

import pytest

from engine import Record
from engine.analysis.deduction import candidates, sample_world, worlds
from engine.analysis.odds import NoCaseError, odds
from engine.formats.options import HOUSE_RULES
from engine.model.cards import SEAT_NAMES
from engine.model.state import Die
from engine.rules import actions
from engine.rules.resolution import resolve
from tests.support.engine import RED, YELLOW, dealt, random_match, replayed, scripted, vectors


def test_every_vector():
    for vector in vectors("odds"):
        found = odds(Record.from_data(vector["record"]).replay().view(SEAT_NAMES.index(vector["seat"])))
        assert {"worlds": found.worlds, "murderer": list(found.murderer.values())} == vector["expected"], vector


@pytest.mark.parametrize("seed", range(8))
def test_expected_points_agree_with_resolving_every_world(seed):
    played = random_match(seed, options=HOUSE_RULES[1:4] if seed % 2 else (), cases=1)
    match = replayed(played, played.moves[:8])
    match.roll_if_due(Random(0))
    seat = match.to_move
    view = match.view(seat)
    found = odds(view)
    for token in {move.target(view.row) for move in view.legal if move.verb == "bet"}:
        total = 0
        for world in worlds(view):
            state = view.imagine(world)
            # The seat's other dice still pull on the Medium, but as a fourth party's, which earns it nothing.
            state.dice = [
                tuple(Die(3, bet) if owner == seat else Die(owner, bet) for owner, bet in dice) for dice in state.dice
            ]
            actions.bet(state, token, 5)
            resolve(state)
            total += state.points[seat]
        assert found.expected_points(token, Die(seat, 5)) == pytest.approx(total / found.worlds)


def test_there_are_no_odds_outside_a_case():
    for match in (scripted(""), scripted("deal 1 2 3 4 5 6 7 8 9"), random_match(1, cases=1)):
        with pytest.raises(NoCaseError):
            odds(match.view(RED))


def test_the_entertainers_sexes_narrow_hands_and_row():
    # Yellow sees the Butler and the Salaryman and holds the Professor, so blue's male card must be the Cop.
    match = dealt("(4) (6) (9) [2] (1) (8)", "3 5 7", "aid, inspect 1")
    assert candidates(match.view(YELLOW)) == {
        1: (1, 6, 8, 9),
        2: (1, 6, 8, 9),
        4: (1, 6, 8, 9),
        5: (1, 6, 8, 9),
        8: (7,),
    }


def test_samples_cover_exactly_the_worlds_evenly():
    view = dealt("(4) (6) (9) [2] (1) (8)", "3 5 7", "aid, inspect 1").view(YELLOW)
    rng = Random(1)
    counts = Counter(sample_world(view, rng) for _ in range(2400))
    assert set(counts) == set(worlds(view))
    assert len(counts) == 24
    assert 60 < min(counts.values()) <= max(counts.values()) < 140
