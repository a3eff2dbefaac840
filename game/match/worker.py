"""One warm process for the bots' searches. A busy thread would double the frame time; a process costs nothing."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

from engine.processes import ChildProcess, ProcessLostError

P = ParamSpec("P")
T = TypeVar("T")

ATTEMPTS = 3


@dataclass(eq=False)
class Job(Generic[T]):
    """An answer goes to the job that asked for it, so one that comes late can never be taken for another's."""

    call: Callable[[], T]
    done: bool = False
    result: T | None = None  # None when done means that every attempt lost its process
    attempts: int = 0


class Worker:
    def __init__(self) -> None:
        self._process: ChildProcess | None = None
        self._waiting: deque[Job[Any]] = deque()
        self._running: Job[Any] | None = None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def busy(self) -> bool:
        return bool(self._running or self._waiting)

    def warm_up(self) -> None:
        if self._process is None:
            self.submit(_load_bots)

    def submit(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Job[T]:
        job = Job(partial(function, *args, **kwargs))
        self._waiting.append(job)
        self.poll()
        return job

    def cancel(self, job: Job[Any] | None) -> None:
        """A job already under way finishes, and its answer goes unread."""
        if job is not None and job in self._waiting:
            self._waiting.remove(job)

    def poll(self, seconds: float = 0) -> None:
        """Collect an answer if one comes within `seconds`, and start the next job. Raises `ChildError` for a bug."""
        try:
            if self._running and self._process and self._process.has_answered(seconds):
                self._running.result = self._process.answer
                self._running.done, self._running = True, None
            if self._waiting and not self._running:
                self._running = self._waiting.popleft()
                self._running.attempts += 1
                self._start().ask(self._running.call)
        except (ProcessLostError, OSError):
            self._replace()

    def close(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None

    def _start(self) -> ChildProcess:
        self._process = self._process or ChildProcess()
        return self._process

    def _replace(self) -> None:
        """The process died, or would not start. Its job goes to a new one."""
        self.close()
        job, self._running = self._running, None
        if job and job.attempts < ATTEMPTS:
            self._waiting.appendleft(job)
        elif job:
            job.done = True


def _load_bots() -> None:
    import engine.bots  # noqa: F401
