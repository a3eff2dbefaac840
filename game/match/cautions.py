"""Gentle warnings before a move that a newcomer would regret. They read the mover's view and nothing else."""

from engine.analysis.endings.suspect import movers_left
from engine.bots.common_sense import aid_has_no_effect, backs, bets_left
from engine.model import cards
from engine.model.cards import FACES, Token
from engine.model.moves import Move
from engine.model.state import Die
from engine.rules import actions, aids
from engine.rules.turns import is_closing
from engine.view import View
from game.words.i18n import t

_ROLLS = {cards.SALARYMAN: aids.salaryman_rolled, cards.MEDIUM: aids.medium_rolled}


def cautions(view: View, move: Move) -> list[str]:
    if move.verb == "aid":
        return [t(f"notebook.caution.{key}", **view.rules.numbers)] if (key := _about_aid(view)) else []
    return _about_bet(view, move.target(view.row), move.amount) if move.verb == "bet" else []


def aid_does_nothing(view: View) -> bool:
    return _about_aid(view) in ("aid_off", "idle_aid", "no_die_left")


def _about_bet(view: View, token: Token, bet: int) -> list[str]:
    found = []
    me = view.seats[view.seat]
    if me.dice_left == 1 and bet < min(max(FACES), me.budget_left):
        found.append(t("notebook.caution.unused", count=me.budget_left - bet))
    state = view.imagine()
    actions.bet(state, token, bet)
    if is_closing(state) and not view.closing:
        at_once = not movers_left(view, token, Die(view.seat, bet))
        found.append(t(f"notebook.caution.{'closes' if at_once else _ending(view)}", **view.rules.numbers))
    return found


def _ending(view: View) -> str:
    return "last_round" if view.round >= view.rules.rounds else "later_round"


def _about_aid(view: View) -> str:
    me = view.seats[view.seat]
    if me.hand is None:  # the public view
        return ""
    if not view.rules.has_aid(me.hand):
        return "aid_off"
    if _roll_may_close(view):
        return f"roll_{_ending(view)}"
    if me.hand == cards.PROFESSOR:
        return "" if backs(view, view.victim) else "no_die_on_victim" if bets_left(view) else "no_die_left"
    return "idle_aid" if aid_has_no_effect(view) else ""


def _roll_may_close(view: View) -> bool:
    """The Medium can lift a total to the cap, and the Salaryman can retire the last seat that has a die."""
    hand = view.seats[view.seat].hand
    rolled = None if hand is None else _ROLLS.get(hand)
    if rolled is None or view.closing:
        return False
    for face in FACES:
        state = view.imagine()
        rolled(state, face)
        if is_closing(state):
            return True
    return False
