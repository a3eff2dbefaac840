"""What the end of a case is worth to each seat."""

from math import exp
from typing import Final

from engine.model.cards import SEATS
from engine.model.state import State

# A lead of this many points multiplies a seat's odds by e: 6 points ahead of both others is a 62% chance.
POINTS_SCALE: Final = 5.0


def chances(state: State) -> list[float]:
    """A rough chance of winning the match, so that a search of one case still plays for the match."""
    if state.winner is not None:
        return [float(seat == state.winner) for seat in SEATS]
    best = max(state.scores)
    weights = [exp((score - best) / POINTS_SCALE) for score in state.scores]
    total = sum(weights)
    return [weight / total for weight in weights]
