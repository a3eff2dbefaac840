"""Keeping a model in a file. The settings, the profile, matches, their index and the lab's runs all go through here."""

import errno
import filecmp
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from engine.errors import GameError, NewerFormatError, located, reading
from engine.formats.json_model import JsonModel, read_file
from engine.formats.textio import MAX_BYTES
from game.storage.disk import copy_atomically, write_atomically

M = TypeVar("M", bound=JsonModel)

LOCK_TIMEOUT = 0.25  # seconds; a save holds the lock for a few milliseconds

_MISSING = (FileNotFoundError, NotADirectoryError)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def is_damage(error: GameError) -> bool:
    """False for a file that is from a newer version or could not be opened, since that may be intact."""
    return not (isinstance(error, NewerFormatError) or isinstance(error.__cause__, OSError))


def too_large() -> OSError:
    """The error for a file that is not written because it could not be read again."""
    return OSError(errno.EFBIG, os.strerror(errno.EFBIG))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other copies of the game out between reading a file and replacing it. Raises `OSError`."""
    import filelock  # slow to import, and the first frame saves nothing

    folder.mkdir(parents=True, exist_ok=True)
    try:
        with filelock.FileLock(folder / ".lock").acquire(timeout=LOCK_TIMEOUT, poll_interval=0.002):
            yield
    except filelock.Timeout:
        raise OSError(errno.EBUSY, os.strerror(errno.EBUSY)) from None


class ModelFile(Generic[M]):
    """What `write` does depends on the file that it replaces:

    intact       becomes the backup, NAME.bak
    damaged      is kept as NAME.damaged-N, and the backup stays as it is
    newer        is not replaced: `NewerFormatError`
    unreadable   is not replaced: `OSError`
    """

    def __init__(self, path: Path, model: type[M]) -> None:
        self.path, self._model = path, model
        # What was last read or written. Comparing bytes is much faster than parsing a large file again.
        self._data = b""
        self._value: M | None = None

    def read(self) -> M:
        """Raises `GameError`, also if the file is missing or cannot be opened."""
        with located(source=str(self.path)), reading():
            return self._parse(read_file(self.path))

    def read_if_present(self) -> M | None:
        """Raises `OSError` if the file cannot be opened, and `GameError` if it is damaged or newer."""
        with suppress(*_MISSING), located(source=str(self.path)):
            return self._parse(read_file(self.path))
        return None

    def changed_on_disk(self) -> bool:
        """Whether something else has written the file since it was last read or written here. Raises `OSError`."""
        with suppress(*_MISSING):
            return read_file(self.path) != self._data
        return False

    def write(self, value: M) -> None:
        previous = None
        try:
            if self.read_if_present():
                previous = self._data
        except NewerFormatError:
            raise
        except GameError:
            self._keep_damaged()
        self._replace(value)
        if previous:
            with suppress(OSError):  # the save itself has succeeded
                write_atomically(backup_of(self.path), previous)

    def replace_damaged(self, value: M) -> None:
        """Like `write`, for damage that parsing does not find, such as an illegal move."""
        self._keep_damaged()
        self._replace(value)

    def delete(self) -> None:
        """Also deletes the backup and any damaged copies, but only once the file itself is gone."""
        damaged = [copy for copy in self.path.parent.glob("*.damaged-*") if copy.stem == self.path.name]
        for path in (self.path, backup_of(self.path), *damaged):
            if path.is_file():
                path.unlink(missing_ok=True)

    def _parse(self, data: bytes) -> M:
        if self._value is None or data != self._data:
            self._value, self._data = self._model.parse(data), data
        return self._value

    def _replace(self, value: M) -> None:
        data = value.to_json().encode()
        if len(data) > MAX_BYTES:
            raise too_large()
        write_atomically(self.path, data)
        self._value, self._data = value, data

    def _keep_damaged(self) -> None:
        for number in count(1):
            copy = self.path.with_name(f"{self.path.name}.damaged-{number}")
            if not copy.exists():
                copy_atomically(self.path, copy)
                return
            if filecmp.cmp(self.path, copy, shallow=False):  # kept already, by a save that then failed
                return


class Autosaved(Generic[M]):
    """A value that is always usable, whatever is wrong with its `ModelFile`, and is saved at every change.

    A change is a function. To save, it is applied to what the file holds by then, so two copies of the game keep each
    other's changes. The value starts as the file's, or else the backup's, or else the default.
    """

    ADOPTS_OTHER_COPIES_CHANGES: ClassVar[bool] = True  # at each save; otherwise only at the next start

    def __init__(self, path: Path, default: M) -> None:
        self._file = ModelFile(path, type(default))
        self._value = default
        self._unsaved: list[Callable[[M], M]] = []
        self.failure: OSError | NewerFormatError | None = None  # why changes cannot be saved
        self.damage: GameError | None = None  # what was wrong with the file at the start
        try:
            self._value = self._file.read_if_present() or default
        except (OSError, NewerFormatError) as error:
            self.failure = error
        except GameError as error:
            self.damage = error
        self._not_yet_read = isinstance(self.failure, OSError)
        if self.damage or self._not_yet_read:
            with suppress(GameError):
                self._value = default.read(backup_of(path))

    @property
    def saved(self) -> bool:
        """Whether every change is on disk."""
        return not self._unsaved

    def update(self, change: Callable[[M], M]) -> None:
        """Never fails: a change that cannot be written stays in memory until `flush` succeeds.

        `change` is called again at each attempt, so it must give the same result later.
        """
        self._value = change(self._value)
        self._unsaved.append(change)
        self.flush()

    def flush(self) -> None:
        """Tries again to save the changes, and to read a file that could not be opened at the start."""
        if not (self._unsaved or self._not_yet_read):
            return
        try:
            with locked(self._file.path.parent):
                self._merge_and_write()
        except (OSError, NewerFormatError) as error:
            self.failure = error
        else:
            self.failure, self._unsaved = None, []

    def _merge_and_write(self) -> None:
        try:
            stored = self._file.read_if_present()
        except NewerFormatError:
            raise
        except GameError:
            stored = None
        merged = self._value
        if stored:
            merged = stored
            for change in self._unsaved:
                merged = change(merged)
        if self.ADOPTS_OTHER_COPIES_CHANGES or self._not_yet_read:
            self._value, self._not_yet_read = merged, False
        if merged != stored:
            self._file.write(merged)
