"""A decision, and what the master makes of it, in words."""

from engine.moves import Move
from engine.review import Decision, Judgement
from engine.view import View
from game.screens.review.analysis import Grade, grade
from game.ui import theme
from game.ui.theme import Colour
from game.words import card_text
from game.words.chances import percentage
from game.words.i18n import sentences, t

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


def comment(view: View, decision: Decision, judgement: Judgement, murderer: int | None) -> str:
    """The choice is judged on what was known; how a bet then fell out is told apart, as luck."""
    mark = grade(decision, judgement)
    figures = {"chance": percentage(judgement.chance), "best_chance": percentage(judgement.best_chance)}
    words = t(f"review.comment.{mark}", best=describe(view, judgement.best), **figures)
    if decision.move.verb != "bet":
        return words
    hit, good = decision.move.target(view.row) == murderer, mark in ("best", "sound")
    return sentences(words, t(f"review.luck.{'good' if good else 'poor'}_{'hit' if hit else 'miss'}"))
