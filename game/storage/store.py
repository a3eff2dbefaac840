"""Saved matches: one record a file, so that a new match never replaces an old one.

The title screen uses this before its first frame, so `SavedMatch`, which imports the rules, is imported on first use.
"""

import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.storage.exports import Exports
from game.storage.match_index import IndexEntry, MatchIndex, read_entry
from game.storage.model_file import ModelFile, locked, too_large

if TYPE_CHECKING:
    from game.storage.match_format import SavedMatch


class MatchFile(ModelFile["SavedMatch"]):
    def __init__(self, path: Path) -> None:
        from game.storage.match_format import SavedMatch

        super().__init__(path, SavedMatch)


class _Listed(NamedTuple):
    modified: float
    entry: IndexEntry


class MatchStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "matches"
        self.failure: OSError | None = None  # why the last save failed
        self.saved_as_copy = False  # something else changed the file of the match in play, so it moved to a new one
        self._unsaved: dict[MatchFile, SavedMatch] = {}
        self._index = MatchIndex(self.folder)

    @property
    def saved(self) -> bool:
        """Whether every move made is on disk."""
        return not self._unsaved

    def new_path(self) -> Path:
        return self.folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.json"

    def save(self, path: Path, saved: "SavedMatch") -> None:
        """Writes a match that is not in play. Raises `OSError`."""
        MatchFile(path).write(saved)

    def open(self, path: Path) -> tuple[MatchFile, "SavedMatch"]:
        """The match as it stands, including moves that could not be saved yet. Raises `GameError`."""
        for file, saved in self._unsaved.items():
            if file.path == path:
                return file, saved
        file = MatchFile(path)
        return file, file.read()

    def autosave(self, file: MatchFile, saved: "SavedMatch") -> None:
        """Never fails: a match that cannot be written stays in memory until `flush` succeeds."""
        self._unsaved.pop(file, None)
        self._unsaved[file] = saved
        self.flush()

    def flush(self) -> None:
        self.failure = None
        for file, saved in list(self._unsaved.items()):
            try:
                self._write(file, saved)
            except OSError as error:
                self.failure = error
            else:
                del self._unsaved[file]

    def _write(self, file: MatchFile, saved: "SavedMatch") -> None:
        _check_length(saved)
        with locked(self.folder):
            if file.changed_on_disk():
                file.path, self.saved_as_copy = self.new_path(), True
            file.write(saved)
            self._put_first(file.path)

    def _put_first(self, path: Path) -> None:
        if path.name not in self._index.read():
            self._scan()  # otherwise files that the index lacks would later be put ahead of this one
        self._index.put_first(path.name)

    def restore(self, path: Path, saved: "SavedMatch") -> None:
        """Puts `saved` in the place of a damaged file, which is kept beside it. Raises `OSError`."""
        with locked(self.folder):
            MatchFile(path).replace_damaged(saved)
            self._put_first(path)

    def entries(self) -> list[tuple[Path, datetime]]:
        """Each match, saved or not, with the local time of its last save. The last played comes first."""
        return [(self.folder / name, _local_time(match.modified)) for name, match in self._listing().items()]

    def paths(self, most: int | None = None) -> list[Path]:
        return [self.folder / name for name in list(self._listing())[:most]]

    def unfinished(self) -> Path | None:
        """The last played match that is not over. An unreadable one counts, so that the player is told of it."""
        return next(iter(self.all_unfinished()), None)

    def all_unfinished(self) -> list[Path]:
        return [self.folder / name for name, match in self._listing().items() if not match.entry.finished]

    def of_chapter(self, chapter: str) -> list[Path]:
        """The last played first."""
        return [self.folder / name for name, match in self._listing().items() if match.entry.chapter == chapter]

    def _listing(self) -> dict[str, _Listed]:
        """By file name, the last played first."""
        unsaved = {
            file.path.name: _Listed(time.time(), IndexEntry(finished=saved.finished, chapter=saved.chapter))
            for file, saved in reversed(self._unsaved.items())
        }
        return unsaved | {name: match for name, match in self._scan().items() if name not in unsaved}

    def _scan(self) -> dict[str, _Listed]:
        """Lists the folder and updates the index, reading only the files that are new or have changed size."""
        indexed, found = self._index.read(), {}
        try:
            files = list(os.scandir(self.folder))
        except OSError:
            return {}
        for file in files:
            with suppress(OSError):
                # On some drives macOS puts a hidden "._NAME.json" beside each file.
                if file.name.endswith(".json") and not file.name.startswith(".") and file.is_file():
                    stat, entry = file.stat(), indexed.get(file.name)
                    if not entry or entry.size != stat.st_size:
                        entry = read_entry(Path(file.path), stat.st_size)
                    found[file.name] = _Listed(stat.st_mtime, entry)
        # Files that the index lacks, such as those copied in by hand, can only be ordered by their times.
        new = sorted(found.keys() - indexed.keys(), key=lambda name: (found[name].modified, name), reverse=True)
        ordered = {name: found[name] for name in (*new, *indexed) if name in found}
        self._index.write({name: match.entry for name, match in ordered.items()})
        return ordered

    def delete(self, path: Path) -> None:
        """Raises `OSError`."""
        MatchFile(path).delete()
        self._unsaved = {file: saved for file, saved in self._unsaved.items() if file.path != path}

    def export(self, path: Path) -> Path:
        """Copies the match as it stands, saved or not, to the first folder that takes it. Raises `OSError`."""
        if unsaved := next((saved for file, saved in self._unsaved.items() if file.path == path), None):
            _check_length(unsaved)
        data = unsaved.to_json().encode() if unsaved else path.read_bytes()
        return Exports(self.folder.parent).save(path.stem, ".json", data)

    def export_unsaved(self) -> list[Path]:
        """Exports each match that could not be saved. They still count as unsaved. Raises `OSError`."""
        return [self.export(file.path) for file in self._unsaved]


def _check_length(saved: "SavedMatch") -> None:
    if len(saved.moves) > saved.MAX_MOVES:
        raise too_large()


def _local_time(timestamp: float) -> datetime:
    try:
        return datetime.fromtimestamp(timestamp)
    except (OSError, OverflowError, ValueError):  # some archives and drives give impossible dates
        return datetime(1970, 1, 1)
