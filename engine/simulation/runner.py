"""A plan played on all cores, in the background."""

import os
import sys
from collections.abc import Sequence
from threading import Event, Thread
from typing import Final, Generic, Literal, Self, TypeVar

from engine.processes import wait_for_news
from engine.simulation.batches import BatchWorker
from engine.simulation.plan import Plan
from engine.simulation.tally import Tally

T = TypeVar("T", bound=Tally)
Status = Literal["running", "done", "cancelled", "failed"]

MAX_WORKERS: Final = 60 if sys.platform == "win32" else 256
# Windows can wait for about 60 things at once, and a process counts as two.
_MOST_WAITED_FOR: Final = 30 if sys.platform == "win32" else MAX_WORKERS
# Long enough that messages cost little, and short enough that progress is smooth and cancelling loses little.
BATCH_SECONDS: Final = 0.1
_CANCEL_CHECK_SECONDS: Final = 0.05


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Simulation(Generic[T]):
    """Starts at once. A window may read `status` and `tally` on every frame, and `cancel`: none of them blocks.

    `tally` is replaced, never changed, so each one read is whole. Once `status` has left "running", `tally` is final
    and the workers are gone. A worker that dies is replaced. If that does not help, the status is "failed", and
    `failure` is a `ProcessLostError`. Any other `failure` is a bug, for the caller to raise on its own thread.
    """

    def __init__(self, plan: Plan, kind: type[T], workers: int | None = None) -> None:
        self.plan = plan
        self.tally = kind()
        self.status: Status = "running"
        self.failure: Exception | None = None
        self._handed_out = 0
        self._cancelled, self._ended = Event(), Event()
        count = min(workers or cores(), plan.matches, MAX_WORKERS)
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
        workers = [BatchWorker(self.plan, type(self.tally)) for _ in range(count)]
        try:
            for worker in workers:
                self._hand_out(worker, 1)
            while self.tally.matches < self.plan.matches and not self._cancelled.is_set():
                self._gather(workers)
        except Exception as error:
            self.failure = error
        finally:
            for worker in workers:
                worker.stop()
            cut_short: Status = "cancelled" if self._cancelled.is_set() else "failed"
            self.status = "done" if self.tally.matches == self.plan.matches else cut_short
            self._ended.set()

    def _gather(self, workers: Sequence[BatchWorker[T]]) -> None:
        """Every worker is asked, whichever of them ended the wait."""
        processes = [worker.process for worker in workers if worker.process]
        wait_for_news(processes[:_MOST_WAITED_FOR], _CANCEL_CHECK_SECONDS)
        for worker in workers:
            if result := worker.result():
                part, seconds = result
                self.tally += part
                # At most doubled, since a few quick matches say little about the next ones.
                self._hand_out(worker, max(1, int(part.matches * BATCH_SECONDS / max(seconds, BATCH_SECONDS / 2))))

    def _hand_out(self, worker: BatchWorker[T], size: int) -> None:
        batch = range(self._handed_out, min(self._handed_out + size, self.plan.matches))
        if batch and not self._cancelled.is_set():
            self._handed_out = batch.stop
            worker.begin(batch)
        else:
            worker.stop()
