"""Writing a file so that no crash, full disk or second copy of the game can spoil it."""

import errno
import filecmp
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

LOCK_PATIENCE = 1.0  # seconds; a save holds the lock for a few milliseconds
STALE_SECONDS = 3600

_DRAFT = re.compile(r".+\.json(\.bak|\.damaged-\d+)?\.\d+\.tmp")


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write_atomically(path: Path, data: bytes, *, back_up: bool = False) -> None:
    """The file holds either all of the old data or all of the new, whenever the program stops.

    With `back_up`, the old data becomes the backup, so the caller must know it to be good.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with _draft_of(path) as draft:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if back_up:
            with suppress(OSError):  # the new data matters more
                _duplicate(path, backup_of(path))
        draft.replace(path)
    _sync_folder(path.parent)


def keep_damaged(path: Path) -> None:
    """Copies a file that is about to be replaced to a name that nothing else has."""
    for number in count(1):
        copy = path.with_name(f"{path.name}.damaged-{number}")
        if not copy.exists():
            _duplicate(path, copy)
            return
        if filecmp.cmp(path, copy, shallow=False):  # kept already, by a save that then failed
            return


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other copies of the game out between reading a file and replacing it. The lock dies with its process."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        deadline = time.monotonic() + LOCK_PATIENCE
        while not _try_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
            time.sleep(0.002)
        yield


def sweep_drafts(folder: Path) -> None:
    """Removes what a killed game left half written. A recent draft may be a running game's."""
    with suppress(OSError), os.scandir(folder) as listing:
        for entry in listing:
            with suppress(OSError):
                if _DRAFT.fullmatch(entry.name) and time.time() - entry.stat().st_mtime > STALE_SECONDS:
                    Path(entry.path).unlink()


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.unlink(missing_ok=True)  # process numbers come round again
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _duplicate(path: Path, copy: Path) -> None:
    with _draft_of(copy) as draft:
        # A second name for data that is already on disk needs neither room nor another fsync.
        try:
            os.link(path, draft)
        except OSError:  # FAT has no links
            shutil.copyfile(path, draft)
        draft.replace(copy)


def _sync_folder(folder: Path) -> None:
    """Makes a new name outlast a power cut. Windows and some network drives refuse, and the file is saved even so."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _try_lock(handle: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error means a drive without locks, where saving unlocked is better than not saving.
        return error.errno not in (errno.EAGAIN, errno.EACCES)
    return True
