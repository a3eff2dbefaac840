"""Catches a bet that people could see no sense in, for the rivals who bet only on the row as it stands.

The two strongest read other bets and plan to change the row, so a long shot of theirs has a reason.
"""

from collections.abc import Callable
from random import Random
from typing import Final, Literal

from engine.bots.common_sense import may_act_again
from engine.bots.fast_odds.bet_odds import BetOdds, bet_on
from engine.bots.heuristics import Heuristics
from engine.bots.second_thought import FAINT, sound_moves
from engine.model.moves import Move
from engine.view import View

Oddity = Literal["long shot", "hopeless bet", "tiny die"]

_HOPELESS: Final = 0.04  # expected points for each point that is bet
_TINY: Final = 2


def with_plain_bets(bot: Callable[[View, Random], Move], view: View, rng: Random) -> Move:
    move = bot(view, rng)
    if not oddity_of(view, move):
        return move
    heuristics = Heuristics(view)
    bets = [bet_on(slot, most) for _, slot, most in sorted(heuristics.bets(), key=lambda bet: bet[1] != move.slot)]
    # If nothing can win, a die that only closes the case goes where the others might believe in it.
    bluffs = [] if view.last_round else [bet_on(*bet[1:]) for bet in sorted(_public_odds(view).bets(), reverse=True)]
    others = (other for other in (*bets, *bluffs, *sound_moves(heuristics)) if not oddity_of(view, other))
    return next(others, None) or _pass(heuristics, bets[0])


def oddity_of(view: View, move: Move) -> Oddity | None:
    if move.verb != "bet":
        return None
    own = BetOdds(view.imagine())
    worths = _worths(own)
    if worths[move.slot] < FAINT:
        if max(worths.values()) >= FAINT:
            return "long shot"
        if _worths(_public_odds(view))[move.slot] < _HOPELESS or not (worths[move.slot] or may_act_again(view)):
            return "hopeless bet"
    most, is_last_die = own.bets()[0][2], view.seats[view.seat].dice_left == 1
    # A small die is sense only if it leaves a large one for later.
    wastes = is_last_die or (move.amount <= _TINY and most <= 2 * _TINY)
    return "tiny die" if move.amount < most and wastes else None


def _worths(odds: BetOdds) -> dict[int, float]:
    return {slot: points / most for points, slot, most in odds.bets()}


def _public_odds(view: View) -> BetOdds:
    state = view.imagine()
    state.seen[view.seat] = 0
    return BetOdds(state)


def _pass(heuristics: Heuristics, bet: Move) -> Move:
    """Only a large die can close the case. Once that is done, a look will do, or else a 1 that shows no belief."""
    if not heuristics.view.closing:
        return bet
    can_score = any(points for points, _, _ in heuristics.bets())
    return next(iter(heuristics.moves("inspect")), bet if can_score else bet_on(bet.slot, 1))
