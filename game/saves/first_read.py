"""Reading a file that the game must start without, if need be: the settings, or the profile."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from engine.errors import GameError, NewerFormatError
from game.saves.disk import as_os_error, backup_of, is_out_of_reach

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
