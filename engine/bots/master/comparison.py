"""Moves played out on the same fresh deals, so that what differs between them can be measured."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum, sqrt
from random import Random

from engine.bots.common_sense import view_after_aid
from engine.bots.master.playouts import PlayoutResult, Playouts
from engine.bots.master.search import choose
from engine.model.cards import Seat
from engine.model.moves import AID, Move
from engine.view import View

Measure = Callable[[PlayoutResult], float]

FEW_POINTS = 0.3  # on average: too few to prefer a move for
_DEALS_AT_A_TIME = 400
_LOST = -7  # points: as bad as the best die is good
_LEVEL = 0.01  # in the chance of the match
_NOISE = 2  # standard errors


@lru_cache(maxsize=8)
def _granted_move(view: View) -> Move | None:
    """The best first use of an aid that grants moves. Left to the policy, it could be worse than a plain move."""
    then = view_after_aid(view)
    return choose(then, Random(0)) if then else None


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
        then = _granted_move(self.view) if move == AID else None
        played += [self._playouts.follow(move, index, then) for index in range(len(played), self.deals)]
        return played

    def mean(self, move: Move, measure: Measure) -> float:
        return fsum(map(measure, self.after(move))) / self.deals

    def points(self, move: Move, seat: Seat) -> float:
        """What a seat gains in the rest of the case, on average."""
        return self.mean(move, lambda playout: playout.gains[seat])

    def worth(self, move: Move) -> float:
        """The mover's points, but for a case that loses the match: a player far behind would still rather play on."""
        return self.mean(move, lambda playout: _LOST if self._loses(playout) else playout.gains[self.view.seat])

    def pays(self, bet: Move) -> float:
        """How often its card is the murderer without winning a rival the match."""
        card = bet.target(self.view.row)
        return self.mean(bet, lambda playout: playout.end.murderer == card and not self._loses(playout))

    def risk(self, move: Move) -> float:
        """How often a rival wins the match in this very case."""
        return self.mean(move, self._loses)

    def saves(self, move: Move, other: Move) -> float:
        """How much less that risk is after the move than after the other."""
        return self.risk(other) - self.risk(move)

    def _loses(self, playout: PlayoutResult) -> bool:
        return playout.end.winner not in (None, self.view.seat)

    def with_aid_placed(self, ranked: Sequence[Move]) -> Sequence[Move]:
        """The search underrates an aid that grants moves, so it comes first if it proves clearly the strongest."""
        if AID not in ranked[1:] or not _granted_move(self.view):
            return ranked
        lead, error = self.lead(AID, ranked[0])
        return list(dict.fromkeys([AID, *ranked])) if lead > max(_LEVEL, _NOISE * error) else ranked

    def keeps_up(self, move: Move, other: Move) -> bool:
        """Whether the other wins the match no more often, but for a little that noise would account for."""
        lead, error = self.lead(other, move)
        return lead <= min(_LEVEL, _NOISE * error)

    def lead(self, move: Move, other: Move) -> tuple[float, float]:
        """By how much the move wins the match more often than the other, and the standard error of that."""
        gaps = [one.chance - two.chance for one, two in zip(self.after(move), self.after(other), strict=True)]
        lead = fsum(gaps) / len(gaps)
        return lead, sqrt(fsum([(gap - lead) * (gap - lead) for gap in gaps])) / len(gaps)
