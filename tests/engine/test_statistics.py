"""The lab's counts, against exact figures, and its intervals."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import sqrt
from statistics import mean, stdev

import pytest

from engine.formats.notation import WrittenPosition
from engine.formats.options import rules_of
from engine.simulation.intervals import student_t
from engine.simulation.measures import GROUPS
from engine.simulation.plan import Plan
from engine.simulation.play import play_match
from engine.simulation.results import Results
from engine.simulation.statistics import A, B, Statistics
from tests.support.engine import vectors
from tools.exact_figures import count, openings

PLAN = Plan(("random", "rookie", "random"), matches=12, seed=3, versus=rules_of({"no-hidden-effects"}))


def played(plan, indices):
    tally = Statistics()
    for index in indices:
        play_match(plan, index, tally)
    return tally


@pytest.fixture(scope="module")
def singles():
    return [played(PLAN, [index]) for index in range(PLAN.matches)]


@pytest.fixture(scope="module")
def whole(singles):
    return sum(reversed(singles), Statistics())


def test_the_counts_are_those_of_a_separate_implementation():
    cases, expected = vectors("resolutions"), Counter()
    for result in (case["expected"] for case in cases):
        expected.update(["cases", f"murderer.{result['murderer']}", *(f"fires.{card}" for card in result["fired"])])
        expected["endings.suicide"] += result["suicide"]
        expected["endings.suicide_without_medium"] += result["suicide"] and 8 not in result["fired"]
        expected["endings.no_effect"] += not result["fired"]
    counts = count(WrittenPosition.parse(case["position"]).to_state(rules_of(case["options"])) for case in cases)
    assert {name: counts[name] for name in expected} == expected


def test_openings_whose_figures_can_be_worked_out_on_paper():
    # The Medium lies dead at the far left, so the Assistant belongs and the first other card always fires.
    counts = count(openings([(8, *rest) for rest in permutations((2, 3, 5, 6, 9))], [1]))
    assert (counts["cases"], counts["endings.no_effect"], counts["fires.9"]) == (120, 0, 0)
    assert counts["fires.3"] == counts["fires.6"] == 120
    assert counts["changes.5"] == 0 < counts["fires.5"]


def test_changing_the_murderer_is_more_than_firing():
    counts = count(WrittenPosition.parse(text).to_state() for text in ("(9) [1] (2) (3) 4 5", "1 2 (9) [4] (5) (6)"))
    assert (counts["fires.9"], counts["changes.9"]) == (2, 2)
    counts = count([WrittenPosition.parse("1 2 (9) [4] 5 6").to_state()])
    assert (counts["fires.9"], counts["changes.9"]) == (1, 0)


def test_tallies_add_up_in_any_order(whole):
    assert whole == played(PLAN, range(PLAN.matches))


def test_a_second_rule_set_is_the_same_as_its_own_run(whole):
    alone = played(replace(PLAN, rules=PLAN.versus, versus=None), range(PLAN.matches))
    for name in Results(PLAN, whole).figures:
        assert whole.estimate(name, B).interval == pytest.approx(alone.estimate(name).interval)


@pytest.mark.parametrize("group", ["wins", "seat_wins", "actions", "murderer"])
def test_shares_add_up_to_one(whole, group):
    assert sum(whole.estimate(name).value for name in GROUPS[group]) == pytest.approx(1)


def test_the_average_hand_is_worth_nothing(whole):
    worth = (whole.estimate(f"aid_worth.{card}").value * whole.totals[A, f"held.{card}"] for card in range(1, 10))
    assert sum(worth) == pytest.approx(0, abs=1e-9)


def test_averages_and_differences_have_the_textbook_intervals(singles, whole):
    def t_interval(values):
        reach = 2.201 * stdev(values) / sqrt(12)
        return pytest.approx((mean(values) - reach, mean(values) + reach), abs=0.005)

    assert student_t(4) == pytest.approx(2.776, abs=0.01)
    assert whole.estimate("length.cases").interval == t_interval([one.totals[A, "cases"] for one in singles])
    paired = [one.totals[B, "cases"] - one.totals[A, "cases"] for one in singles]
    assert whole.difference("length.cases").interval == t_interval(paired)


def test_too_little_data_gives_no_interval(singles):
    assert Statistics().estimate("endings.suicide") is None
    assert singles[0].estimate("endings.suicide").interval is None
    assert singles[0].difference("wins.1").interval is None
