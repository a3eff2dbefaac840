"""One warm process for the bots' searches. A busy thread would double the frame time; a process costs nothing."""

import signal
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, TypeVar

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

P = ParamSpec("P")
T = TypeVar("T")

ATTEMPTS = 3


@dataclass(eq=False)
class Job(Generic[T]):
    """An answer goes to the job that asked for it, so one that comes late can never be taken for another's."""

    call: tuple[Callable[..., T], tuple[object, ...], dict[str, object]]
    done: bool = False
    result: T | None = None  # None when done means that every attempt failed
    attempts: int = 0


class Worker:
    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Any = None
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
        job = Job((function, args, kwargs))
        self._waiting.append(job)
        self.poll()
        return job

    def cancel(self, job: Job[Any] | None) -> None:
        """A job already under way finishes, and its answer goes unread."""
        if job is not None and job in self._waiting:
            self._waiting.remove(job)

    def poll(self, seconds: float = 0) -> None:
        """Collect an answer if one comes within `seconds`, and start the next job."""
        try:
            if self._running and self._pipe.poll(seconds):
                self._running.result = self._pipe.recv()
                self._running.done, self._running = True, None
            if self._waiting and not self._running:
                self._running = self._waiting.popleft()
                self._running.attempts += 1
                self._start()
                self._pipe.send(self._running.call)
        except (EOFError, OSError):
            self._replace()

    def close(self) -> None:
        if self._process:
            self._pipe.close()
            self._process.kill()
            self._process.join()
        self._process = None

    def _start(self) -> None:
        if self._process is None:
            from multiprocessing import get_context

            context = get_context("spawn")
            self._pipe, theirs = context.Pipe()
            with theirs:
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
            self._process = process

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


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe ends when the window's process does, however that happens.
    with suppress(EOFError, OSError):
        while True:
            function, args, kwargs = pipe.recv()
            pipe.send(function(*args, **kwargs))
