"""Seeded matches between bots."""

from dataclasses import replace

import pytest

from engine.model.rule_set import Rules
from engine.simulation.intervals import wilson
from engine.simulation.plan import Plan
from engine.simulation.play import play_match
from engine.simulation.statistics import A, B, Statistics

PLAN = Plan(("random", "random", "random"), matches=20, seed=7)


def played(plan):
    tally = Statistics()
    for index in range(plan.matches):
        play_match(plan, index, tally)
    return tally.totals


def test_wilson_intervals():
    assert wilson(36, 49) == pytest.approx((0.5974, 0.8379), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson(0, 0) == (0, 1)


def test_each_bot_opens_from_each_seat_once_in_nine_matches():
    assert len({(PLAN.opener(index), PLAN.seating(index)[PLAN.opener(index)]) for index in range(9)}) == 9


def test_wins_follow_the_bot_and_not_the_seat():
    assert played(Plan(("random", "inspector", "random"), matches=6))[A, "wins.2"] >= 5


def test_a_match_is_given_up_at_the_limit():
    totals = played(replace(PLAN, matches=3, max_cases=1))
    assert totals[A, "matches"] == totals[A, "given_up"] == totals[A, "cases"] == 3


def test_other_rules_meet_the_same_deals():
    totals = played(replace(PLAN, matches=4, max_cases=2, versus=Rules(aids=False)))
    hands = [[totals[side, f"held.{card}"] for card in range(1, 10)] for side in (A, B)]
    assert hands[A] == hands[B] and sum(hands[A]) == 24
