"""Reading from a file system that may hold anything, and whose files other programs may be using."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeVar

from engine.errors import ReadError

T = TypeVar("T")

PATIENCE = 0.2  # seconds; a virus scanner lets go sooner, and a frame is waiting

_CODES: dict[int | None, str] = {errno.EBUSY: "busy", errno.EBADF: "not_for_reading", errno.ELOOP: "not_a_file"}

# Files that outlasted the wait. They are tried at once from then on, so that one hold costs one pause.
_still_held: set[Path] = set()


@contextmanager
def reading() -> Iterator[None]:
    """Turns the system's refusal to read into a `ReadError`."""
    try:
        yield
    except (FileNotFoundError, NotADirectoryError, UnicodeEncodeError):  # the last: the locale cannot spell the name
        raise ReadError("no_file") from None
    except PermissionError:
        raise ReadError("no_permission") from None
    except OSError as error:
        if error.errno in _CODES:
            raise ReadError(_CODES[error.errno]) from None
        raise ReadError("unreadable", cause=error.strerror or type(error).__name__) from None


def open_file(path: Path, *, pipes: bool) -> BinaryIO:
    """A pipe or a device may never answer, so it is opened only with `pipes`."""
    if os.path.isdir(path):  # noqa: PTH112 (it never raises)
        raise ReadError("folder")
    if pipes:
        return path.open("rb")
    if not stat.S_ISREG(path.stat().st_mode):
        raise ReadError("not_a_file")
    return open(path, "rb", opener=open_at_once)


def open_at_once(path: str, flags: int) -> int:
    """An `opener` that does not wait, should a pipe have just taken the file's place."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0), 0o666)


def patiently(action: Callable[[], T], *paths: Path) -> T:
    """Tries again for a moment while another program holds one of `paths`, and then raises EBUSY.

    Windows reports a held file as a lack of permission, so that alone does not tell the cause.
    """
    deadline = time.monotonic() + (PATIENCE if _still_held.isdisjoint(paths) else 0)
    was_held = True  # the holder may let go between the failure and the look
    while True:
        try:
            result = action()
        except PermissionError as error:
            held = {path for path in paths if is_held(path)}
            if not (held or was_held):
                raise
            if held and time.monotonic() >= deadline:
                _still_held.update(held)
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY)) from error
            was_held = bool(held)
            time.sleep(0.01 if held else 0)
        else:
            _still_held.difference_update([path for path in _still_held.intersection(paths) if not is_held(path)])
            return result


def wait_until_free(path: Path) -> None:
    """Raises EBUSY if another program goes on holding the file."""

    def look() -> None:
        if is_held(path):
            raise PermissionError

    patiently(look, path)


def is_held(path: Path) -> bool:
    """Whether another program has the file open, on a system where that can keep us out."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        generic_read, share_nothing, open_existing, sharing_violation = wintypes.DWORD(0x80000000), 0, 3, 32
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateFileW.restype = wintypes.HANDLE
        handle = kernel.CreateFileW(str(path), generic_read, share_nothing, None, open_existing, 0, None)
        if handle == wintypes.HANDLE(-1).value:
            return ctypes.get_last_error() == sharing_violation
        kernel.CloseHandle(wintypes.HANDLE(handle))
    return False
