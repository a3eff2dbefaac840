"""Bets the odds, but would sooner turn up a card that a rival has backed, whenever that spoils their bet."""

from random import Random

from engine.bots.glance.reading import bet_on
from engine.bots.habits import Glance
from engine.bots.sense import hand_of, may_bet_later
from engine.cards import ASSISTANT
from engine.moves import AID, DONE, Move
from engine.view import View

_PATIENCE = 0.35  # the share of a bet's worth that is lost by putting it off for a turn


def choose(view: View, rng: Random) -> Move:
    glance = Glance(view)
    if view.phase in ("butler", "cop"):
        return glance.follow_aid()
    if not (bets := glance.bets()):
        return DONE if view.phase == "student" else glance.spare_action()
    points, slot, amount = bets[0]
    piles, own = glance.reading.piles, glance.reading.own_bets
    backed = [move for move in glance.moves("interrogate") if piles[move.slot] > own[move.slot]]
    gain, turning = max([(glance.gain_from_turning(move.slot), move) for move in backed], default=(0, None))
    if turning and gain > points * (_PATIENCE if may_bet_later(view) else 1):
        # She saves the Assistant for this: the card is turned, and she still gets to bet.
        return AID if hand_of(view) == ASSISTANT and glance.aid_tempts() else turning
    return bet_on(slot, amount)
