"""Saves her 6 for after the first round, and interrogates a card that a leading rival has bet on, if that pays."""

from random import Random

from engine.bots.common_sense import hand_of, may_bet_later
from engine.bots.fast_odds.bet_odds import bet_on
from engine.bots.heuristics import Heuristics
from engine.model.cards import ASSISTANT
from engine.model.moves import AID, DONE, Move
from engine.view import View

_DELAY_COST = 0.35  # the share of a bet's worth that is lost by putting it off for a turn


def choose(view: View, rng: Random) -> Move:
    heuristics = Heuristics(view)
    if view.phase in ("butler", "cop"):
        return heuristics.next_aid_step()
    if not (bets := heuristics.bets()):
        return DONE if view.phase == "student" else heuristics.action_without_a_bet()
    points, slot, amount = bets[0]
    backed = [move for move in heuristics.moves("interrogate") if _is_backed_by_a_leader(view, move)]
    gain, turning = max([(heuristics.gain_from_turning(move.slot), move) for move in backed], default=(0, None))
    if turning and gain > points * (_DELAY_COST if may_bet_later(view) else 1):
        # She saves the Assistant for this: the card is turned, and she still gets to bet.
        return AID if hand_of(view) == ASSISTANT and heuristics.aid_looks_useful() else turning
    holds_back = view.round == 1 and not view.seats[view.seat].staked and may_bet_later(view)
    return bet_on(slot, view.rules.small_bet if holds_back and view.rules.small_bet else amount)


def _is_backed_by_a_leader(view: View, move: Move) -> bool:
    dice = view.cards[move.target(view.row)].dice
    return any(view.seats[die.seat].score > view.seats[view.seat].score for die in dice)
