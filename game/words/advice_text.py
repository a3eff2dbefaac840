"""A hint in words: the move, then one sentence of why."""

from engine.bots.advice import Advice, bets_left
from engine.options import LOCK_STOPS_BETS, MEDIUM_OWN_DIE
from engine.view import View
from game.words import card_text
from game.words.chances import percentage
from game.words.i18n import sentences, t

# Sentences that a house rule would make untrue or incomplete.
_REWORDED_BY = {"reason.locks": LOCK_STOPS_BETS, "aid.8": MEDIUM_OWN_DIE}


def explain_advice(view: View, advice: Advice) -> str:
    return sentences(_move(view, advice), _reason(view, advice))


def _move(view: View, advice: Advice) -> str:
    move = advice.move
    card = card_text.label(view, move.target(view.row)) if move.args else ""
    if move.verb == "aid":
        card = card_text.mention(_hand(view))
    return t(f"advice.move.{move.verb}", card=card, bet=move.amount)


def _reason(view: View, advice: Advice) -> str:
    key = f"aid.{_hand(view)}" if advice.reason == "aid" else f"reason.{advice.reason}"
    if (house_rule := _REWORDED_BY.get(key)) in view.options:
        key = f"house.{house_rule}"
    card = "" if advice.token is None else card_text.label(view, advice.token)
    before, after = percentage(advice.before), percentage(advice.after)
    return t(f"advice.{key}", card=card, before=before, after=after, count=bets_left(view))


def _hand(view: View) -> int:
    hand = view.seats[view.seat].hand
    assert hand is not None, "advice is for the seat whose view this is"
    return hand
