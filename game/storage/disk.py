"""Writing a file so that no crash, full disk or second copy of the game can spoil it."""

import errno
import filecmp
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from engine.errors import GameError
from engine.formats.files import open_at_once, patiently

LOCK_PATIENCE = 0.25  # seconds; a save holds the lock for a few milliseconds
STALE_SECONDS = 3600

_DRAFT = re.compile(r"(index|.+\.json(\.bak|\.damaged-\d+)?)\.\d+\.tmp")


def is_out_of_reach(error: GameError) -> bool:
    """Whether the file could not be read just now, so that it may well be sound."""
    return error.code in ("busy", "no_permission", "unreadable")


def as_os_error(error: GameError) -> OSError:
    """For a write that fails because the file must be read first. `error` stays on as its cause."""
    failure = OSError(errno.EBUSY if error.code == "busy" else errno.EIO, str(error))
    failure.__cause__ = error
    return failure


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
            _sync(file.fileno())
        if back_up:
            with suppress(OSError):  # the new data matters more
                _duplicate(path, backup_of(path))
        _move(draft, path)
    _sync_folder(path.parent)


def keep_damaged(path: Path) -> None:
    """Copies a file that is about to be replaced to a name that nothing else has."""
    for number in count(1):
        copy = path.with_name(f"{path.name}.damaged-{number}")
        if not os.path.lexists(copy):
            break
        if is_file(path) and is_file(copy) and filecmp.cmp(path, copy, shallow=False):
            return  # kept already, by a save that then failed
    if is_file(path):
        _duplicate(path, copy)
    else:  # a folder or a pipe can be neither copied nor always replaced
        _move(path, copy)


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, it never raises."""
    return os.path.isfile(path)  # noqa: PTH113


def remove(path: Path) -> None:
    """Does nothing if there is no such file, even on a drive that would refuse."""
    if os.path.lexists(path):
        patiently(lambda: path.unlink(missing_ok=True), path)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other copies of the game out between reading a file and replacing it. The lock dies with its process.

    Where no lock can be had, saving unlocked is better than not saving.
    """
    folder.mkdir(parents=True, exist_ok=True)
    path, file = folder / ".lock", None
    with ExitStack() as stack:
        if is_file(path) or not os.path.lexists(path):
            with suppress(OSError):
                file = stack.enter_context(open(path, "ab", opener=open_at_once))
        deadline = time.monotonic() + LOCK_PATIENCE
        while file and not _try_lock(file.fileno()):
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
        remove(draft)  # process numbers come round again
        yield draft
    finally:
        with suppress(OSError):
            remove(draft)


def _duplicate(path: Path, copy: Path) -> None:
    with _draft_of(copy) as draft:
        if not _link(path, draft):
            patiently(lambda: shutil.copyfile(path, draft), path)
        _move(draft, copy)


def _link(path: Path, name: Path) -> bool:
    """A second name for data that is already on disk needs neither room nor another sync."""
    # On Windows, whoever holds the file would hold that name too, and it could be neither moved nor removed.
    if sys.platform != "win32":
        with suppress(OSError):  # FAT has no links
            os.link(path, name)
            return True
    return False


def _move(source: Path, target: Path) -> None:
    patiently(lambda: source.replace(target), source, target)


def _sync(handle: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # network drives refuse
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _sync_folder(folder: Path) -> None:
    """Makes a new name outlast a power cut. Windows and some network drives refuse, and the file is saved even so."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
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
        # Any other error means a drive without locks.
        return error.errno not in (errno.EAGAIN, errno.EACCES)
    return True
