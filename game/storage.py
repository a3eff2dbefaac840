"""Saved matches: one record a file, so that a new match never replaces an old one."""

import secrets
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import Field

from engine.errors import GameError
from engine.record import Record
from game.files import write_atomically


class SavedMatch(Record):
    """A record, plus who is playing and what the table has shown so far."""

    names: tuple[str, str, str] = ("", "", "")
    started: datetime | None = None
    holder: Literal["red", "yellow", "blue"] | None = None  # whose view is showing; None for the public one
    watched: int = Field(default=0, ge=0)  # the event of this case that the resolution has reached
    finished: bool = False  # the winner has been shown


class MatchStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "matches"

    def new_path(self) -> Path:
        return self.folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.json"

    def save(self, path: Path, saved: SavedMatch) -> None:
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
                if SavedMatch.read(path).finished:
                    return None
            return path
        return None
