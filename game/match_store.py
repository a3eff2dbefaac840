"""Saved matches: one record a file, so that a new match never replaces an old one.

The title screen needs this before its first frame, so it imports none of the rules.
"""

import os
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import GameError
from engine.textio import read_json
from game.files import export_folder, write_atomically

if TYPE_CHECKING:
    from game.storage import SavedMatch

RECENT = 10  # how far back Continue looks; older matches are in the list


class MatchStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "matches"

    def new_path(self) -> Path:
        return self.folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.json"

    def save(self, path: Path, saved: "SavedMatch") -> None:
        write_atomically(path, saved.to_json().encode())

    def entries(self) -> list[tuple[Path, datetime]]:
        """Each match and the local time at which it was saved, the latest first."""
        found = []
        with suppress(OSError), os.scandir(self.folder) as listing:
            for entry in listing:
                with suppress(OSError):
                    if entry.name.endswith(".json"):
                        found.append((entry.stat().st_mtime, entry.name))
        return [(self.folder / name, datetime.fromtimestamp(time)) for time, name in sorted(found, reverse=True)]

    def paths(self) -> list[Path]:
        return [path for path, _ in self.entries()]

    def unfinished(self) -> Path | None:
        """The latest match that is not over. An unreadable one counts, so that its fault is told."""
        for path in self.paths()[:RECENT]:
            with suppress(GameError):
                data = read_json(path)
                if isinstance(data, dict) and data.get("finished") is True:
                    continue
            return path
        return None

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)

    def export(self, path: Path) -> Path:
        """A copy that replaces no earlier one. Its name comes from the match's file, never from a player's text."""
        names = (f"detective-game-{path.stem}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
        exports = export_folder(self.folder.parent)
        copy = next(exports / name for name in names if not (exports / name).exists())
        write_atomically(copy, path.read_bytes())
        return copy
