"""The order in which the matches were last played, and enough about each to find one without reading them all.

File times cannot give that order: a clock may have been wrong, and copying a folder changes them.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.errors import GameError
from engine.formats.textio import fold, parse_json, read_file, read_json
from game.storage.disk import write_atomically

FILE_NAME = "index"


class MatchFacts(NamedTuple):
    """What a match held when its file had this size."""

    size: int = -1  # no file's, so that the match is read again
    finished: bool = False
    chapter: str = ""


def read_facts(path: Path, size: int) -> MatchFacts:
    with suppress(GameError):
        if isinstance(data := read_json(path), dict):
            values = {fold(key): value for key, value in data.items()}
            return MatchFacts(size, fold(str(values.get("finished"))) == "true", fold(str(values.get("chapter", ""))))
    return MatchFacts()


class MatchIndex:
    """It never fails: no match depends on it, and the store fills in whatever it lacks."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._data = b""  # what this copy of the game last read or wrote
        self._matches: Mapping[str, MatchFacts] = {}
        self._unsaved = False

    def read(self) -> Mapping[str, MatchFacts]:
        """By file name, the last played first."""
        with suppress(GameError):
            if (data := read_file(self._path)) != self._data:
                self._data, self._matches = data, _parse(data)
        return self._matches

    def write(self, matches: Mapping[str, MatchFacts]) -> None:
        """Nothing is kept about the first, which may be in play, so its moves never change the index."""
        matches = {name: facts if place else MatchFacts() for place, (name, facts) in enumerate(matches.items())}
        if self._unsaved or list(matches.items()) != list(self._matches.items()):
            self._matches, self._unsaved, data = matches, True, json.dumps(matches).encode()
            with suppress(OSError):
                write_atomically(self._path, data)
                self._data, self._unsaved = data, False

    def put_first(self, name: str) -> None:
        matches = self.read()
        if self._unsaved or next(iter(matches), None) != name:  # this runs at every move
            self.write({name: MatchFacts(), **matches})


def _parse(data: bytes) -> dict[str, MatchFacts]:
    matches = {}
    if isinstance(written := parse_json(data), dict):
        for name, values in written.items():
            match values:
                case [int(size), bool(finished), str(chapter)]:
                    matches[name] = MatchFacts(size, finished, chapter)
    return matches
