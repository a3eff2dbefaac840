"""A queue of jobs for one process, such as the bots' searches. A busy thread would double the frame time."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent import futures
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

from game.match.process import WorkerProcess

P = ParamSpec("P")
T = TypeVar("T")

ATTEMPTS = 3  # processes that one job may lose before it is given up


class ProcessLostError(Exception):
    """The process would not start, for the system's `reason`, or it ended with `exit_code` (negative for a signal)."""

    def __init__(self, *, reason: str = "", exit_code: int | None = None) -> None:
        super().__init__(reason or f"exit code {exit_code}")
        self.reason, self.exit_code = reason, exit_code


@dataclass(eq=False)
class Job(Generic[T]):
    call: Callable[[], T]
    done: bool = False
    result: T | None = None  # stays None if the job was given up
    attempts: int = 0
    lost: ProcessLostError | None = None  # why it was given up


class Worker:
    """Runs its jobs in order. The process starts with the first job, and is replaced if it dies."""

    def __init__(self) -> None:
        self._process: WorkerProcess | None = None
        self._jobs: deque[Job[Any]] = deque()
        self._future: futures.Future[Any] | None = None  # of the first job, once that has started

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def warm_up(self) -> None:
        """Starts the process and has it import the bots, so that the first search does not wait for that."""
        if self._process is None:
            self.submit(_import_bots)

    def submit(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Job[T]:
        job = Job(partial(function, *args, **kwargs))
        self._jobs.append(job)
        self._start_next()
        return job

    def cancel(self, job: Job[Any] | None) -> None:
        """Drops a job that is still waiting. One that has started runs to its end."""
        if job is not None and job in self._jobs and not (self._future and job is self._jobs[0]):
            self._jobs.remove(job)

    def poll(self, seconds: float = 0) -> None:
        """Collects a result if one comes within `seconds`, and starts the next job. Raises a job's own error."""
        if self._future and futures.wait([self._future], seconds).done:
            finished, self._future = self._future, None
            if isinstance(finished.exception(), futures.BrokenExecutor):
                self._retry(ProcessLostError(exit_code=self._kill()))
            else:
                job = self._jobs.popleft()
                job.done, job.result = True, finished.result()
        self._start_next()

    def close(self) -> None:
        """Kills the process, even in the middle of a job."""
        self._kill()
        self._jobs.clear()

    def _start_next(self) -> None:
        while self._jobs and not self._future:
            self._jobs[0].attempts += 1
            try:
                self._process = self._process or WorkerProcess()
                self._future = self._process.submit(self._jobs[0].call)
            except futures.BrokenExecutor:  # it died while idle
                self._retry(ProcessLostError(exit_code=self._kill()))
            except OSError as error:
                self._retry(ProcessLostError(reason=error.strerror or type(error).__name__))

    def _retry(self, loss: ProcessLostError) -> None:
        """The first job stays in the queue for a new process, unless it has had all its attempts."""
        if self._jobs[0].attempts >= ATTEMPTS:
            job = self._jobs.popleft()
            job.done, job.lost = True, loss

    def _kill(self) -> int | None:
        process, self._process, self._future = self._process, None, None
        return process.kill() if process else None


def wait_for_any(workers: Iterable[Worker], seconds: float) -> None:
    """Returns as soon as one of them has something for `poll`, or after `seconds`."""
    futures.wait([worker._future for worker in workers if worker._future], seconds, futures.FIRST_COMPLETED)


def _import_bots() -> None:
    import engine.bots  # noqa: F401
