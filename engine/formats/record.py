"""A record is both the save file and the replay."""

from typing import Annotated, ClassVar, Self

from pydantic import FailFast, field_validator

from engine.errors import RecordError, located
from engine.formats.json_model import JsonModel
from engine.formats.notation import parse_move, parse_options, parse_seat
from engine.formats.options import options_of, rules_of
from engine.match import Match
from engine.model.cards import SEAT_NAMES


class Record(JsonModel):
    """The moves of a match, with any further keys kept as they are.

    Reading checks how each move is written; only replaying checks that it is legal.

    >>> record = Record.parse('{"format": 1, "starter": "Red", "moves": ["DEAL 3 4 9 1 5 6 2 7 8"], "note": "Hi"}')
    >>> record.starter, record.moves, record.model_extra
    ('red', ['deal 3 4 9 1 5 6 2 7 8'], {'note': 'Hi'})
    """

    FORMAT: ClassVar[int] = 1
    MAX_MOVES: ClassVar[int] = 50_000

    starter: str
    options: Annotated[list[str], FailFast()] = []
    moves: list[str]

    @classmethod
    def of(cls, match: Match, **extra: object) -> Self:
        return cls.from_data(
            {
                "format": cls.FORMAT,
                "starter": SEAT_NAMES[match.starter],
                "options": list(options_of(match.state.match_rules)),
                "moves": list(map(str, match.moves)),
                **extra,
            }
        )

    def replay(self) -> Match:
        """Raises `IllegalMoveError`, with its `move_number`, at the first move that the rules do not allow."""
        match = Match(parse_seat(self.starter), rules_of(self.options))
        for number, text in enumerate(self.moves, 1):
            with located(move_number=number):
                match.play(parse_move(text))
        return match

    @field_validator("starter")
    @classmethod
    def _parse_starter(cls, text: str) -> str:
        return SEAT_NAMES[parse_seat(text)]

    @field_validator("options")
    @classmethod
    def _parse_options(cls, texts: list[str]) -> list[str]:
        return list(parse_options(texts))

    @field_validator("moves", mode="before")
    @classmethod
    def _limit_moves(cls, value: object) -> object:
        if isinstance(value, list | tuple) and len(value) > cls.MAX_MOVES:
            raise RecordError("too_many_moves", limit=cls.MAX_MOVES)
        return value

    @field_validator("moves")
    @classmethod
    def _parse_moves(cls, texts: list[str]) -> list[str]:
        moves = []
        for number, text in enumerate(texts, 1):
            with located(move_number=number):
                moves.append(str(parse_move(text)))
        return moves
