"""The six rivals in a row, weakest first."""

from collections.abc import Callable
from functools import partial

from game.app.dialog import Dialog
from game.app.scene import Host
from game.board.card_images import ASPECT
from game.board.players import draw_portrait
from game.progress.ladder import Suggestion
from game.storage.settings import LADDER, Bot
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_top
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import button, tag
from game.words.i18n import t

CARD_HEIGHT = 420
STAR = 12


class RivalPickerScene(Dialog):
    def __init__(
        self, host: Host, seated: Bot | None, choose: Callable[[Bot], object], suggestion: Suggestion | None = None
    ) -> None:
        super().__init__(host)
        self._seated, self._choose, self._suggestion = seated, choose, suggestion
        self.controls.focus(f"rival.{seated or (suggestion.rival if suggestion else LADDER[0])}")

    def _pick(self, bot: Bot) -> None:
        self._choose(bot)
        self.nav.pop()

    def draw(self, canvas: Canvas) -> None:
        height = CARD_HEIGHT + (186 if self._suggestion else 146)
        body = self.frame(canvas, t("bots.picker.title"), 1240, height)
        row, note = split_top(split_top(body, Gap.NORMAL)[1], CARD_HEIGHT, Gap.ROOMY)
        for bot, cell in zip(LADDER, columns(row, len(LADDER), Gap.NORMAL), strict=True):
            self._draw_rival(canvas, cell, bot)
        if self._suggestion:
            canvas.text(self._suggestion.words, note, theme.LARGE, theme.BRASS, "centre")

    def _draw_rival(self, canvas: Canvas, box: Box, bot: Bot) -> None:
        seated = bot == self._seated
        button(canvas, f"rival.{bot}", box, "", partial(self._pick, bot), look="quiet", chosen=seated)
        inner = inset(box, Gap.CLOSE, Gap.NORMAL)
        picture, words = split_top(inner, inner.w / ASPECT, Gap.SNUG)
        name, words = split_top(words, Line.LARGE)
        rank, style = split_top(words, Line.SMALL, Gap.CLOSE)
        draw_portrait(canvas, bot, picture)
        canvas.text(t(f"bots.name.{bot}"), name, theme.HEADING, align="centre")
        draw_rank(canvas, rank, bot)
        canvas.text(t(f"bots.style.{bot}"), inset(style, Gap.TIGHT, 0), theme.SMALL, theme.IVORY, "centre", "top")
        if seated:
            corner = (picture.right - Gap.SECTION, picture.bottom - Gap.SECTION)
            canvas.disc(corner, Gap.WIDE, theme.BRASS)
            canvas.icon("check", centred_box(corner, Icon.SMALL), theme.INK)
        if self._suggestion and bot == self._suggestion.rival:
            tag(canvas, box.midtop, t("bots.picker.suggested"), style=theme.SMALL)


def draw_rank(canvas: Canvas, box: Box, bot: Bot) -> None:
    """Its title and a star for each level, centred together."""
    title, count = t(f"bots.rank.{bot}"), LADDER.index(bot) + 1
    width = min(canvas.measure(title, theme.SMALL)[0], box.w - Gap.SNUG - count * STAR)
    words, stars = split_left(centred_box(box.center, width + Gap.SNUG + count * STAR, box.h), width, Gap.SNUG)
    canvas.text(title, words, theme.SMALL, theme.BRASS)
    for star in columns(stars, count):
        canvas.icon("star", centred_box(star.center, STAR))
