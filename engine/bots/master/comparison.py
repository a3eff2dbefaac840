"""Moves played out on the same fresh deals, so that what differs between them can be measured."""

from collections.abc import Callable
from math import fsum, sqrt
from random import Random

from engine.bots.master.playouts import PlayoutResult, Playouts
from engine.model.moves import Move
from engine.view import View

Measure = Callable[[PlayoutResult], float]

_DEALS_AT_A_TIME = 400


class Comparison:
    """The deals are new: those on which the search picked a move would be biased in its favour."""

    def __init__(self, view: View, rng: Random) -> None:
        self.view, self.deals = view, _DEALS_AT_A_TIME
        self._playouts = Playouts(view, rng)
        self._after: dict[Move, list[PlayoutResult]] = {}

    def play_more(self) -> None:
        self.deals += _DEALS_AT_A_TIME

    def after(self, move: Move) -> list[PlayoutResult]:
        """By deal."""
        played = self._after.setdefault(move, [])
        played += [self._playouts.follow(move, index) for index in range(len(played), self.deals)]
        return played

    def mean(self, move: Move, measure: Measure) -> float:
        return fsum(map(measure, self.after(move))) / self.deals

    def lead(self, move: Move, other: Move) -> tuple[float, float]:
        """By how much the move wins the match more often than the other, and the standard error of that."""
        gaps = [one.chance - two.chance for one, two in zip(self.after(move), self.after(other), strict=True)]
        lead = fsum(gaps) / len(gaps)
        return lead, sqrt(fsum([(gap - lead) * (gap - lead) for gap in gaps])) / len(gaps)
