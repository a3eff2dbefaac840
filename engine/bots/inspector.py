"""The fixed benchmark: the bet with the most expected points if the case were resolved now, else any legal move."""

from random import Random

from engine.analysis.odds import odds
from engine.bots.common_sense import hand_of
from engine.model.moves import AID, Move
from engine.model.state import Die
from engine.view import View


def choose(view: View, rng: Random) -> Move:
    bets = [move for move in view.legal if move.verb == "bet"]
    if not bets:
        moves = [move for move in view.legal if move != AID or view.rules.has_aid(hand_of(view))]
        return rng.choice(moves or view.legal)
    now = odds(view)
    # Of equal bets, the leftmost and then the smallest.
    return max(bets, key=lambda bet: now.expected_points(bet.target(view.row), Die(view.seat, bet.amount)))
