"""The move to advise: the simplest that is as good as the master's, and why it is good."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.analysis.odds import odds
from engine.bots.common_sense import hand_of
from engine.bots.master import rank
from engine.bots.master.comparison import FEW_POINTS, Comparison
from engine.bots.reasons import reason_for
from engine.bots.reasons.points import Backs, Passes, Reason
from engine.model.cards import STUDENT
from engine.model.moves import AID, Move, Verb
from engine.model.state import Die
from engine.view import View

_TRIED = (3, 7)  # of the best moves: the more only if none of the fewer has a point to show
_LONG_SHOT = 0.15
_SIMPLEST_FIRST: tuple[Verb, ...] = ("bet", "done", "interrogate", "inspect", "lock", "flip", "aid")


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Reason


def advise(view: View, rng: Random) -> Advice:
    ranked = rank(view, rng)
    comparison = Comparison(view, rng)
    return simplest(comparison, ranked)


def simplest(comparison: Comparison, ranked: Sequence[Move], made: Move | None = None) -> Advice:
    """The simplest of the best moves that has a point to show. `made` is a weaker one that was really played."""
    pointless: dict[Move, Advice] = {}
    for count in _TRIED:
        for move in _level_moves(comparison, ranked[:count], made):
            advice = pointless.get(move) or _advice_for(comparison, move, made)
            match advice.reason.point:
                case Passes() | Backs(standing="long_shot" | "cannot"):
                    pointless[move] = advice
                case _:
                    return advice
    return min(pointless.values(), key=lambda advice: _gains_nothing(advice.reason))


def _gains_nothing(reason: Reason) -> bool:
    match reason.point:
        case Passes(token=None) | Backs(standing="cannot"):
            return True
    return False


def _advice_for(comparison: Comparison, move: Move, made: Move | None) -> Advice:
    reason = reason_for(comparison, move, made)
    bet = reason.step.move
    # The Student is not needed to place a single die.
    if (
        move == AID
        and hand_of(comparison.view) == STUDENT
        and bet not in (AID, made)
        and comparison.keeps_up(bet, move)
    ):
        return _advice_for(comparison, bet, made)
    return Advice(move, reason)


def _level_moves(comparison: Comparison, ranked: Sequence[Move], but: Move | None) -> list[Move]:
    """Of the moves that are level with the first, those that score the most, the simplest first."""
    view, best = comparison.view, ranked[0]

    def difficulty(move: Move) -> tuple[bool, int, int]:
        card = move.target(view.row) if move.verb == "bet" else None
        wasted = card is not None and comparison.mean(move, lambda one: one.end.murderer == card) < _LONG_SHOT
        return wasted, _SIMPLEST_FIRST.index(move.verb), -move.amount

    tried = dict.fromkeys([*ranked, *_plain_bets(view)[:1]])
    level = [move for move in tried if move != but and comparison.keeps_up(move, best)]
    points = {move: comparison.points(move) for move in level}
    return sorted((move for move in level if points[move] >= max(points.values()) - FEW_POINTS), key=difficulty)


def alternative(view: View, move: Move, ranked: Sequence[Move]) -> Move:
    """What a player might do instead: the plainest bet, or a move of another kind. The move itself if it is forced."""
    bets = [bet for bet in _plain_bets(view) if bet != move]
    # A look changes nothing on the table, so it shows best what a move that does has changed.
    unlike = sorted(ranked, key=lambda other: (other.verb == move.verb, other.verb not in ("inspect", "done")))
    return next((other for other in (*bets, *unlike) if other != move), move)


def _plain_bets(view: View) -> list[Move]:
    """The largest bet on each card, the one that would score most if the case ended now first."""
    if not (bets := [bet for bet in view.legal if bet.verb == "bet"]):
        return []
    now, most = odds(view), max(bet.amount for bet in bets)
    largest = [bet for bet in bets if bet.amount == most]
    return sorted(largest, key=lambda bet: -now.expected_points(bet.target(view.row), Die(view.seat, most)))
