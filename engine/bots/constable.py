"""Always looks at a card before his first bet, but overlooks the effects of the cards that he has not seen."""

from random import Random

from engine.analysis.deduction import candidates
from engine.bots.fast_odds.reading import bet_on
from engine.bots.habits import Glance
from engine.bots.sense import may_bet_later
from engine.model.moves import DONE, Move
from engine.view import View


def choose(view: View, rng: Random) -> Move:
    glance = Glance(view, minded=tuple(card.number for card in view.cards if card.number and not card.face_up))
    if view.phase in ("butler", "cop"):
        return glance.follow_aid()
    if look := first_look(glance):
        return look
    if bets := glance.bets():
        return bet_on(*bets[0][1:])
    return DONE if view.phase == "student" else glance.spare_action()


def first_look(glance: Glance) -> Move | None:
    """At the unknown card that he suspects most."""
    view = glance.view
    has_looked = any(view.seat in card.seen_by for card in view.cards)
    if has_looked or view.seats[view.seat].staked or not may_bet_later(view):
        return None
    unknown = candidates(view)
    looks = [move for move in glance.moves("inspect") if len(unknown.get(move.target(view.row), ())) > 1]
    return max(looks, key=lambda look: glance.reading.chance(look.slot, 0), default=None)
