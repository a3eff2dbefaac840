"""Ctrl+C at the moments when Python cannot raise `KeyboardInterrupt` cleanly."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_INTERRUPTED = 130


def leave_at_once() -> None:
    """From now on Ctrl+C ends the process on the spot. For the times when nothing needs cleaning up."""
    _handle_with(lambda *_: os._exit(_INTERRUPTED))


@contextmanager
def quiet_interrupts() -> Iterator[None]:
    """For the whole of the program. Afterwards Python is shutting down, and would print any exception."""
    _handle_with(_interrupt)
    try:
        yield
    finally:
        leave_at_once()


def _handle_with(handler: Callable[[int, FrameType | None], None]) -> None:
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as it is for a background job
        signal.signal(signal.SIGINT, handler)


def _interrupt(number: int, frame: FrameType | None) -> None:
    # Inside an import the exception may be swallowed, printed, or turned into another that looks like a crash.
    while frame:
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            os._exit(_INTERRUPTED)
        frame = frame.f_back
    raise KeyboardInterrupt
