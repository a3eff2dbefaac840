"""Saved matches: one record a file, so that a new match never replaces an old one.

The title screen needs this before its first frame, so it imports none of the rules.
"""

import errno
import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from engine.errors import ReadError, located
from engine.formats.files import wait_until_free
from engine.formats.textio import MAX_BYTES, decode, fold, read_file
from game.storage.disk import as_os_error, backup_of, is_file, keep_damaged, locked, remove, write_atomically
from game.storage.exports import Exports
from game.storage.match_index import MatchFacts, MatchIndex, read_facts

if TYPE_CHECKING:
    from game.storage.match_format import SavedMatch

_OWN_NAME = re.compile(r"\d{8}-\d{6}-[0-9a-f]{6}\.json")
_HIDDEN = (".", "~", "#")  # how the names of file managers' and editors' own files begin


@dataclass(eq=False)
class MatchFile:
    """Where a match in play is saved."""

    path: Path
    known: bytes | None = None  # what this copy of the game last read or wrote there


class _Found(NamedTuple):
    time: float
    facts: MatchFacts


class MatchStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "matches"
        self.failure: OSError | None = None  # why the matches in `_unsaved` are still there
        self.branched = False  # the match in play had to move to a file of its own
        self._unsaved: dict[MatchFile, SavedMatch] = {}
        self._index = MatchIndex(self.folder)

    @property
    def saved(self) -> bool:
        """Whether every move made is on disk."""
        return not self._unsaved

    def new_path(self) -> Path:
        return self.folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.json"

    def save(self, path: Path, saved: "SavedMatch") -> None:
        write_atomically(path, _encode(saved))

    def open(self, path: Path) -> tuple[MatchFile, "SavedMatch"]:
        """The match as it last stood, even if the disk has not taken that yet. Raises `GameError`."""
        from game.storage.match_format import SavedMatch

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
                self._write(file, _encode(saved))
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
            self._put_first(file.path)

    def _put_first(self, path: Path) -> None:
        if path.name not in self._index.read():
            self._on_disk()  # or other files that the index lacks would later go ahead of this one
        self._index.put_first(path.name)

    def restore(self, path: Path, saved: "SavedMatch") -> None:
        """Puts `saved` in the place of a damaged file, which is kept beside it."""
        with locked(self.folder):
            keep_damaged(path)
            self.save(path, saved)
            self._put_first(path)

    def entries(self) -> list[tuple[Path, datetime]]:
        """Each match and the local time at which it was saved, the last played first; even one the disk refused."""
        return [(self.folder / name, _local_time(found.time)) for name, found in self._listing().items()]

    def paths(self, most: int | None = None) -> list[Path]:
        return [self.folder / name for name in list(self._listing())[:most]]

    def unfinished(self) -> Path | None:
        """The last played match that is not over. An unreadable one counts, so that its fault is told."""
        return next((self.folder / name for name, found in self._listing().items() if not found.facts.finished), None)

    def of_chapter(self, chapter: str) -> list[Path]:
        """The last played first."""
        return [self.folder / name for name, found in self._listing().items() if found.facts.chapter == chapter]

    def _listing(self) -> dict[str, _Found]:
        """By file name, the last played first."""
        waiting = {
            file.path.name: _Found(time.time(), MatchFacts(finished=saved.finished, chapter=saved.chapter))
            for file, saved in reversed(self._unsaved.items())
        }
        return waiting | {name: found for name, found in self._on_disk().items() if name not in waiting}

    def _on_disk(self) -> dict[str, _Found]:
        """Brings the index up to date, reading only the files that are new to it or have changed."""
        known, found = self._index.read(), {}
        try:
            entries = list(os.scandir(self.folder))
        except OSError:
            return {}
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(".json") and not entry.name.startswith(_HIDDEN) and entry.is_file():
                    stat, facts = entry.stat(), known.get(entry.name)
                    if facts and facts.size == stat.st_size:
                        found[entry.name] = _Found(stat.st_mtime, facts)
                    elif _is_a_match(path := Path(entry.path)):
                        found[entry.name] = _Found(stat.st_mtime, read_facts(path, stat.st_size))
        # Only its time can place a file that an earlier release wrote, or that was put here by hand.
        new = sorted(found.keys() - known.keys(), key=lambda name: (found[name].time, name), reverse=True)
        ordered = {name: found[name] for name in (*new, *known) if name in found}
        self._index.write({name: each.facts for name, each in ordered.items()})
        return ordered

    def delete(self, path: Path) -> None:
        # The match goes last, so that a failure leaves no copy that the list does not show.
        wait_until_free(path)
        damaged = [other for other in self.folder.glob("*.damaged-*") if other.stem == path.name]
        for each in (*damaged, backup_of(path), path):
            if not each.is_dir():
                remove(each)
        self._unsaved = {file: saved for file, saved in self._unsaved.items() if file.path != path}

    def export(self, path: Path) -> Path:
        """Copies the match as it stands, saved or not, to the first folder that takes it. Raises `OSError`."""
        waiting = next((saved for file, saved in self._unsaved.items() if file.path == path), None)
        try:
            data = _encode(waiting) if waiting else read_file(path)
        except ReadError as error:
            raise as_os_error(error) from error
        return Exports(self.folder.parent).save(path.stem, ".json", data)

    def export_unsaved(self) -> list[Path]:
        """Exports each match that waits in memory. They go on waiting. Raises `OSError`."""
        return [self.export(file.path) for file in self._unsaved]


def _encode(saved: "SavedMatch") -> bytes:
    """Raises `OSError` for a match that could never be opened again."""
    from game.storage.match_format import MAX_SAVED_MOVES

    if len(saved.moves) > MAX_SAVED_MOVES or len(data := saved.to_json().encode()) > MAX_BYTES:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    return data


def _local_time(timestamp: float) -> datetime:
    try:
        return datetime.fromtimestamp(timestamp)
    except (OSError, OverflowError, ValueError):  # some archives and drives give dates that no calendar has
        return datetime(1970, 1, 1)


def _changed_by_another(file: MatchFile) -> bool:
    try:
        return read_file(file.path) != file.known
    except ReadError as error:
        if error.code == "busy":
            raise as_os_error(error) from error
        return error.code != "no_file"


def _is_a_match(path: Path) -> bool:
    """However damaged: the game named it or has saved it, or it speaks like a record."""
    if _OWN_NAME.fullmatch(path.name) or is_file(backup_of(path)):
        return True
    try:
        data = read_file(path)
    except ReadError:
        return False
    text = data.decode("latin-1")
    with suppress(ReadError):
        text = decode(data)
    keys = re.findall(r'["“”] ?(format|starter) ?["“”] ?:', fold(text))
    return {"format", "starter"} <= set(keys)
