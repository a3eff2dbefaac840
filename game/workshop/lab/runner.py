"""Plays a plan's matches in the background, in batches, on one worker process for each core."""

import os
import sys
import time
from threading import Event, Thread
from typing import Final, Literal, Self

from engine.simulation.plan import Plan
from engine.simulation.play import play_match
from engine.simulation.statistics import Statistics
from game.match.worker import Job, ProcessLostError, Worker, wait_for_any
from game.words.i18n import t

Status = Literal["running", "done", "cancelled", "failed"]

# Each holds seven files open, and many systems allow a program 1,024.
MAX_PROCESSES: Final = 128
# Long enough that messages cost little, and short enough that progress is smooth and cancelling loses little.
BATCH_SECONDS: Final = 0.1
_CANCEL_CHECK_SECONDS: Final = 0.05


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Simulation:
    """Starts at once. A window may read `status` and `tally` on every frame, and `cancel`: none of them blocks.

    `tally` is replaced, never changed, so it is safe to read from another thread. Once `status` has left "running",
    `tally` is final and the processes are gone. If the status is "failed", `failure` is either a `ProcessLostError`,
    because the processes kept dying, or a bug for the caller to raise on its own thread.
    """

    def __init__(self, plan: Plan, workers: int | None = None) -> None:
        self.plan = plan
        self.tally = Statistics()
        self.status: Status = "running"
        self.failure: Exception | None = None
        self._next_match = 0
        self._batches: dict[Worker, Job[tuple[Statistics, float]]] = {}
        self._cancelled, self._ended = Event(), Event()
        count = min(workers or cores(), plan.matches, MAX_PROCESSES)
        Thread(target=self._run, args=(count,), name="simulation", daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the simulation has ended."""
        return self._ended.wait(seconds)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.cancel()
        self.wait()

    def _run(self, count: int) -> None:
        workers = [Worker() for _ in range(count)]
        try:
            for worker in workers:
                self._submit_batch(worker, 1)
            while self._batches and not self._cancelled.is_set():
                wait_for_any(workers, _CANCEL_CHECK_SECONDS)
                for worker in list(self._batches):
                    self._collect_batch(worker)
        except Exception as error:
            self.failure = error
        finally:
            for worker in workers:
                worker.close()
            cut_short: Status = "cancelled" if self._cancelled.is_set() else "failed"
            self.status = "done" if self.tally.matches == self.plan.matches else cut_short
            self._ended.set()

    def _collect_batch(self, worker: Worker) -> None:
        worker.poll()
        job = self._batches[worker]
        if job.lost:
            raise job.lost
        if job.result:
            del self._batches[worker]
            part, seconds = job.result
            self.tally += part
            # At most doubled, since a few quick matches say little about the next ones.
            self._submit_batch(worker, max(1, int(part.matches * BATCH_SECONDS / max(seconds, BATCH_SECONDS / 2))))

    def _submit_batch(self, worker: Worker, size: int) -> None:
        batch = range(self._next_match, min(self._next_match + size, self.plan.matches))
        if batch and not self._cancelled.is_set():
            self._next_match = batch.stop
            self._batches[worker] = worker.submit(_play_batch, self.plan, batch)


def explain_loss(error: ProcessLostError) -> str:
    """What became of a worker process, in the current language."""
    if error.exit_code is None:
        return t("errors.worker.not_started", cause=error.reason)
    if error.exit_code < 0:
        return t("errors.worker.killed", number=-error.exit_code)
    return t("errors.worker.exited", number=error.exit_code)


def _play_batch(plan: Plan, batch: range) -> tuple[Statistics, float]:
    """The tally and the seconds taken. A match depends only on its index, so a lost batch can be played again."""
    tally, start = Statistics(), time.perf_counter()
    for index in batch:
        play_match(plan, index, tally)
    return tally, time.perf_counter() - start
