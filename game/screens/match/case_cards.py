"""The cases of a finished match, side by side: who did it, and what each seat gained."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from engine.model.cards import SEATS
from game.board.card_images import draw_face
from game.board.pieces import draw_emblem
from game.match.results.story import CaseResult
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button, tag
from game.words import card_text
from game.words.i18n import t

ABREAST = 8
MOST_ROWS = 3
ROW_HEIGHT = 224
WIDEST = 164
PORTRAIT = 92


class CaseCards:
    def __init__(
        self, results: Sequence[CaseResult], turning: int | None, review: Callable[[int], None] | None
    ) -> None:
        """A long match opens on the cases around its `turning` one.

        Without `review` it is for a picture: nothing can be pressed, and there are several rows instead of arrows.
        """
        self._results, self._turning, self._review = results, turning, review
        self._at_once = ABREAST if review else ABREAST * MOST_ROWS
        self._first = 0
        self._scroll((turning or 0) - self._at_once // 2)
        self._rows = math.ceil(len(self._shown()) / ABREAST)
        self.height = max(0, self._rows * (ROW_HEIGHT + Gap.GUTTER) - Gap.GUTTER)

    def _scroll(self, by: int) -> None:
        self._first = max(0, min(self._first + by, len(self._results) - self._at_once))

    def pointed(self, canvas: Canvas) -> int | None:
        return next((case for case in self._shown() if canvas.controls.pointed == f"case.{case + 1}"), None)

    def _shown(self) -> range:
        return range(self._first, min(len(self._results), self._first + self._at_once))

    def draw(self, canvas: Canvas, box: Box) -> None:
        shown = self._shown()
        if self._review and len(shown) < len(self._results):
            box = self._draw_arrows(canvas, box)
        abreast = math.ceil(len(shown) / self._rows)
        pitch = min((box.w + Gap.CLOSE) / abreast, WIDEST + Gap.CLOSE)
        for index, row in enumerate(rows(box, self._rows, Gap.GUTTER)):
            cases = shown[index * abreast : (index + 1) * abreast]
            taken = centred_box(row.center, len(cases) * pitch - Gap.CLOSE, row.h)
            for case, cell in zip(cases, columns(taken, len(cases), Gap.CLOSE), strict=True):
                self._draw_case(canvas, cell, case)

    def _draw_arrows(self, canvas: Canvas, box: Box) -> Box:
        earlier, box = split_left(box, Button.SMALL, Gap.CLOSE)
        later, box = split_right(box, Button.SMALL, Gap.CLOSE)
        for id, place, icon, by, key, more in (
            ("earlier", earlier, "arrow-left", -ABREAST, pygame.K_PAGEUP, self._first > 0),
            ("later", later, "arrow-right", ABREAST, pygame.K_PAGEDOWN, self._shown().stop < len(self._results)),
        ):
            button(
                canvas,
                id,
                centred_box(place.center, place.w, Button.LARGE),
                "",
                partial(self._scroll, by),
                icon=icon,
                why_not="" if more else t(f"evening.cases.no_{id}"),
                tip=t(f"evening.cases.{id}"),
                key=key,
                repeats=True,
            )
        return box

    def _draw_case(self, canvas: Canvas, box: Box, case: int) -> None:
        result, id, turning = self._results[case], f"case.{case + 1}", case == self._turning
        if self._review and result.verdict:
            tip = t("evening.cases.review", case=case + 1)
            canvas.controls.add(Control(id, box, partial(self._review, case), tip=tip))
        if glow := max(0.7 * turning, 0.5 * canvas.controls.hover_amount(id)):
            canvas.halo(inset(box, Gap.HAIR), theme.BRASS, Gap.WIDE, glow)
        canvas.plate(box, theme.DIALOG._replace(chamfer=12, edge=theme.BRASS if turning else theme.DIM_BRASS))
        title, rest = split_top(inset(box, Gap.NORMAL, Gap.WIDE), Line.SMALL, Gap.TIGHT)
        portrait, rest = split_top(rest, PORTRAIT, Gap.TIGHT)
        name, points = split_top(rest, Line.LABEL, Gap.HAIR)
        canvas.text(t("evening.cases.case", case=case + 1), title, theme.LABEL, theme.BRASS, "centre")
        _draw_verdict(canvas, centred_box(portrait.center, PORTRAIT), name, result)
        for seat, cell in zip(SEATS, columns(points, len(SEATS)), strict=True):
            emblem, figure = rows(cell, 2)
            gained = result.gains[seat].points
            draw_emblem(canvas, seat, centred_box(emblem.center, Icon.TINY))
            colour = theme.SEAT_COLOURS[seat] if gained else theme.DISABLED
            canvas.text(f"+{gained}" if gained else "–", figure, theme.BODY, colour, "centre")
        if turning:
            tag(canvas, (box.centerx, box.top - Gap.HAIR), t("evening.cases.turning_point"))


def _draw_verdict(canvas: Canvas, portrait: Box, name: Box, result: CaseResult) -> None:
    verdict, radius = result.verdict, portrait.w / 2
    murder = verdict is not None and not verdict.suicide
    canvas.disc(portrait.center, radius, theme.BRASS if murder else theme.GROOVE)
    canvas.disc(portrait.center, radius - Gap.HAIR, theme.INK)
    if verdict is None:
        canvas.icon("flag", centred_box(portrait.center, Icon.HUGE), theme.DISABLED)
        words = t("evening.cases.unfinished")
    else:
        draw_face(canvas, verdict.number, inset(portrait, Gap.TIGHT), 1 if murder else 0.4)
        words = card_text.name(verdict.number) if murder else t("common.suicide")
    canvas.text(words, name, theme.CAPTION, theme.IVORY if murder else theme.MUTED, "centre")
