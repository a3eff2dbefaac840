"""Seeded matches between bots, in this process and on workers."""

import errno
import multiprocessing
import os
import signal
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from multiprocessing.context import SpawnProcess
from unittest.mock import Mock

import pytest

from engine.model.events import Event, VictimFound
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.processes import ChildProcess
from engine.simulation.intervals import wilson
from engine.simulation.plan import Plan, Seating
from engine.simulation.play import play_match
from engine.simulation.runner import Simulation
from engine.simulation.tally import Listener, Tally

PLAN = Plan(("random", "random", "random"), matches=20, seed=7)
ENDLESS = replace(PLAN, matches=10**9)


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


def wait_for_a_match(simulation):
    deadline = time.monotonic() + 60
    while not simulation.tally.matches:
        assert simulation.status == "running" and time.monotonic() < deadline
        time.sleep(0.01)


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


@pytest.mark.parametrize("workers", [1, 3])
def test_the_result_does_not_depend_on_the_workers(workers):
    with Simulation(PLAN, Tally, workers) as simulation:
        assert simulation.wait(60)
    assert (simulation.status, simulation.tally) == ("done", played(PLAN))


def test_cancelling_keeps_what_was_finished_and_ends_the_workers():
    others = set(multiprocessing.active_children())
    with Simulation(ENDLESS, Tally, 1) as simulation:
        wait_for_a_match(simulation)
        simulation.cancel()
        assert simulation.wait(60)
    assert simulation.status == "cancelled"
    assert simulation.tally == played(PLAN, range(simulation.tally.matches))
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.parametrize("moment", ["starting", "playing"])
def test_a_dead_worker_is_replaced_and_the_result_is_the_same(moment, monkeypatch):
    others, asked, ask = set(multiprocessing.active_children()), [], ChildProcess.ask

    def ask_and_kill(process, call):
        ask(process, call)
        asked.append(process)
        if len(asked) in ((1, 2) if moment == "starting" else (3, 5)):
            os.kill(process.pid, signal.SIGTERM)

    monkeypatch.setattr(ChildProcess, "ask", ask_and_kill)
    with Simulation(PLAN, Tally, 1) as simulation:
        assert simulation.wait(60)
    assert (simulation.status, simulation.tally, len(set(asked))) == ("done", played(PLAN), 3)
    assert set(multiprocessing.active_children()) <= others


def test_an_error_in_a_worker_ends_the_simulation_as_that_error():
    others = set(multiprocessing.active_children())
    with Simulation(replace(PLAN, bots=("no such bot",) * 3), Tally, 2) as simulation:
        assert simulation.wait(60)
    assert simulation.status == "failed"
    assert str(simulation.failure).endswith("KeyError: 'no such bot'")
    assert set(multiprocessing.active_children()) <= others


def test_workers_that_keep_dying_end_the_simulation_with_the_cause(monkeypatch):
    others, ask = set(multiprocessing.active_children()), ChildProcess.ask
    monkeypatch.setattr(ChildProcess, "ask", lambda process, call: ask(process, partial(os._exit, 1)))
    with Simulation(PLAN, Tally, 2) as simulation:
        assert simulation.wait(60)
    assert (simulation.status, simulation.failure.exit_code) == ("failed", 1)
    assert set(multiprocessing.active_children()) <= others


def test_so_do_workers_that_cannot_start(monkeypatch):
    monkeypatch.setattr(SpawnProcess, "start", Mock(side_effect=OSError(errno.EAGAIN, "No more processes")))
    with Simulation(PLAN, Tally, 2) as simulation:
        assert simulation.wait(60)
    assert (simulation.status, simulation.failure.reason) == ("failed", "No more processes")
