"""Always inspects a card before his first bet, but ignores the effects of the cards that he has not seen."""

from random import Random

from engine.analysis.deduction import candidates
from engine.bots.common_sense import may_bet_later
from engine.bots.fast_odds.bet_odds import bet_on
from engine.bots.heuristics import Heuristics
from engine.model.moves import DONE, Move
from engine.view import View


def choose(view: View, rng: Random) -> Move:
    heuristics = Heuristics(
        view, known_effects=tuple(card.number for card in view.cards if card.number and not card.face_up)
    )
    if view.phase in ("butler", "cop"):
        return heuristics.next_aid_step()
    if look := first_inspection(heuristics):
        return look
    if bets := heuristics.bets():
        return bet_on(*bets[0][1:])
    return DONE if view.phase == "student" else heuristics.action_without_a_bet()


def first_inspection(heuristics: Heuristics) -> Move | None:
    """Inspects the unknown card that is likeliest to be the murderer. None once he has inspected or bet."""
    view = heuristics.view
    has_looked = any(view.seat in card.seen_by for card in view.cards)
    if has_looked or view.seats[view.seat].staked or not may_bet_later(view):
        return None
    unknown = candidates(view)
    looks = [move for move in heuristics.moves("inspect") if len(unknown.get(move.target(view.row), ())) > 1]
    return max(looks, key=lambda look: heuristics.odds.chance(look.slot, 0), default=None)
