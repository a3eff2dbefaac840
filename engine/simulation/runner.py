"""A plan played on all cores, in the background."""

import os
import sys
from collections.abc import Sequence
from multiprocessing.connection import wait
from threading import Event, Thread
from typing import Any, Final, Generic, Literal, Self, TypeVar

from engine.simulation.batches import BatchProcess, shield_from_interrupts
from engine.simulation.plan import Plan
from engine.simulation.tally import Tally

T = TypeVar("T", bound=Tally)
Status = Literal["running", "done", "cancelled", "failed"]

# Windows cannot wait for many more pipes at once.
MAX_WORKERS: Final = 60 if sys.platform == "win32" else 256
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
    and the workers are gone. The status is "failed" if a worker died or could not start.
    """

    def __init__(self, plan: Plan, kind: type[T], workers: int | None = None) -> None:
        self.plan = plan
        self.tally = kind()
        self.status: Status = "running"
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
        workers: list[BatchProcess] = []
        try:
            shield_from_interrupts()
            while len(workers) < count and not self._cancelled.is_set():
                workers.append(BatchProcess(self.plan, type(self.tally)))
            self._gather(workers)
        except (EOFError, OSError):
            pass  # a worker died or could not start, which the status tells
        finally:
            for worker in workers:
                worker.stop()
            cut_short: Status = "cancelled" if self._cancelled.is_set() else "failed"
            self.status = "done" if self.tally.matches == self.plan.matches else cut_short
            self._ended.set()

    def _gather(self, workers: Sequence[BatchProcess]) -> None:
        pipes = [worker.pipe for worker in workers]
        for pipe in pipes:
            self._hand_out(pipe, 1)
        while self.tally.matches < self.plan.matches and not self._cancelled.is_set():
            ready = wait(pipes, _CANCEL_CHECK_SECONDS)
            for pipe in pipes:
                if pipe in ready:
                    part, seconds = pipe.recv()
                    self.tally += part
                    # At most doubled, since a few quick matches say little about the next ones.
                    self._hand_out(pipe, max(1, int(part.matches * BATCH_SECONDS / max(seconds, BATCH_SECONDS / 2))))

    def _hand_out(self, pipe: Any, size: int) -> None:
        if batch := range(self._handed_out, min(self._handed_out + size, self.plan.matches)):
            self._handed_out = batch.stop
            pipe.send(batch)
