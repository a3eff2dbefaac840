"""Saved matches: one record a file, so that a new match never replaces an old one.

The title screen needs this before its first frame, so it imports none of the rules.
"""

import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import GameError
from engine.textio import read_json
from game.files import write_atomically

if TYPE_CHECKING:
    from game.storage import SavedMatch


class MatchStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "matches"

    def new_path(self) -> Path:
        return self.folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.json"

    def save(self, path: Path, saved: "SavedMatch") -> None:
        write_atomically(path, saved.to_json().encode())

    def paths(self) -> list[Path]:
        """The match that was saved last comes first."""
        try:
            return sorted(self.folder.glob("*.json"), key=lambda path: (path.stat().st_mtime_ns, path), reverse=True)
        except OSError:
            return []

    def unfinished(self) -> Path | None:
        """The match that was saved last, unless it is over. An unreadable one counts, so that its fault is told."""
        for path in self.paths()[:1]:
            with suppress(GameError):
                data = read_json(path)
                if isinstance(data, dict) and data.get("finished") is True:
                    return None
            return path
        return None
