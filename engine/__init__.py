"""Detective Game without a screen. Only the names exported here are public; the submodules may change at any time.

>>> import engine
>>> outcome = engine.resolve("(3):R6,B4 (4) (9) [1] (5):Y5 6")
>>> outcome.row, outcome.murderer
((1, 6, 5, 4, 3), 3)
>>> record = engine.Record.parse('{"format": 1, "starter": "red", "moves": ["deal 3 4 9 1 5 6 2 7 8"]}')
>>> engine.replay(record).to_move
'roll'
"""

from engine.api import Summary, replay, resolve
from engine.errors import (
    GameError,
    IllegalMoveError,
    NewerFormatError,
    NotationError,
    PositionError,
    ReadError,
    RecordError,
)
from engine.outcome import Outcome
from engine.record import Record

__all__ = [
    "GameError",
    "IllegalMoveError",
    "NewerFormatError",
    "NotationError",
    "Outcome",
    "PositionError",
    "ReadError",
    "Record",
    "RecordError",
    "Summary",
    "replay",
    "resolve",
]
