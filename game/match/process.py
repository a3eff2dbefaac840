"""One child process, on `concurrent.futures`, that can be killed at any time and never outlives the game."""

import gc
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager, suppress
from threading import Lock, Thread
from typing import Any, TypeVar

T = TypeVar("T")

_ENVIRONMENT_LOCK = Lock()  # the window and the lab start processes from different threads


class WorkerProcess:
    """An executor to itself: in a shared one, a process killed while it sends a result would block the others for ever.

    If the process dies, `submit` or the future raises `BrokenExecutor`. Python 3.11 has no public way to reach an
    executor's process or its pipe, so two private attributes are used.
    """

    def __init__(self) -> None:
        """Starts the process, or raises `OSError`."""
        from multiprocessing import get_context  # slow to import, and the first frame needs no process

        with _without_working_folder():
            self._executor = futures.ProcessPoolExecutor(1, get_context("spawn"), _set_up_child)
            with _ctrl_c_put_off():
                self._executor.submit(int)  # an executor starts its process with the first call
        [self._process] = self._executor._processes.values()
        # With our copy of the writing end open, the executor would wait for ever for the rest of a half-sent result.
        self._executor._result_queue._writer.close()  # type: ignore[attr-defined]
        self.pid = self._process.pid

    def submit(self, call: Callable[[], T]) -> futures.Future[T]:
        # Pickled here and loaded in `_run`, so that a call which cannot be loaded is an error and not a dead process.
        return self._executor.submit(_run, pickle.dumps(call))

    def kill(self) -> int | None:
        """Returns the exit code, which is negative for a signal."""
        with suppress(PermissionError):  # Windows raises it for a process that is already ending
            self._process.kill()
        self._executor.shutdown()
        return self._process.exitcode


@contextmanager
def _without_working_folder() -> Iterator[None]:
    """A new Python imports from the working folder first. The variable is put back so that no other program gets it."""
    with _ENVIRONMENT_LOCK:
        before = os.environ.get("PYTHONSAFEPATH")
        os.environ["PYTHONSAFEPATH"] = before or "1"
        try:
            yield
        finally:
            if not before:
                del os.environ["PYTHONSAFEPATH"]


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A child inherits this, and so is not interrupted before `_set_up_child` has run."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _set_up_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends Ctrl+C to the children too; the parent acts on it
    gc.set_threshold(20_000)  # a search keeps many objects and makes few cycles, so collecting took a fifth of its time
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(pickled_call: bytes) -> Any:
    try:
        return pickle.loads(pickled_call)()
    except Exception as error:
        # For the crash log, which cannot use the executor's own traceback because that includes the message.
        vars(error)["worker_frames"] = traceback.format_tb(error.__traceback__)
        pickle.loads(pickle.dumps(error))  # if the parent could not load it, fail here and not as a dead process
        raise
