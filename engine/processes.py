"""A second process that runs calls, one at a time. It may die at any moment, and that never leaves us waiting."""

import errno
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from threading import Lock, Thread
from typing import Any

_STARTING = Lock()  # the environment belongs to every thread
_LAST_WORDS_SECONDS = 0.1


class ProcessLostError(Exception):
    """It would not start, for the system's `reason`; or it ended with `exit_code`, which is negative for a signal."""

    def __init__(self, *, reason: str = "", exit_code: int | None = None) -> None:
        super().__init__(reason or f"exit code {exit_code}")
        self.reason, self.exit_code = reason, exit_code


class ChildError(Exception):
    """A call raised. `report` is Python's own traceback, and `trace` the same without messages."""

    def __init__(self, report: str, trace: str) -> None:
        super().__init__(report, trace)
        self.report, self.trace = report, trace

    def __str__(self) -> str:
        return self.report


class ChildProcess:
    """`ask`, and once `has_answered`, read `answer`. After a `ProcessLostError` the process is gone for good."""

    def __init__(self) -> None:
        from multiprocessing import get_context  # slow to import, and most starts of the game need no process

        context = get_context("spawn")
        self.answer: Any = None
        self._listening = False
        self._unsent: Callable[[], object] | None = None
        try:
            self._pipe, far_end = context.Pipe()
            self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
            with far_end, _sheltered_start():
                self._process.start()
        except OSError as error:
            raise ProcessLostError(reason=error.strerror or type(error).__name__) from error
        self.pid = self._process.pid

    def ask(self, call: Callable[[], object]) -> None:
        """A call is held back until the process listens, since writing to one that never will could block."""
        self._unsent = call
        if self._listening:
            with self._watched():
                self._unsent = None
                self._pipe.send(call)

    def has_answered(self, seconds: float = 0) -> bool:
        """Waits up to `seconds` for news of the process. Raises `ChildError` if the call raised."""
        with self._watched():
            if not wait_for_news([self], seconds):
                return False
            # On Windows the pipe outlives a process that dies before it has taken its end.
            if not self._pipe.poll():
                raise EOFError
            self.answer = self._pipe.recv()
        if isinstance(self.answer, ChildError):
            raise self.answer
        if self._listening:
            return True
        self._listening = True
        if self._unsent:
            self.ask(self._unsent)
        return False

    def stop(self) -> None:
        with suppress(PermissionError):  # Windows, if it is already on its way out
            self._process.kill()
        self._process.join()
        self._pipe.close()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError) as error:
            self._process.join(_LAST_WORDS_SECONDS)  # so that the exit code is its own
            self.stop()
            raise ProcessLostError(exit_code=self._process.exitcode) from error


def wait_for_news(children: Sequence[ChildProcess], seconds: float) -> bool:
    """Whether one of them has spoken or died within `seconds`."""
    from multiprocessing.connection import wait

    return bool(wait([sign for child in children for sign in (child._pipe, child._process.sentinel)], seconds))


def trace_of(error: BaseException) -> str:
    """Where each error of the chain arose, and its type. Messages are left out: one may quote a hidden card."""
    chain = [error]
    while (earlier := chain[-1].__cause__ or chain[-1].__context__) and earlier not in chain:
        chain.append(earlier)
    parts = []
    for link in reversed(chain):
        if isinstance(link, ChildError):
            parts.append(link.trace)
        code = errno.errorcode.get(link.errno or 0, "") if isinstance(link, OSError) else ""
        frames = "".join(traceback.format_tb(link.__traceback__))
        parts.append(f"{frames}{type(link).__module__}.{type(link).__qualname__} {code}".rstrip() + "\n")
    return "\n".join(parts)


@contextmanager
def _sheltered_start() -> Iterator[None]:
    """A new Python would import from the working folder first, and be hit by a terminal's Ctrl+C while it loads."""
    with _STARTING, _safe_path():
        if sys.platform == "win32":
            import ctypes

            ignore_ctrl_c = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)  # a child inherits this
            ignore_ctrl_c(True)
            try:
                yield
            finally:
                ignore_ctrl_c(False)
        else:
            from multiprocessing import resource_tracker

            resource_tracker.ensure_running()  # starting it would lift the mask
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                yield
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)


@contextmanager
def _safe_path() -> Iterator[None]:
    chosen = os.environ.get("PYTHONSAFEPATH")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        if not chosen:
            del os.environ["PYTHONSAFEPATH"]


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()
    answer = pickle.dumps(None)  # the first message only says that we are listening
    while True:
        try:
            pipe.send_bytes(answer)
            call = pipe.recv_bytes()
        except (EOFError, OSError):
            return  # the parent has gone
        try:
            answer = pickle.dumps(pickle.loads(call)())
        except Exception as error:  # sent as text, since not every error can be pickled
            answer = pickle.dumps(ChildError("".join(traceback.format_exception(error)).rstrip(), trace_of(error)))


def _die_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
