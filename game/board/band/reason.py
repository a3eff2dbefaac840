"""Why a move is good: one sentence, and the ending that it speaks of."""

from engine.bots.reasons import OF_THE_OTHER
from engine.bots.sequels import Sequel
from engine.model.cards import PROFESSOR
from game.board.band import small_cards
from game.board.band.endings import pictured
from game.board.band.frame import draw_title
from game.board.band.small_cards import SmallCard, draw_small_row
from game.board.parts import Panel
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, split_right, split_top
from game.ui.theme import Colour, Gap
from game.words.advice_text import ReasonText, move_text
from game.words.ending_text import called
from game.words.i18n import t

_PICTURE_SHARE = 0.42


def reason_panels(title: str, text: ReasonText) -> list[Panel]:
    view, reason, sentence = text.view, text.reason, text.sentence()

    def words(canvas: Canvas, box: Box) -> None:
        canvas.text(sentence, draw_title(canvas, box, title), theme.LARGE, vertical="top")

    if reason.kind == "tells":
        card = called(view, text.move.target(view.row))
        titles = (t(f"advice.ending.{side}", card=card, victim=view.victim_number) for side in ("low", "high"))
        return [words, *(_ending(text, *pair, theme.AID) for pair in zip(reason.sequels, titles, strict=True))]
    (sequel,) = reason.sequels
    if reason.kind in OF_THE_OTHER:
        heading = t("advice.ending.other", move=move_text(view, reason.other, "doing"))
        picture = _ending(text, sequel, heading, theme.WARNING)
    else:
        certain = reason.prospect == "certain" and sequel.ending.sure
        picture = _ending(text, sequel, t("advice.ending.usual" if certain else "advice.ending.example"), theme.AID)

    def draw(canvas: Canvas, box: Box) -> None:
        """In one column, since the sentence needs more than the band's first."""
        right, left = split_right(box, box.w * _PICTURE_SHARE, 2 * Gap.WIDE)
        canvas.fill(Box(left.right + Gap.WIDE, box.y + Gap.SNUG, 1, box.h - 2 * Gap.SNUG), theme.DIM_BRASS)
        words(canvas, left)
        picture(canvas, right)

    return [draw]


def _ending(text: ReasonText, sequel: Sequel, title: str, colour: Colour) -> Panel:
    caption, cards = text.caption(sequel), _cards(text, sequel)

    def draw(canvas: Canvas, box: Box) -> None:
        box = draw_title(canvas, box, title, colour)
        words, row = split_top(box, box.h - small_cards.HEIGHT - Gap.SNUG, Gap.SNUG)
        canvas.text(caption, words, theme.COMPACT, vertical="top")
        draw_small_row(canvas, row, text.view, cards)

    return draw


def _cards(text: ReasonText, sequel: Sequel) -> list[SmallCard]:
    ending = sequel.ending
    if text.reason.kind in ("paid", "halved"):
        ending = ending._replace(effects=(*ending.effects, PROFESSOR))
    return pictured(text.view, sequel.token, ending)
