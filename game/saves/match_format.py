"""What a saved match holds."""

import os
from datetime import datetime
from typing import Literal, Self

from pydantic import Field, field_validator

from engine.errors import RecordError, located
from engine.record import Record
from engine.textio import fold_values, read_json
from game.saves.settings import MAX_STORED_NAME, Bots, Seating


class SavedMatch(Record):
    """A record, plus who is playing and what the table has shown so far."""

    names: tuple[str, str, str] = ("", "", "")
    started: datetime | None = None
    bots: Bots = (None, None, None)
    hints: bool = False  # the table allows them
    odds: bool = False  # the table chose to show exact odds
    seating: Seating = "pass"
    holder: Literal["red", "yellow", "blue"] | None = None  # whose view is showing; None for the public one
    watched: int = Field(default=0, ge=0)  # the event of this case that the resolution has reached
    finished: bool = False  # the winner has been shown

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """The window cannot wait, so this refuses a pipe or a device."""
        with located(source=os.fspath(path)):
            return cls.from_data(read_json(path))

    @field_validator("started", "bots", "hints", "odds", "seating", "holder", "watched", "finished", mode="before")
    @classmethod
    def _plain(cls, value: object) -> object:
        return fold_values(value)

    @field_validator("names")
    @classmethod
    def _within_limit(cls, names: tuple[str, str, str]) -> tuple[str, str, str]:
        if max(map(len, names)) > MAX_STORED_NAME:
            raise RecordError("long_name", limit=MAX_STORED_NAME)
        return names
