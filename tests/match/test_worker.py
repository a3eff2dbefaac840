"""The bots' process may die at any moment."""

import os
import signal
from multiprocessing import active_children
from operator import add
from threading import Lock

import pytest

from engine.processes import ChildError
from game.match.worker import Worker
from tests.support.programs import wait_for


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def result(worker, job):
    wait_for(lambda: worker.poll(0.1) or job.done, "the answer")
    return job.result


def test_one_that_dies_as_it_starts_is_replaced_even_with_a_large_job_waiting(worker):
    job = worker.submit(len, "x" * 1_000_000)
    os.kill(first := worker.pid, signal.SIGTERM)
    assert (result(worker, job), job.attempts) == (1_000_000, 2)
    assert worker.pid != first


def test_one_that_dies_while_idle_is_replaced(worker):
    assert result(worker, worker.submit(add, 1, 2)) == 3
    os.kill(worker.pid, signal.SIGTERM)
    wait_for(lambda: worker.pid not in [child.pid for child in active_children()], "its death")
    assert result(worker, worker.submit(add, 2, 2)) == 4


@pytest.mark.skipif(os.name != "posix", reason="imitates Windows")
def test_death_is_seen_even_if_the_pipe_stays_open(worker, monkeypatch):
    from multiprocessing.context import SpawnContext

    make, kept = SpawnContext.Pipe, []

    def pipe_that_outlives_it(context):
        ours, theirs = make(context)
        kept.append(os.dup(theirs.fileno()))
        return ours, theirs

    monkeypatch.setattr(SpawnContext, "Pipe", pipe_that_outlives_it)
    job = worker.submit(add, 1, 2)
    os.kill(worker.pid, signal.SIGTERM)
    assert result(worker, job) == 3
    for handle in kept:
        os.close(handle)


def test_it_runs_no_file_from_the_working_folder(worker, tmp_path, monkeypatch):
    (tmp_path / "signal.py").write_text("open('ran', 'w')")
    monkeypatch.chdir(tmp_path)
    assert result(worker, worker.submit(add, 1, 2)) == 3
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("call", "kind"),
    [((open, ""), "FileNotFoundError"), ((Lock,), "TypeError")],
    ids=["an error like a broken pipe's", "an answer that cannot be sent"],
)
def test_a_bug_in_a_job_is_raised_and_not_tried_again(worker, call, kind):
    job = worker.submit(*call)
    with pytest.raises(ChildError, match=kind):
        result(worker, job)
    assert job.attempts == 1
