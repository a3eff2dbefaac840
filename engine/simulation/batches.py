"""A worker that plays batches of matches, in a process that is replaced if it dies."""

import time
from functools import partial
from typing import Final, Generic, TypeVar

from engine.processes import ChildProcess, ProcessLostError
from engine.simulation.plan import Plan
from engine.simulation.play import play_match
from engine.simulation.tally import Tally

T = TypeVar("T", bound=Tally)

ATTEMPTS: Final = 5  # at one batch


class BatchWorker(Generic[T]):
    """A match depends only on its index, so playing a batch again changes no result.

    Raises `ProcessLostError` once a batch has cost `ATTEMPTS` processes.
    """

    def __init__(self, plan: Plan, kind: type[T]) -> None:
        self.process: ChildProcess | None = None
        self._play = partial(_play_batch, plan, kind)
        self._batch = range(0)
        self._losses = 0

    def begin(self, batch: range) -> None:
        self._batch, self._losses = batch, 0
        self._send()

    def result(self) -> tuple[T, float] | None:
        """The batch's tally and the seconds that it took, if it is finished."""
        try:
            if self.process and self.process.has_answered():
                tally, seconds = self.process.answer
                return tally, seconds
        except ProcessLostError as error:
            self._try_again(error)
        return None

    def stop(self) -> None:
        if self.process:
            self.process.stop()
        self.process = None

    def _send(self) -> None:
        try:
            self.process = self.process or ChildProcess()
            self.process.ask(partial(self._play, self._batch))
        except ProcessLostError as error:
            self._try_again(error)

    def _try_again(self, error: ProcessLostError) -> None:
        self.process = None
        self._losses += 1
        if self._losses >= ATTEMPTS:
            raise error
        self._send()


def _play_batch(plan: Plan, kind: type[T], batch: range) -> tuple[T, float]:
    tally, start = kind(), time.perf_counter()
    for index in batch:
        play_match(plan, index, tally)
    return tally, time.perf_counter() - start
