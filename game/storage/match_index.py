"""The order in which the matches were last played, and enough about each to find one without reading them all.

File times cannot give that order: a clock may have been wrong, and copying a folder changes them.
"""

import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, NamedTuple

from pydantic import model_validator

from engine.errors import GameError, NewerFormatError
from engine.formats.json_model import JsonModel
from game.storage.model_file import ModelFile

FILE_NAME = "index"


class IndexEntry(NamedTuple):
    """What a match held when its file had this size."""

    size: int = -1  # no file has this size, so the match is read again
    finished: bool = False
    chapter: str = ""


class _IndexedKeys(JsonModel):
    """Two keys of a `SavedMatch`, read without loading the rules or checking the moves."""

    FORMAT: ClassVar[int] = sys.maxsize  # Continue also skips a finished match from a newer version

    finished: bool = False
    chapter: str = ""


class _Index(JsonModel):
    matches: Mapping[str, IndexEntry]

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, data: object) -> object:
        """Earlier releases wrote the matches alone, with no format number."""
        return {"format": 1, "matches": data} if isinstance(data, dict) and "format" not in data else data


def read_entry(path: Path, size: int) -> IndexEntry:
    with suppress(GameError):
        keys = _IndexedKeys.read(path)
        return IndexEntry(size, keys.finished, keys.chapter)
    return IndexEntry()


class MatchIndex:
    """It never raises: no match depends on it, and the store fills in whatever it lacks."""

    def __init__(self, folder: Path) -> None:
        self._file = ModelFile(folder / FILE_NAME, _Index)
        self._matches: Mapping[str, IndexEntry] = {}
        self._unsaved = False

    def read(self) -> Mapping[str, IndexEntry]:
        """By file name, the last played first."""
        with suppress(OSError, GameError):
            if self._file.changed_on_disk():
                self._matches = self._file.read().matches
        return self._matches

    def write(self, matches: Mapping[str, IndexEntry]) -> None:
        """The first match may be in play. Its entry is left blank, so that a move does not change the index."""
        matches = {name: entry if place else IndexEntry() for place, (name, entry) in enumerate(matches.items())}
        if self._unsaved or list(matches.items()) != list(self._matches.items()):
            self._matches, self._unsaved = matches, True
            with suppress(OSError, NewerFormatError):
                self._file.write(_Index(format=_Index.FORMAT, matches=matches))
                self._unsaved = False

    def put_first(self, name: str) -> None:
        matches = self.read()
        if self._unsaved or next(iter(matches), None) != name:  # this runs at every move
            self.write({name: IndexEntry(), **matches})
