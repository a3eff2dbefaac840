"""A hint in words: the move, then why it is better than another."""

from engine.bots.advice import Advice
from engine.bots.common_sense import aid_has_no_effect, hand_of
from engine.bots.reasons import Reason
from engine.model.moves import AID, Move
from engine.view import View
from game.words import card_text
from game.words.i18n import percentage, sentences, t

_IN_POINTS = ("raises", "keeps", "points", "denies")


def explain_advice(view: View, advice: Advice) -> str:
    move = advice.move
    card = card_text.mention(hand_of(view)) if move == AID else _card(view, move)
    what = t(
        f"advice.move.{'pass' if move == AID and aid_has_no_effect(view) else move.verb}", card=card, bet=move.amount
    )
    if advice.reason is None:
        return sentences(what, t("advice.reason.only"))
    return sentences(what, explain_reason(view, move, advice.reason, t("advice.your")))


def explain_reason(view: View, move: Move, reason: Reason, whose: str) -> str:
    """`view` is the mover's, and `whose` the mover as a possessive."""
    other = reason.other
    return t(
        f"advice.reason.{reason.kind}",
        whose=whose,
        card=_card(view, move) if reason.token is None else card_text.label(view, reason.token),
        other_card=_card(view, other),
        other=t(f"advice.doing.{other.verb}", card=_card(view, other), bet=other.amount),
        figure=_figure(reason, reason.figure),
        other_figure=_figure(reason, reason.other_figure),
        overturned=in_ten(reason.overturned),
    )


def in_ten(share: float) -> int:
    return round(10 * share)


def _figure(reason: Reason, figure: float) -> str:
    if reason.kind == "race":
        return percentage(figure)
    return f"{figure:.1f}" if reason.kind in _IN_POINTS else str(in_ten(figure))


def _card(view: View, move: Move) -> str:
    return card_text.label(view, move.target(view.row)) if move.args else ""
