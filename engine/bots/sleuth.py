"""Keeps her 6 back in the first round, and turns up the card backed by anyone ahead of her, if that spoils it."""

from random import Random

from engine.bots.fast_odds.reading import bet_on
from engine.bots.habits import Glance
from engine.bots.sense import hand_of, may_bet_later
from engine.model.cards import ASSISTANT
from engine.model.moves import AID, DONE, Move
from engine.view import View

_PATIENCE = 0.35  # the share of a bet's worth that is lost by putting it off for a turn


def choose(view: View, rng: Random) -> Move:
    glance = Glance(view)
    if view.phase in ("butler", "cop"):
        return glance.follow_aid()
    if not (bets := glance.bets()):
        return DONE if view.phase == "student" else glance.spare_action()
    points, slot, amount = bets[0]
    backed = [move for move in glance.moves("interrogate") if _is_backed_by_a_leader(view, move)]
    gain, turning = max([(glance.gain_from_turning(move.slot), move) for move in backed], default=(0, None))
    if turning and gain > points * (_PATIENCE if may_bet_later(view) else 1):
        # She saves the Assistant for this: the card is turned, and she still gets to bet.
        return AID if hand_of(view) == ASSISTANT and glance.aid_tempts() else turning
    holds_back = view.round == 1 and not view.seats[view.seat].staked and may_bet_later(view)
    return bet_on(slot, view.rules.small_bet if holds_back and view.rules.small_bet else amount)


def _is_backed_by_a_leader(view: View, move: Move) -> bool:
    dice = view.cards[move.target(view.row)].dice
    return any(view.seats[die.seat].score > view.seats[view.seat].score for die in dice)
