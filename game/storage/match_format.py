"""What a saved match holds."""

import zlib
from datetime import datetime
from pathlib import Path
from typing import ClassVar, Literal, Self, get_args

from pydantic import BaseModel, Field, NonNegativeInt

from engine.formats.json_model import JsonModel
from engine.formats.record import Record
from engine.model.cards import Seat, seat_named
from game.storage.settings import FIRST_FACES, Bot, Bots, Faces, Name, SeatName, WayToSit

SEAT_KEYS: tuple[SeatName, ...] = get_args(SeatName)
Help = Literal["endings", "odds", "hints"]
HELP: tuple[Help, ...] = get_args(Help)


class TableChange(BaseModel):
    """Something that the players changed during a match, after that `step` of that `case`."""

    case: NonNegativeInt
    step: NonNegativeInt


class SeatChange(TableChange):
    """The player who left a seat. The one who took it is named in the seat's next change, or else in the match."""

    seat: SeatName
    old_name: str
    old_bot: Bot | None


class HelpChange(TableChange):
    help: Help
    on: bool


class TakenBack(TableChange):
    """A seat took back its move at this point."""

    seat: SeatName


def start_id_of(started: datetime | None) -> str:
    """Identifies a match by its start time, so copies share it. Ids sort by that time, with undated matches first."""
    return f"{started:%Y%m%d-%H%M%S-%f}" if started else "0"


class SavedMatch(Record):
    """A record, plus who is playing and what the table has shown so far."""

    # The window keeps every state of a match in memory. Random play to the highest target takes under 1,000 moves.
    MAX_MOVES: ClassVar[int] = 5000

    names: tuple[Name, Name, Name] = ("", "", "")
    started: datetime | None = None
    bots: Bots = (None, None, None)
    faces: Faces = FIRST_FACES
    hints: bool = False  # whether hints are allowed
    odds: bool = False  # whether exact odds are shown
    endings: bool = True  # whether the band shows how the case could end
    seating: WayToSit = "pass"
    holder: SeatName | None = None  # the only person among bots, or the seat that has a secret still to read
    watched: int = Field(default=0, ge=0)  # the furthest event of this case that the resolution has shown
    finished: bool = False  # the winner's screen has been shown
    ended_early: bool = False  # the players ended the match before anyone reached the target
    table_changes: tuple[SeatChange | HelpChange, ...] = ()
    taken_back: tuple[TakenBack, ...] = ()
    chapter: str = ""  # the campaign's chapter that this match belongs to, if any

    @property
    def portraits(self) -> tuple[str, ...]:
        """By seat: the bot's own, or the face that the person chose."""
        return tuple(bot or face for bot, face in zip(self.bots, self.faces, strict=True))

    @property
    def start_id(self) -> str:
        return start_id_of(self.started)

    @property
    def id(self) -> str:
        """Identifies a finished match. It includes the moves, so two copies that ended differently both count."""
        return f"{self.start_id}-{zlib.crc32(' '.join(self.moves).encode()):08x}"

    @property
    def changed_hands(self) -> set[Seat]:
        """The seats that went to or from a bot during the match."""
        changes = [change for change in self.table_changes if isinstance(change, SeatChange)]
        earlier = {(seat_named(change.seat), change.old_bot) for change in changes}
        return {seat for seat, bot in earlier if bot != self.bots[seat]}

    @classmethod
    def without_moves(cls, path: Path) -> Self:
        """Reads everything but the moves, which are slow to check. Raises `GameError`."""
        return cls.from_data({**dict(JsonModel.read(path)), "moves": []})
