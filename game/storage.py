"""What a saved match holds."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from engine.record import Record
from game.settings import Bots


class SavedMatch(Record):
    """A record, plus who is playing and what the table has shown so far."""

    names: tuple[str, str, str] = ("", "", "")
    started: datetime | None = None
    bots: Bots = (None, None, None)
    hints: bool = False  # the table allows them
    odds: bool = False  # the table chose to show exact odds
    holder: Literal["red", "yellow", "blue"] | None = None  # whose view is showing; None for the public one
    watched: int = Field(default=0, ge=0)  # the event of this case that the resolution has reached
    finished: bool = False  # the winner has been shown
