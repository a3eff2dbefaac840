"""What a saved match holds."""

import os
import zlib
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, Field, NonNegativeInt, field_validator

from engine.errors import RecordError, located
from engine.formats.record import Record
from engine.formats.textio import fold, fold_values, read_json
from game.storage.settings import FIRST_FACES, MAX_STORED_NAME, Bot, Bots, Faces, WayToSit

SeatName = Literal["red", "yellow", "blue"]
SEAT_KEYS: tuple[SeatName, ...] = get_args(SeatName)
MAX_WINS = 9999
# The window keeps every state of a match. Random play to the highest target takes under 1,000 moves.
MAX_SAVED_MOVES = 5000
Wins = Annotated[int, Field(ge=0, le=MAX_WINS)]


class TableChange(BaseModel):
    """Something that the players changed during a match, after that `step` of that `case`."""

    case: NonNegativeInt
    step: NonNegativeInt


class SeatChange(TableChange):
    """Who had the seat until then. Who came next is in the seat's next change, or else is playing now."""

    seat: SeatName
    old_name: str
    old_bot: Bot | None


class HelpChange(TableChange):
    help: Literal["odds", "hints"]
    on: bool


class TakenBack(TableChange):
    """A move that is no longer among the moves."""

    seat: SeatName


def start_id_of(started: datetime | None) -> str:
    """The same from a match's first move on, and in every copy. These sort as the matches began, the undated first."""
    return f"{started:%Y%m%d-%H%M%S-%f}" if started else "0"


class SavedMatch(Record):
    """A record, plus who is playing and what the table has shown so far."""

    names: tuple[str, str, str] = ("", "", "")
    started: datetime | None = None
    bots: Bots = (None, None, None)
    faces: Faces = FIRST_FACES
    hints: bool = False  # the table allows them
    odds: bool = False  # the table chose to show exact odds
    seating: WayToSit = "pass"
    holder: SeatName | None = None  # one person among rivals until the resolution, or whoever has a secret to read
    watched: int = Field(default=0, ge=0)  # the furthest event of this case that the resolution has shown
    finished: bool = False  # the winner's screen has been shown
    ended_early: bool = False  # the players stopped on the scores that they had seen
    earlier_wins: tuple[Wins, Wins, Wins] = (0, 0, 0)  # by seat, in the run of rematches that led to this one
    table_changes: tuple[SeatChange | HelpChange, ...] = ()
    taken_back: tuple[TakenBack, ...] = ()
    chapter: str = ""  # of the campaign, if this is its match

    @property
    def portraits(self) -> tuple[str, ...]:
        """By seat: the bot's own, or the face that the person chose."""
        return tuple(bot or face for bot, face in zip(self.bots, self.faces, strict=True))

    @property
    def start_id(self) -> str:
        return start_id_of(self.started)

    @property
    def id(self) -> str:
        """Of a match that is over. Copies that were played on differently are different matches."""
        return f"{self.start_id}-{zlib.crc32(' '.join(self.moves).encode()):08x}"

    @property
    def changed_hands(self) -> set[int]:
        """The seats that went to or from a bot during the match."""
        changes = [change for change in self.table_changes if isinstance(change, SeatChange)]
        earlier = {(SEAT_KEYS.index(change.seat), change.old_bot) for change in changes}
        return {seat for seat, bot in earlier if bot != self.bots[seat]}

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """The window cannot wait, so this refuses a pipe or a device."""
        with located(source=os.fspath(path)):
            return cls.from_data(read_json(path))

    @classmethod
    def without_moves(cls, path: Path) -> Self:
        """For looking through many files, since the moves are slow to read."""
        if isinstance(data := read_json(path), dict):
            data = {key: value for key, value in data.items() if fold(key) != "moves"} | {"moves": []}
        return cls.from_data(data)

    @field_validator(
        "started", "bots", "faces", "hints", "odds", "seating", "holder", "watched", "finished", "ended_early",
        "earlier_wins", "chapter", mode="before",
    )  # fmt: skip
    @classmethod
    def _plain(cls, value: object) -> object:
        return fold_values(value)

    @field_validator("moves", mode="before")
    @classmethod
    def _few_enough(cls, value: object) -> object:
        if isinstance(value, list | tuple) and len(value) > MAX_SAVED_MOVES:
            raise RecordError("too_many_moves", limit=MAX_SAVED_MOVES)
        return value

    @field_validator("names")
    @classmethod
    def _within_limit(cls, names: tuple[str, str, str]) -> tuple[str, str, str]:
        if max(map(len, names)) > MAX_STORED_NAME:
            raise RecordError("long_name", limit=MAX_STORED_NAME)
        return names
