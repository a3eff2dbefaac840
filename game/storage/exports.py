"""Files that the player takes away: a record, a picture, a table."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from game.storage.disk import HOME_VARIABLE, data_folder, write_atomically

_LONGEST_STEM = 50  # the whole name must still fit the file system


class Exports:
    def __init__(self, folder: Path) -> None:
        self._data_folder = folder

    def save(self, stem: str, suffix: str, data: bytes) -> Path:
        """Writes `detective-game-<stem><suffix>` to the first folder that takes it, and replaces nothing.

        `stem` goes into the name unchecked, so it must not be text that a player typed. Raises `OSError`.
        """
        failures = []
        for folder in _folders(self._data_folder):
            path = folder / next(name for name in _names(stem, suffix) if not os.path.lexists(folder / name))
            try:
                write_atomically(path, data)
            except OSError as error:
                failures.append(error)
            else:
                return path
        raise failures[0]


def _folders(data: Path) -> Iterator[Path]:
    """In order of preference. Documents comes first, unless the player has chosen a folder for the game's files."""
    documents = [folder for folder in [platformdirs.user_documents_path()] if os.path.isdir(folder)]  # noqa: PTH112
    usual = data == data_folder() and not os.environ.get(HOME_VARIABLE)
    yield from [*documents, data / "exports"] if usual else [data / "exports", *documents]
    with suppress(RuntimeError, OSError):  # there is no home folder
        if (home := Path.home()).is_dir():
            yield home
    with suppress(OSError):
        yield Path(tempfile.gettempdir())


def _names(stem: str, suffix: str) -> Iterator[str]:
    name = f"detective-game-{stem[:_LONGEST_STEM]}"
    yield name + suffix
    yield from (f"{name}-{number}{suffix}" for number in count(2))
