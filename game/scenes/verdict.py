"""The resolution, watched by everyone on the public view, and the scoring."""

from typing import TYPE_CHECKING

import pygame

from engine import events as e
from engine.cards import COP, ENTERTAINER, MEDIUM, PROFESSOR
from game.i18n import t
from game.narration import narrate
from game.scenes.board import BoardScene, Tool
from game.scenes.cover import CoverScene
from game.session import Session
from game.table.card_images import draw_face
from game.table.layout import Regions
from game.table.reel import Reel
from game.table.score_sheet import draw_score_sheet
from game.table.transport import draw_transport
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import ACTIVATORS, Action
from game.ui.geometry import Box, around, columns, inset, split_left, split_right, split_top
from game.ui.widgets import button, tag

if TYPE_CHECKING:
    from game.app import App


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
            return True
        return False

    def draw_strip(self, canvas: Canvas, box: Box) -> None:
        reel = self.reel
        reading = (self.controls.pointed or "").startswith("reference")
        if isinstance(reel.step.event, e.Scored | e.CaseEnded) and not reading:
            draw_score_sheet(canvas, box, reel.steps[self.first : reel.index + 1], self.names)
        else:
            super().draw_strip(canvas, box)

    def draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        canvas.plate(regions.pile, theme.WELL._replace(chamfer=12, edge=theme.DIM_BRASS))
        canvas.text(t("table.removed"), split_top(regions.stage.pile, 22)[0], theme.SMALL, theme.MUTED)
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


class VerdictScene(ResolutionScene):
    def __init__(self, app: "App", session: Session, next_case: Action, show_winner: Action) -> None:
        steps = session.steps()
        first = next(index for index, step in enumerate(steps) if isinstance(step.event, e.CaseClosed))
        super().__init__(app, Reel(steps, max(first, session.watched), narrated=True), first)
        self.reel.paused = session.watched > first
        if not self.reel.paused:
            self.reel.replay_step()
        self.session = session
        self._next_case, self._show_winner = next_case, show_winner

    @property
    def names(self) -> tuple[str, ...]:
        return self.session.names

    def title(self) -> str:
        return t("table.case_resolution", case=self.reel.view.case)

    def tools(self) -> list[Tool]:
        return [Tool("cover", "eye-off", self._cover, pygame.K_h), *super().tools()]

    def _cover(self) -> None:
        self.app.push(CoverScene(self.app, None, self.session.typed_names))

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.reel.index != self.session.watched:
            self.session.mark_watched(self.reel.index)
            if self.reel.at_end:
                self.controls.focus(None)
        return changed

    def draw_actions(self, canvas: Canvas, box: Box) -> None:
        event = self.reel.step.event
        if not isinstance(event, e.CaseEnded):
            self.draw_progress(canvas, box)
            return
        place, words = split_right(box, 200, 14)
        canvas.text(narrate(self.reel.step, self.names) if event.tied else self.summary(), words)
        won = event.winner is not None
        label, action = (
            t("table.see_winner" if won else "table.next_case"),
            self._show_winner if won else self._next_case,
        )
        button(canvas, "next", inset(place, 0, 14), label, action, look="primary", icon="arrow-right")
