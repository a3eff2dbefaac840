"""A decision, and the master's judgement of it, in words."""

from engine.model.cards import Token
from engine.model.moves import Move
from engine.review import Decision, Grade, Judgement
from engine.view import View
from game.ui import theme
from game.ui.theme import Colour
from game.words import card_text
from game.words.advice_text import explain_reason, in_ten
from game.words.i18n import percentage, sentences, t

_SELDOM, _MOSTLY = 2, 6  # times in ten

GRADE_COLOURS: dict[Grade, Colour] = {
    "best": theme.AID,
    "sound": theme.AID,
    "doubtful": theme.WARNING,
    "mistake": theme.SEAT_COLOURS[0],
}
GRADE_ICONS: dict[Grade, str] = {"best": "star", "sound": "check", "doubtful": "warning", "mistake": "cross"}


def describe(view: View, move: Move) -> str:
    card = card_text.label(view, move.target(view.row)) if move.args else ""
    return t(f"review.move.{move.verb}", card=card, bet=move.amount)


def comment(view: View, decision: Decision, judgement: Judgement, murderer: Token | None, name: str) -> str:
    """First the move made, with how a bet turned out; then the master's move, and why."""
    made = sentences(t(f"review.comment.{judgement.grade}"), *_outcome(view, decision, judgement, murderer))
    if judgement.reason is None:
        return made
    why = explain_reason(view, judgement.best, judgement.reason, t("advice.named", name=name))
    if not judgement.marked:
        return sentences(made, why)
    if judgement.reason.kind == "level":
        return sentences(made, t("review.comment.little_better", best=describe(view, judgement.best)))
    figures = {"chance": percentage(judgement.chance), "best_chance": percentage(judgement.best_chance)}
    better = "better" if len(set(figures.values())) > 1 else "little_better"
    return sentences(made, t(f"review.comment.{better}", best=describe(view, judgement.best), **figures), why)


def _outcome(view: View, decision: Decision, judgement: Judgement, murderer: Token | None) -> list[str]:
    """Luck is mentioned only when the bet went against its odds."""
    if judgement.bet_wins is None:
        return []
    token, times = decision.move.target(view.row), in_ten(judgement.bet_wins)
    if token == murderer:
        key = "lucky" if times <= _SELDOM else "won"
    else:
        key = "unlucky" if times >= _MOSTLY and not judgement.marked else "lost"
    return [t(f"review.luck.{key}", card=card_text.label(view, token), times=times)]
