"""Saved matches: one record a file, so that a new match never replaces an old one.

The title screen needs this before its first frame, so it imports none of the rules.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import GameError, ReadError, located
from engine.textio import fold, read_file, read_json
from game.saves.disk import backup_of, keep_damaged, locked, write_atomically
from game.saves.folders import export_folder

if TYPE_CHECKING:
    from game.saves.match_format import SavedMatch

RECENT = 10  # how far back Continue looks; older matches are in the list


@dataclass(eq=False)
class MatchFile:
    """Where a match in play is saved."""

    path: Path
    known: bytes | None = None  # what this copy of the game last read or wrote there


class MatchStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "matches"
        self.failure: OSError | None = None  # why the matches in `_unsaved` are still there
        self.branched = False  # the match in play had to move to a file of its own
        self._unsaved: dict[MatchFile, SavedMatch] = {}

    @property
    def saved(self) -> bool:
        """Whether every move made is on disk."""
        return not self._unsaved

    def new_path(self) -> Path:
        return self.folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.json"

    def save(self, path: Path, saved: "SavedMatch") -> None:
        write_atomically(path, saved.to_json().encode())

    def open(self, path: Path) -> tuple[MatchFile, "SavedMatch"]:
        """The match as it last stood, even if the disk has not taken that yet. Raises `GameError`."""
        from game.saves.match_format import SavedMatch

        for file, saved in self._unsaved.items():
            if file.path == path:
                return file, saved
        with located(source=str(path)):
            data = read_file(path)
            return MatchFile(path, data), SavedMatch.parse(data)

    def autosave(self, file: MatchFile, saved: "SavedMatch") -> None:
        """Never fails: a match that cannot be written waits in memory for `flush`."""
        self._unsaved.pop(file, None)
        self._unsaved[file] = saved
        self.flush()

    def flush(self) -> None:
        self.failure = None
        for file, saved in list(self._unsaved.items()):
            try:
                self._write(file, saved.to_json().encode())
            except OSError as error:
                self.failure = error
            else:
                del self._unsaved[file]

    def _write(self, file: MatchFile, data: bytes) -> None:
        with locked(self.folder):
            if _changed_by_another(file):
                file.path, file.known, self.branched = self.new_path(), None, True
            write_atomically(file.path, data, back_up=file.known is not None)
            file.known = data

    def restore(self, path: Path, saved: "SavedMatch") -> None:
        """Puts `saved` in the place of a damaged file, which is kept beside it."""
        with locked(self.folder):
            keep_damaged(path)
            self.save(path, saved)

    def entries(self) -> list[tuple[Path, datetime]]:
        """Each match and the local time at which it was saved, the latest first; even one that the disk refused."""
        found = []
        with suppress(OSError), os.scandir(self.folder) as listing:
            for entry in listing:
                with suppress(OSError):
                    if entry.name.endswith(".json"):
                        found.append((entry.stat().st_mtime, entry.name))
        waiting = {file.path: datetime.now() for file in reversed(self._unsaved)}
        on_disk = ((self.folder / name, datetime.fromtimestamp(time)) for time, name in sorted(found, reverse=True))
        return [*waiting.items(), *(entry for entry in on_disk if entry[0] not in waiting)]

    def paths(self) -> list[Path]:
        return [path for path, _ in self.entries()]

    def unfinished(self) -> Path | None:
        """The latest match that is not over. An unreadable one counts, so that its fault is told."""
        for file, saved in reversed(self._unsaved.items()):
            if not saved.finished:
                return file.path
        over = {file.path for file in self._unsaved}
        return next((path for path in self.paths()[:RECENT] if path not in over and not _is_finished(path)), None)

    def delete(self, path: Path) -> None:
        # The match goes last, so that a failure leaves no copy that the list does not show.
        damaged = [other for other in self.folder.glob("*.damaged-*") if other.stem == path.name]
        for each in (*damaged, backup_of(path), path):
            each.unlink(missing_ok=True)
        self._unsaved = {file: saved for file, saved in self._unsaved.items() if file.path != path}

    def export(self, path: Path) -> Path:
        """A copy that replaces no earlier one. Its name comes from the match's file, never from a player's text."""
        names = (f"detective-game-{path.stem}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
        exports = export_folder(self.folder.parent)
        copy = next(exports / name for name in names if not (exports / name).exists())
        write_atomically(copy, path.read_bytes())
        return copy


def _changed_by_another(file: MatchFile) -> bool:
    try:
        return read_file(file.path) != file.known
    except ReadError as error:
        return error.code != "no_file"


def _is_finished(path: Path) -> bool:
    with suppress(GameError):
        if isinstance(data := read_json(path), dict):
            return any(fold(key) == "finished" and fold(str(value)) == "true" for key, value in data.items())
    return False
