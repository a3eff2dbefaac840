"""A hint in words: the move, then one sentence of why."""

from engine.bots.advice import Advice
from engine.view import View
from game.words import card_text
from game.words.i18n import sentences, t


def explain_advice(view: View, advice: Advice) -> str:
    return sentences(_move(view, advice), _reason(view, advice))


def _move(view: View, advice: Advice) -> str:
    move = advice.move
    card = card_text.label(view, move.target(view.row)) if move.args else ""
    if move.verb == "aid":
        card = card_text.mention(_hand(view))
    return t(f"advice.move.{move.verb}", card=card, bet=move.amount)


def _reason(view: View, advice: Advice) -> str:
    if advice.reason == "aid":
        return t(f"advice.aid.{_hand(view)}")
    card = "" if advice.token is None else card_text.label(view, advice.token)
    return t(f"advice.reason.{advice.reason}", card=card, before=f"{advice.before:.0%}", after=f"{advice.after:.0%}")


def _hand(view: View) -> int:
    hand = view.seats[view.seat].hand
    assert hand is not None, "advice is for the seat whose view this is"
    return hand
