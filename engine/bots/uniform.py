"""The baseline, `random`: every legal move is equally likely."""

from random import Random

from engine.model.moves import Move
from engine.view import View


def choose(view: View, rng: Random) -> Move:
    return rng.choice(view.legal)
