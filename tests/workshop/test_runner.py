"""A plan played on worker processes, which may die."""

import errno
import os
import signal
from dataclasses import replace
from functools import partial
from multiprocessing import active_children
from multiprocessing.context import SpawnProcess
from unittest.mock import Mock

import pytest

from engine.simulation.plan import Plan
from engine.simulation.play import play_match
from engine.simulation.statistics import Statistics
from game.match.process import WorkerProcess
from game.workshop.lab.runner import Simulation
from tests.support.programs import wait_for

PLAN = Plan(("random", "random", "random"), matches=20, seed=7)


@pytest.fixture(autouse=True)
def no_process_is_left():
    others = set(active_children())
    yield
    assert set(active_children()) <= others


def played_here(matches):
    tally = Statistics()
    for index in range(matches):
        play_match(PLAN, index, tally)
    return tally


def ended(plan, workers):
    with Simulation(plan, workers) as simulation:
        assert simulation.wait(60)
    return simulation


@pytest.mark.parametrize("workers", [1, 3])
def test_the_result_does_not_depend_on_the_workers(workers):
    simulation = ended(PLAN, workers)
    assert (simulation.status, simulation.tally) == ("done", played_here(PLAN.matches))


def test_cancelling_keeps_what_was_finished():
    with Simulation(replace(PLAN, matches=10**9), 1) as simulation:
        wait_for(lambda: simulation.tally.matches, "a match")
    assert (simulation.status, simulation.tally) == ("cancelled", played_here(simulation.tally.matches))


@pytest.mark.parametrize("fatal_batches", [(1, 2), (3, 5)], ids=["while starting", "while playing"])
def test_a_dead_worker_is_replaced_and_the_result_is_the_same(fatal_batches, monkeypatch):
    asked, submit = [], WorkerProcess.submit

    def submit_and_kill(process, call):
        future = submit(process, call)
        asked.append(process)
        if len(asked) in fatal_batches:
            os.kill(process.pid, signal.SIGTERM)
        return future

    monkeypatch.setattr(WorkerProcess, "submit", submit_and_kill)
    simulation = ended(PLAN, 1)
    assert (simulation.status, simulation.tally, len(set(asked))) == ("done", played_here(PLAN.matches), 3)


def test_an_error_in_a_worker_ends_the_simulation_as_that_error():
    simulation = ended(replace(PLAN, bots=("no such bot",) * 3), 2)
    assert (simulation.status, repr(simulation.failure)) == ("failed", "KeyError('no such bot')")


def test_workers_that_keep_dying_end_the_simulation_with_the_cause(monkeypatch):
    submit = WorkerProcess.submit
    monkeypatch.setattr(WorkerProcess, "submit", lambda process, call: submit(process, partial(os._exit, 1)))
    simulation = ended(PLAN, 2)
    assert (simulation.status, simulation.failure.exit_code) == ("failed", 1)


def test_so_do_workers_that_cannot_start(monkeypatch):
    monkeypatch.setattr(SpawnProcess, "start", Mock(side_effect=OSError(errno.EAGAIN, "No more processes")))
    simulation = ended(PLAN, 2)
    assert (simulation.status, simulation.failure.reason) == ("failed", "No more processes")
