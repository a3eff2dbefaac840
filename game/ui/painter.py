"""A thread for pictures that take many frames to make. Rasterising releases the GIL, so the window keeps running."""

from collections import deque
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

_thread: ThreadPoolExecutor | None = None
_jobs: deque[tuple[Future[Any], Callable[[Any], object]]] = deque()


def start() -> None:
    """Without the thread, jobs run immediately. Every frame is then final, as screenshots and tests need."""
    global _thread
    _thread = _thread or ThreadPoolExecutor(1)


def stop() -> None:
    """Finishes the remaining jobs first, since one may be an export that the player asked for."""
    global _thread
    if _thread:
        _thread.shutdown()
    _thread = None
    while _jobs:
        collect()


def started() -> bool:
    return _thread is not None


def submit(make: Callable[[], T], on_done: Callable[[T], object]) -> Future[T] | None:
    """`on_done` is called on the window's thread, unless the job that is returned is cancelled before it begins."""
    if _thread is None:
        on_done(make())
        return None
    job = _thread.submit(make)
    _jobs.append((job, on_done))
    return job


def collect() -> bool:
    """Calls `on_done` for one finished job, to spread that work over frames. Returns whether there was one."""
    while _jobs and _jobs[0][0].done():
        job, on_done = _jobs.popleft()
        if not job.cancelled():
            on_done(job.result())
            return True
    return False


def busy() -> bool:
    return bool(_jobs)


def wait(seconds: float) -> None:
    """Collects every job that finishes within this time."""
    futures.wait([job for job, _ in _jobs], seconds)
    while collect():
        pass
