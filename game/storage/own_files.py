"""What the settings and the profile share: the game must start without them if need be, and lose neither."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from engine.errors import GameError, NewerFormatError
from engine.formats.textio import fold
from game.storage.disk import as_os_error, backup_of, is_out_of_reach, keep_damaged

T = TypeVar("T")


class FirstRead(NamedTuple, Generic[T]):
    value: T
    failure: OSError | NewerFormatError | None = None  # why changes cannot be saved
    damage: GameError | None = None  # what was wrong with the file


def first_read(path: Path, read: Callable[[Path], T | None], blank: T) -> FirstRead[T]:
    """The file, or else its backup, or else `blank`. `read` gives None if there is no file."""
    try:
        return FirstRead(read(path) or blank)
    except NewerFormatError as error:
        return FirstRead(blank, error)
    except GameError as error:
        value = blank
        with suppress(GameError):
            value = read(backup_of(path)) or blank
        return FirstRead(value, as_os_error(error)) if is_out_of_reach(error) else FirstRead(value, damage=error)


def make_way(path: Path, read: Callable[[Path], T | None]) -> T | None:
    """What the file holds, before it is replaced. A damaged one is kept under another name."""
    try:
        return read(path)
    except NewerFormatError:
        raise
    except GameError as error:
        if is_out_of_reach(error):
            raise as_os_error(error) from error
        keep_damaged(path)
        return None


def plain_key(written: str) -> str:
    return fold(written).replace(" ", "_").replace("-", "_")
