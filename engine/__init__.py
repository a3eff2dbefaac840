"""Detective Game without a screen. Only the names exported here are public; the submodules may change at any time.

>>> import engine
>>> outcome = engine.resolve("(3):R6,B4 (4) (9) [1] (5):Y5 6")
>>> outcome.row, outcome.murderer
((1, 6, 5, 4, 3), 3)
>>> record = engine.Record.parse('{"format": 1, "starter": "red", "moves": ["deal 3 4 9 1 5 6 2 7 8"]}')
>>> engine.replay(record).to_move
'roll'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.errors import (
    GameError,
    IllegalMoveError,
    NewerFormatError,
    NotationError,
    PositionError,
    ReadError,
    RecordError,
)

if TYPE_CHECKING:
    from engine.api import Summary, replay, resolve
    from engine.formats.record import Record
    from engine.model.outcome import Outcome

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

# Imported on first use, so that the window can open before the rules are loaded.
_HOMES = {"Summary": "api", "replay": "api", "resolve": "api", "Outcome": "model.outcome", "Record": "formats.record"}

if not TYPE_CHECKING:  # a type checker would take any name for an export

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"engine.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
