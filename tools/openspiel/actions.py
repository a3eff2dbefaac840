"""Moves as OpenSpiel's action numbers."""

from typing import Final

from engine.model.cards import FACES, ROW_SIZE
from engine.model.moves import AID, DONE, Move, Verb

_POSITIONS: Final = range(1, ROW_SIZE + 1)
_TARGETED: Final[tuple[Verb, ...]] = ("interrogate", "inspect", "lock", "flip")

MOVES: Final = (
    *(Move(verb, (position,)) for verb in _TARGETED for position in _POSITIONS),
    *(Move("bet", (position, face)) for position in _POSITIONS for face in FACES),
    AID,
    DONE,
)
ACTIONS: Final = {move: action for action, move in enumerate(MOVES)}
