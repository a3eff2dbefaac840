"""The move to advise: the simplest that is as good as the master's, and why it is good."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.analysis.odds import odds
from engine.bots.master import rank
from engine.bots.master.comparison import FEW_POINTS, Comparison
from engine.bots.reasons import Reason, reason_for
from engine.model.moves import Move, Verb
from engine.model.state import Die
from engine.view import View

_RUNNERS_UP = 2
_LONG_SHOT = 0.15
_SIMPLEST_FIRST: tuple[Verb, ...] = ("bet", "done", "interrogate", "inspect", "lock", "flip", "aid")


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Reason


def advise(view: View, rng: Random) -> Advice:
    ranked = rank(view, rng)
    comparison = Comparison(view, rng)
    move = simplest(comparison, ranked)
    return Advice(move, reason_for(comparison, move, alternatives(view, move, ranked)))


def simplest(comparison: Comparison, ranked: Sequence[Move], but: Move | None = None) -> Move:
    """Of the moves that are level with the first, those that score the most; and of those, the simplest."""
    view, best = comparison.view, ranked[0]

    def difficulty(move: Move) -> tuple[bool, int, int]:
        card = move.target(view.row) if move.verb == "bet" else None
        wasted = card is not None and comparison.mean(move, lambda one: one.end.murderer == card) < _LONG_SHOT
        return wasted, _SIMPLEST_FIRST.index(move.verb), -move.amount

    tried = dict.fromkeys([*ranked[: 1 + _RUNNERS_UP], *_plain_bets(view)[:1]])
    level = [move for move in tried if move != but and comparison.keeps_up(move, best)]
    points = {move: comparison.points(move) for move in level}
    return min((move for move in level if points[move] >= max(points.values()) - FEW_POINTS), key=difficulty)


def alternatives(view: View, move: Move, ranked: Sequence[Move]) -> list[Move]:
    """What a player might do instead: the plainest bet, then the best move of each other kind, then any other."""
    bets = [bet for bet in _plain_bets(view) if bet != move]
    # A look changes nothing on the table, so it shows best what a move that does has changed.
    verbs = sorted(dict.fromkeys(other.verb for other in ranked), key=lambda verb: verb not in ("inspect", "done"))
    unlike = [next(other for other in ranked if other.verb == verb) for verb in verbs if verb != move.verb]
    return [other for other in dict.fromkeys([*bets[:1], *unlike, *ranked]) if other != move]


def _plain_bets(view: View) -> list[Move]:
    """The largest bet on each card, the one that would score most if the case ended now first."""
    if not (bets := [bet for bet in view.legal if bet.verb == "bet"]):
        return []
    now, most = odds(view), max(bet.amount for bet in bets)
    largest = [bet for bet in bets if bet.amount == most]
    return sorted(largest, key=lambda bet: -now.expected_points(bet.target(view.row), Die(view.seat, most)))
