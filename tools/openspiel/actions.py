"""Moves as OpenSpiel's action numbers."""

from typing import Final

from engine.model.cards import FACES, POSITIONS
from engine.model.moves import AID, DONE, Move, Verb

_TARGETED: Final[tuple[Verb, ...]] = ("interrogate", "inspect", "lock", "flip")

MOVES: Final = (
    *(Move(verb, (position,)) for verb in _TARGETED for position in POSITIONS),
    *(Move("bet", (position, face)) for position in POSITIONS for face in FACES),
    AID,
    DONE,
)
ACTIONS: Final = {move: action for action, move in enumerate(MOVES)}
