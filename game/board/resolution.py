"""A resolution as something to watch: narrated step by step, with pause, step and skip."""

from typing import TYPE_CHECKING

import pygame

from engine import events as e
from engine.cards import COP, ENTERTAINER, MEDIUM, PROFESSOR
from game.board.board import BoardScene
from game.board.card_images import draw_face
from game.board.layout import Regions
from game.board.reel import Reel
from game.board.score_sheet import draw_score_sheet
from game.board.transport import draw_transport
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import ACTIVATORS
from game.ui.geometry import Box, around, columns, inset, split_left, split_top
from game.ui.widgets import tag
from game.words.i18n import t
from game.words.narration import narrate

if TYPE_CHECKING:
    from game.shell.app import App


class ResolutionScene(BoardScene):
    """A narrated reel with its transport. `first` is the step at which the resolution begins."""

    def __init__(self, app: "App", reel: Reel, first: int) -> None:
        super().__init__(app, reel)
        self.first = first

    def draw_actions(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def intercept(self, event: pygame.Event) -> bool:
        """A click or Enter that no button takes hurries the step under way."""
        if event.type == pygame.KEYDOWN:
            pressed, control = event.key in ACTIVATORS, self.controls.focused
        else:
            pressed, control = event.button == pygame.BUTTON_LEFT, self.controls.items.get(self.controls.hovered or "")
        if pressed and not (control and control.action) and not self.reel.finished:
            self.reel.hurry()
            self.hush.begin(event)
            return True
        # Drumming through the steps must not run on past the scores.
        return pressed and self.hush.swallows(event)

    def draw_strip(self, canvas: Canvas, box: Box) -> None:
        reel = self.reel
        reading = (self.controls.pointed or "").startswith("reference")
        if isinstance(reel.step.event, e.Scored | e.CaseEnded) and not reading:
            draw_score_sheet(canvas, box, reel.steps[self.first : reel.index + 1], self.names)
        else:
            super().draw_strip(canvas, box)

    def draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        self.draw_pile(canvas, regions)
        canvas.plate(regions.transport)
        if self.reel.paused and not self.reel.at_end:
            tag(canvas, regions.transport.midtop, t("table.paused"), theme.WARNING)
        top, transport = split_top(inset(regions.transport, 14, 12), 88, 10)
        self.draw_actions(canvas, top)
        draw_transport(canvas, transport, self.reel, self.first)

    @property
    def _counting(self) -> bool:
        """The verdict is on its way, and nothing may give it away yet."""
        return isinstance(self.reel.step.event, e.Verdict) and self.reel.settled.murderer is None

    def caption(self) -> str:
        if self._counting:
            return t("table.counting_bets" if MEDIUM in self.reel.view.fired else "table.counting")
        return super().caption()

    def featured_token(self) -> int | None:
        return None if self._counting else super().featured_token()

    def draw_progress(self, canvas: Canvas, box: Box) -> None:
        """The verdict; before it, the hidden effects that are still at work, or else how a resolution goes."""
        view = self.reel.settled
        lasting = [n for n in view.fired if n in (PROFESSOR, COP, MEDIUM) or (n == ENTERTAINER and view.charmed)]
        if self.summary() or not lasting:
            canvas.text(self.summary() or t("table.hint.resolution"), box, theme.BODY, theme.MUTED, "centre")
            return
        for number, cell in zip(lasting, columns(inset(box, 0, 8), max(2, len(lasting)), 8), strict=False):
            canvas.plate(cell, theme.TAG._replace(edge=theme.HIDDEN))
            portrait, words = split_left(inset(cell, 8, 4), 44, 8)
            draw_face(canvas, number, around(portrait.center, 44))
            canvas.text(t(f"table.in_force.{number}"), words, theme.SMALL, theme.HIDDEN)

    def summary(self) -> str:
        """The verdict once it has been given."""
        told = self.reel.steps[self.first : self.reel.index]
        return next((narrate(step, self.names) for step in told if isinstance(step.event, e.Verdict)), "")
