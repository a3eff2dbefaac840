"""Why a move is good: one sentence, and the ending that it speaks of."""

from engine.analysis.endings.conditions import Clause
from engine.bots.reasons.points import Checks, Hopes, Paid, Picture, SetsUp, Turns, with_bet
from engine.model.cards import PROFESSOR
from game.board.band import small_cards
from game.board.band.endings import pictured
from game.board.band.frame import draw_title
from game.board.band.small_cards import SmallCard, draw_small_row
from game.board.parts import Panel
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, split_right, split_top
from game.ui.theme import Gap
from game.words.advice_text import ReasonText

_PICTURE_SHARE = 0.42


def reason_panels(title: str, text: ReasonText) -> list[Panel]:
    sentence = text.paragraph()

    def words(canvas: Canvas, box: Box) -> None:
        canvas.text(sentence, draw_title(canvas, box, title), theme.LARGE, vertical="top")

    pictures = [_ending(text, picture) for picture in text.reason.pictures]
    if len(pictures) > 1:
        return [words, *pictures]

    def draw(canvas: Canvas, box: Box) -> None:
        """In one column, since the sentence needs more than the band's first."""
        right, left = split_right(box, box.w * _PICTURE_SHARE, 2 * Gap.WIDE)
        canvas.fill(Box(left.right + Gap.WIDE, box.y + Gap.SNUG, 1, box.h - 2 * Gap.SNUG), theme.DIM_BRASS)
        words(canvas, left)
        pictures[0](canvas, right)

    return [draw]


def _ending(text: ReasonText, picture: Picture) -> Panel:
    title, caption, cards = text.heading(picture), text.caption(picture), _cards(text, picture)
    colour = theme.WARNING if text.loses_match(picture) or text.is_risk(picture) else theme.AID
    paid = with_bet(text.view, text.reason).cards[picture.ending.final.murderer].dice

    def draw(canvas: Canvas, box: Box) -> None:
        box = draw_title(canvas, box, title, colour)
        words, row = split_top(box, box.h - small_cards.HEIGHT - Gap.CLOSE, Gap.CLOSE)
        canvas.text(caption, words, theme.COMPACT, vertical="top")
        draw_small_row(canvas, row, text.view, cards, paid)

    return draw


def _cards(text: ReasonText, picture: Picture) -> list[SmallCard]:
    """A card that the sentence supposes to be somebody shows that face."""
    match text.reason.point:
        case Paid():
            supposed: Clause | None = Clause("is", picture.token, PROFESSOR)
        case Checks(fear=fear):
            supposed = fear
        case Hopes(number=number):
            supposed = Clause("is", text.reason.step.token, number)
        case SetsUp(shift=shift) | Turns(shift=shift):
            supposed = shift.cause.given
        case _:
            supposed = None
    return pictured(text.view, picture.token, picture.ending._replace(clauses=(supposed,) if supposed else ()))
