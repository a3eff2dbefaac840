"""The resolution, watched by everyone on the public view, and the scoring."""

from typing import TYPE_CHECKING

import pygame

from engine import events as e
from game.board.board import Tool
from game.board.reel import Reel
from game.board.resolution import ResolutionScene
from game.play.session import Session
from game.screens.match.cover import CoverScene
from game.screens.review.scene import ReviewScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, split_right, split_top
from game.ui.widgets import button
from game.words.i18n import t
from game.words.narration import narrate

if TYPE_CHECKING:
    from game.shell.app import App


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
        self.app.push(CoverScene(self.app, None, lambda: self.names))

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
        onward, review = split_top(place, 48, 6)
        canvas.text(narrate(self.reel.step, self.names) if event.tied else self.summary(), words)
        won = event.winner is not None
        label, action = (
            t("table.see_winner" if won else "table.next_case"),
            self._show_winner if won else self._next_case,
        )
        button(canvas, "next", onward, label, action, look="primary", icon="arrow-right")
        label = t("review.open")
        button(
            canvas, "review", review, label, self._review, look="quiet", icon="chart", key=pygame.K_r, style=theme.SMALL
        )

    def _review(self) -> None:
        session = self.session
        casebook, eyes = session.casebook(), session.people[0] if len(session.people) == 1 else None
        self.app.push(ReviewScene(self.app, casebook, lambda: session.names, len(casebook) - 1, eyes))
