"""A record is both the save file and the replay."""

import json
import os
from collections.abc import Sequence
from typing import Any, Final, Self

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator, model_validator
from pydantic_core import to_jsonable_python

from engine.errors import GameError, ReadError, RecordError, located
from engine.formats.notation import parse_move, parse_options, parse_seat
from engine.formats.options import options_of, rules_of
from engine.formats.textio import check_format, fold, parse_json, read_json, write_json
from engine.match import Match
from engine.model.cards import SEAT_NAMES

FORMAT: Final = 1
MAX_MOVES: Final = 50_000


class Record(BaseModel):
    """The moves of a match, with any further keys kept as they are.

    Reading checks how each move is written; only replaying checks that it is legal.

    >>> record = Record.parse('{"format": 1, "starter": "Red", "moves": ["DEAL 3 4 9 1 5 6 2 7 8"], "note": "Hi"}')
    >>> record.starter, record.moves, record.model_extra
    ('red', ['deal 3 4 9 1 5 6 2 7 8'], {'note': 'Hi'})
    """

    model_config = ConfigDict(extra="allow")

    format: int
    starter: str
    options: list[str] = []
    moves: list[str]

    @classmethod
    def of(cls, match: Match, **extra: object) -> Self:
        return cls.from_data(
            {
                "format": FORMAT,
                "starter": SEAT_NAMES[match.starter],
                "options": list(options_of(match.state.rules)),
                "moves": list(map(str, match.moves)),
                **extra,
            }
        )

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """Like `open`, this waits for a pipe."""
        with located(source=os.fspath(path)):
            return cls.from_data(read_json(path, pipes=True))

    @classmethod
    def parse(cls, data: bytes | str) -> Self:
        return cls.from_data(parse_json(data))

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Like `model_validate`, but a fault is raised as a `GameError`."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise first_fault(error) from None

    def to_json(self) -> str:
        return write_json(dict(self), indent=1, default=to_jsonable_python)

    def replay(self) -> Match:
        """Raises `IllegalMoveError`, with its `move_number`, at the first move that the rules do not allow."""
        match = Match(parse_seat(self.starter), rules_of(self.options))
        for number, text in enumerate(self.moves, 1):
            with located(move_number=number):
                match.play(parse_move(text))
        return match

    @model_validator(mode="before")
    @classmethod
    def _plain_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            raise RecordError("not_a_record")
        result: dict[str, object] = {}
        fields = cls.model_fields
        for key, value in data.items():
            name = plain if isinstance(key, str) and (plain := fold(key)) in fields else key
            if name in result:
                raise ReadError("repeated_key", key=name)
            result[name] = value
        return result

    # Faults are reported in the order of the fields, so a newer format is named before whatever else it changed.
    @field_validator("format", mode="plain")
    @classmethod
    def _known_format(cls, value: object) -> int:
        return check_format(value, FORMAT)

    @field_validator("starter")
    @classmethod
    def _plain_starter(cls, text: str) -> str:
        return SEAT_NAMES[parse_seat(text)]

    @field_validator("options", mode="before")
    @classmethod
    def _plain_options(cls, value: object) -> list[str]:
        return [] if value is None else list(parse_options(map(_as_text, _list("options", value))))

    @field_validator("moves", mode="before")
    @classmethod
    def _plain_moves(cls, value: object) -> list[str]:
        items = _list("moves", value)
        if len(items) > MAX_MOVES:
            raise RecordError("too_many_moves", limit=MAX_MOVES)
        moves = []
        for number, text in enumerate(map(_as_text, items), 1):
            with located(move_number=number):
                moves.append(str(parse_move(text)))
        return moves


def _list(key: str, value: object) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise RecordError("not_a_list", key=key)
    return value


def _as_text(item: object) -> str:
    return item if isinstance(item, str) else _as_json(item)


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def first_fault(error: ValidationError) -> GameError:
    fault = error.errors()[0]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, GameError):
        return cause
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "missing":
        return RecordError("missing_key", key=key)
    return RecordError("bad_value", key=key, value=_as_json(fault["input"]))
