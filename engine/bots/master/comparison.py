"""Two moves played out on the same fresh deals, so that what differs between them can be measured."""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from random import Random

from engine.bots.master.playouts import PlayoutResult, Playouts
from engine.model.moves import Move
from engine.view import View

Measure = Callable[[PlayoutResult], float]

_DEALS_AT_A_TIME = 400


def mean(playouts: Sequence[PlayoutResult], measure: Measure) -> float:
    return fsum(map(measure, playouts)) / len(playouts)


class Comparison:
    """The deals are new: those on which the search picked a move would be biased in its favour."""

    def __init__(self, view: View, move: Move, other: Move, rng: Random) -> None:
        self.view, self.move, self.other = view, move, other
        self._playouts = Playouts(view, rng)
        self.after_move: list[PlayoutResult] = []
        self.after_other: list[PlayoutResult] = []
        self.play_more()

    def play_more(self) -> None:
        played = len(self.after_move)
        for index in range(played, played + _DEALS_AT_A_TIME):
            self.after_move.append(self._playouts.follow(self.move, index))
            self.after_other.append(self._playouts.follow(self.other, index))

    def means(self, measure: Measure) -> tuple[float, float]:
        return mean(self.after_move, measure), mean(self.after_other, measure)

    def lead(self, measure: Measure) -> tuple[float, float]:
        """By how much the move beats the other, and the standard error of that."""
        gaps = [measure(one) - measure(other) for one, other in zip(self.after_move, self.after_other, strict=True)]
        lead = fsum(gaps) / len(gaps)
        return lead, sqrt(fsum([(gap - lead) * (gap - lead) for gap in gaps])) / len(gaps)
