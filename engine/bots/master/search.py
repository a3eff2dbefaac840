"""Spends a fixed budget of play-outs on the candidate moves, in stages that each drop the worst."""

from math import fsum, sqrt
from random import Random

from engine.bots.common_sense import may_act_again, sensible_moves
from engine.bots.fast_odds.bet_odds import TOP_BET, BetOdds, bet_on
from engine.bots.master.playouts import Playouts
from engine.model.moves import Move
from engine.view import View

STEPS = 36_000
_NEGLIGIBLE = 0.0005
_FEWEST_DEALS = 40
_MOST_DEALS = 1200
_SURVIVORS = (10, 6, 3, 2)  # after each stage but the last


def choose(view: View, rng: Random, steps: int = STEPS) -> Move:
    return rank(view, rng, steps)[0]


def rank(view: View, rng: Random, steps: int = STEPS) -> list[Move]:
    """The candidates: the winner, and then the others by how long they stayed in and how well they did."""
    if len(view.legal) == 1:
        return list(view.legal)
    results = _compete(Playouts(view, rng), candidates(view), steps)
    winner, *others = results
    return [winner, *sorted(others, key=lambda move: (-len(results[move]), -fsum(results[move])))]


def candidates(view: View) -> list[Move]:
    """Every move but most of the small bets. Those kept save budget for a later bet, or keep the case open."""
    moves = [move for move in sensible_moves(view) if move.verb != "bet"]
    bets = (
        sorted(BetOdds(view.imagine()).bets(), reverse=True) if any(move.verb == "bet" for move in view.legal) else []
    )
    for rank, (_, slot, most) in enumerate(bets):
        moves += [bet_on(slot, amount) for amount in dict.fromkeys(_amounts(view, rank, most)) if amount]
    return moves


def _amounts(view: View, rank: int, most: int) -> list[int]:
    """The bets worth trying on a card. The better its rank, from 0, the more of them."""
    me = view.seats[view.seat]
    last_bet = me.dice_left == 1 or (view.phase == "action" and not may_act_again(view))
    would_close = me.staked + most == view.rules.bet_cap and not view.closing
    amounts = [most]
    if rank < 3 and not last_bet:
        amounts += [view.rules.small_bet] if most == TOP_BET else [most - 1]
    if rank == 0 and not last_bet:
        amounts += [3, 1] if most == TOP_BET and view.round >= view.rules.rounds else [1]
    if rank < 2 and would_close:
        amounts += [most - 1]
    return amounts


def _compete(playouts: Playouts, moves: list[Move], steps: int) -> dict[Move, list[float]]:
    """Each move's results, deal by deal, with the winner first."""
    results: dict[Move, list[float]] = {move: [] for move in moves}
    field, deals = moves, 0
    for stage, survivors in enumerate((*_SURVIVORS, 1), 1):
        share = stage / (len(_SURVIVORS) + 1)
        while playouts.steps < steps * share and deals < _MOST_DEALS * share:
            for move in field:
                results[move].append(playouts.result(move, deals))
            deals += 1
        leader, *rest = sorted(field, key=lambda move: -fsum(results[move]))[:survivors]
        field = [leader, *[move for move in rest if not _is_beaten(results[move], results[leader])]]
        if len(field) == 1:
            break
    return {field[0]: results[field[0]]} | results


def _is_beaten(results: list[float], leader: list[float]) -> bool:
    """Whether more deals are a waste: the move is clearly behind, or too like the leader to matter."""
    gaps = [best - result for best, result in zip(leader, results, strict=True)]
    mean = fsum(gaps) / len(gaps)
    error = sqrt(fsum([(gap - mean) * (gap - mean) for gap in gaps])) / len(gaps)
    return len(gaps) >= _FEWEST_DEALS and mean > 2.5 * error - _NEGLIGIBLE
