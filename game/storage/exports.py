"""Files that the player takes away: a record, a picture, a table."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.storage.disk import write_atomically
from game.storage.folders import export_folders

_LONGEST_STEM = 50  # the whole name must still fit the file system


class Exports:
    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder

    def save(self, stem: str, suffix: str, data: bytes) -> Path:
        """Writes `detective-game-<stem><suffix>` to the first folder that takes it, and replaces nothing.

        The stem is the game's own word or a file's name, never a player's text. Raises `OSError`.
        """
        failures = []
        for folder in export_folders(self._data_folder):
            path = folder / next(name for name in _names(stem, suffix) if not os.path.lexists(folder / name))
            try:
                write_atomically(path, data)
            except OSError as error:
                failures.append(error)
            else:
                return path
        raise failures[0]


def _names(stem: str, suffix: str) -> Iterator[str]:
    name = f"detective-game-{stem[:_LONGEST_STEM]}"
    yield name + suffix
    yield from (f"{name}-{number}{suffix}" for number in count(2))
