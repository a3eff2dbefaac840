"""The master's move, and why it is better than the one that a player would think of first."""

from dataclasses import dataclass
from random import Random

from engine.analysis.odds import odds
from engine.bots.master import rank
from engine.bots.master.comparison import Comparison
from engine.bots.reasons import Reason, reason_for
from engine.model.moves import Move
from engine.view import View


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Reason | None  # None when there is no other move to compare it with


def advise(view: View, rng: Random) -> Advice:
    move, *others = rank(view, rng)
    other = obvious_instead(view, move, others)
    return Advice(move, reason_for(Comparison(view, move, other, rng)) if other else None)


def obvious_instead(view: View, move: Move, runners_up: list[Move]) -> Move | None:
    """The largest bet on the card with the best odds; with no bet to make, the next best move that is unlike this."""
    if bets := [bet for bet in view.legal if bet.verb == "bet"]:
        now, most = odds(view), max(bet.amount for bet in bets)
        if others := [bet for bet in bets if bet.amount == most and bet != move]:
            return max(others, key=lambda bet: now.chance(bet.target(view.row)))
    unlike = [other for other in runners_up if (move.verb, other.verb) != ("inspect", "inspect")]
    return next(iter(unlike or runners_up), None)
