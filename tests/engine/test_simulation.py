"""Seeded matches between bots."""

from collections import Counter
from dataclasses import dataclass, field, replace

import pytest

from engine.model.events import Event, VictimFound
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.simulation.intervals import wilson
from engine.simulation.plan import Plan, Seating
from engine.simulation.play import play_match
from engine.simulation.tally import Listener, Tally

PLAN = Plan(("random", "random", "random"), matches=20, seed=7)


@dataclass
class Victims(Tally):
    victims: Counter[int] = field(default_factory=Counter)

    def watch(self, seating: Seating) -> Listener:
        def listen(event: Event, state: State) -> None:
            if isinstance(event, VictimFound):
                self.victims[event.number] += 1

        return listen


def played(plan, indices=None, kind=Tally):
    tally = kind()
    for index in indices or range(plan.matches):
        play_match(plan, index, tally)
    return tally


def test_wilson_intervals():
    assert wilson(36, 49) == pytest.approx((0.5974, 0.8379), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson(0, 0) == (0, 1)


def test_each_bot_opens_from_each_seat_once_in_nine_matches():
    assert len({(PLAN.opener(index), PLAN.seating(index)[PLAN.opener(index)]) for index in range(9)}) == 9


def test_wins_follow_the_bot_and_not_the_seat():
    assert played(Plan(("random", "inspector", "random"), matches=6)).wins[1] >= 5


def test_a_match_is_given_up_at_the_limit():
    assert played(replace(PLAN, matches=3, max_cases=1)) == Tally(matches=3, given_up=3, cases=3)


def test_statistics_from_events_merge_in_any_order():
    whole = played(PLAN, range(4), Victims)
    assert whole == played(PLAN, [3, 1], Victims) + played(PLAN, [0, 2], Victims)
    assert whole.victims.total() == whole.cases


def test_other_rules_meet_the_same_deals():
    plan = replace(PLAN, matches=4, max_cases=2)
    assert played(plan, kind=Victims).victims == played(replace(plan, rules=Rules(aids=False)), kind=Victims).victims
