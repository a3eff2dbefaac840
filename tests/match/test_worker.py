"""The bots' process may die at any moment."""

import os
import signal
import time
from multiprocessing import active_children
from multiprocessing.connection import Connection
from operator import add
from threading import Lock

import pytest

from game.match.process import WorkerProcess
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


def die_while_answering():
    send = Connection._send
    Connection._send = lambda pipe, data: send(pipe, data[:100]) if len(data) < 100 else os._exit(7)
    return bytes(1_000_000)


@pytest.mark.skipif(os.name != "posix", reason="cuts a POSIX pipe's message short")
def test_one_that_dies_half_way_through_its_answer_hangs_nothing(worker):
    job = worker.submit(die_while_answering)
    assert (result(worker, job), job.lost.exit_code) == (None, 7)


def test_a_job_that_kills_every_process_is_given_up_and_the_next_one_runs(worker):
    fatal, harmless = worker.submit(os._exit, 1), worker.submit(add, 1, 2)
    assert result(worker, harmless) == 3
    assert (fatal.done, fatal.result, fatal.attempts, worker.busy) == (True, None, 3, False)


def test_only_a_waiting_job_is_cancelled(worker):
    running, waiting, last = (worker.submit(add, 1, number) for number in (1, 2, 3))
    worker.cancel(running)
    worker.cancel(waiting)
    assert (result(worker, last), running.result, waiting.done) == (4, 2, False)


def test_nothing_waits_for_a_long_job_and_closing_leaves_no_process(worker):
    worker.warm_up()
    job, pid = worker.submit(time.sleep, 600), worker.pid
    wait_for(lambda: worker.poll() or job.attempts, "the long job")
    worker.poll()
    worker.close()
    assert not job.done and pid not in [child.pid for child in active_children()]


def test_it_runs_no_file_from_the_working_folder(worker, tmp_path, monkeypatch):
    (tmp_path / "signal.py").write_text("open('ran', 'w')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    assert result(worker, worker.submit(add, 1, 2)) == 3
    assert not (tmp_path / "ran").exists() and "PYTHONSAFEPATH" not in os.environ


class AwkwardError(Exception):
    """Pickle can write it, but not read it back."""

    def __init__(self, one, other):
        super().__init__(one + other)


def raise_an_awkward_error():
    raise AwkwardError(1, 2)


@pytest.mark.parametrize(
    ("call", "kind"),
    [((open, ""), FileNotFoundError), ((Lock,), TypeError), ((raise_an_awkward_error,), TypeError)],
    ids=["an error like that of a failed start", "an answer that cannot be sent", "an error that cannot be sent"],
)
def test_a_bug_in_a_job_is_raised_and_not_tried_again(worker, call, kind):
    job = worker.submit(*call)
    with pytest.raises(kind):
        result(worker, job)
    assert job.attempts == 1
    assert result(worker, worker.submit(add, 1, 2)) == 3


@pytest.mark.skipif(os.name != "posix", reason="Ctrl+C cannot be sent to one process")
def test_a_process_that_is_still_starting_is_not_ended_by_ctrl_c():
    process = WorkerProcess()
    try:
        os.kill(process.pid, signal.SIGINT)
        assert process.submit(int).result(60) == 0
    finally:
        process.kill()
