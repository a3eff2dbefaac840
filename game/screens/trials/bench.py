"""A board with two moods: a position is set up at rest, and then its resolution is watched."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from engine import events as e
from engine.cards import ROW_TOKENS
from engine.options import NO_AIDS, hidden_effect_in_play
from engine.view import Step, View
from game.board.board import Tool
from game.board.layout import Regions
from game.board.reel import Reel
from game.board.reference import draw_dossier, draw_reference
from game.board.resolution import ResolutionScene
from game.board.stage import Marks
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, inset, split_left, split_right
from game.ui.widgets import button
from game.words.i18n import t
from game.words.narration import narrate

if TYPE_CHECKING:
    from game.shell.app import App


class TrialScene(ResolutionScene):
    """Subclasses draw the strip and the footer for setting up, and the actions beside the transport."""

    def __init__(self, app: "App", opening: Step) -> None:
        super().__init__(app, Reel([opening]), 0)
        self.selected: int | None = None  # a token

    def draw_setup(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def draw_setup_footer(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    @property
    def watching(self) -> bool:
        return len(self.reel.steps) > 1

    def show(self, opening: Step) -> None:
        self.reel = Reel([opening])

    def watch(self, steps: Sequence[Step]) -> None:
        self.reel = Reel(steps, 0, narrated=True)
        self.log.skipped = 0
        self.controls.focus(None)

    def stop_watching(self) -> None:
        self.show(self.reel.steps[0])
        self.controls.focus(None)

    def select(self, token: int) -> None:
        self.selected = token

    def back(self) -> None:
        if self.watching:
            self.stop_watching()
        else:
            self.app.pop()

    def tools(self) -> list[Tool]:
        # Esc leaves these boards, so they have no menu.
        return [tool for tool in super().tools() if tool.id != "menu"]

    def card_control(self, token: int, box: Box) -> Control:
        if self.watching:
            return Control(f"card.{token}", box)
        return Control(f"card.{token}", box, partial(self.select, token), keys=(pygame.K_a + token,))

    def marks(self) -> Marks:
        if self.watching:
            return Marks()
        lifts = {token: 0.25 * self.controls.warmth(f"card.{token}") for token in ROW_TOKENS if token != self.selected}
        return Marks(glows={} if self.selected is None else {self.selected: theme.BRASS}, lifts=lifts)

    def caption(self) -> str:
        return super().caption() or t("sandbox.before")

    def summary(self) -> str:
        """A reel may end on its verdict, with no scoring after it."""
        if isinstance(self.reel.step.event, e.Verdict) and self.reel.finished:
            return narrate(self.reel.step, self.names)
        return super().summary()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_selection(canvas)

    def draw_selection(self, canvas: Canvas) -> None:
        """The cards have brass edges of their own, so a glow alone is easy to miss."""
        if self.watching or self.selected is None:
            return
        box = Regions(canvas.area).stage.poses(self.reel.view)[self.selected].box
        canvas.outline(inset(box, -5), theme.BRASS, 3, 12)

    def draw_strip(self, canvas: Canvas, box: Box) -> None:
        if self.watching:
            super().draw_strip(canvas, box)
        else:
            self.draw_setup(canvas, box)

    def draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        if self.watching:
            super().draw_footer(canvas, regions)
        else:
            canvas.plate(regions.footer)
            self.draw_setup_footer(canvas, inset(regions.footer, 14, 12))

    def reference_view(self) -> View:
        """What the reference ticks off."""
        return self.reel.settled

    def draw_sidebar(self, canvas: Canvas, regions: Regions) -> None:
        """There is no notebook here, since it would write made-up cards down as seen."""
        view = self.reel.view
        canvas.plate(regions.reference)
        draw_reference(canvas, inset(regions.reference, 6, 8), self.reference_view())
        if self.watching:
            self.draw_case_log(canvas, regions.log)
            return
        canvas.plate(regions.log)
        # The strip is taken while setting up, so the dossier has the log's place. Only hidden effects matter now.
        kind, _, index = (self.controls.pointed or "").partition(".")
        token = int(index) if kind == "card" else self.selected
        number = int(index) if kind in ("reference", "pick") else None if token is None else view.numbers[token]
        box = inset(regions.log, 12, 8)
        if number:
            options = view.options | {NO_AIDS} if hidden_effect_in_play(view.options, number) else view.options
            draw_dossier(canvas, box, number, options)
        else:
            canvas.text(t("table.point_at_a_card"), box, theme.SMALL, theme.MUTED, "centre")

    def draw_ends(self, canvas: Canvas, box: Box, label: str, action: Action, why_not: str = "") -> Box:
        """Back on the left and the button that starts the resolution on the right. Returns the room between."""
        leave, box = split_left(box, 130, 10)
        go, box = split_right(box, 230, 10)
        button(canvas, "go", go, label, action, look="primary", icon="play", why_not=why_not, default=True)
        button(canvas, "back", leave, t("common.back"), self.app.pop, look="quiet", icon="arrow-left")
        return box

    def draw_again(self, canvas: Canvas, box: Box, label: str) -> None:
        """The resolution's progress, beside the way back to setting up."""
        place, words = split_right(box, 190, 14)
        event = self.reel.step.event
        if isinstance(event, e.CaseEnded):
            canvas.text(t("sandbox.would_end", verdict=self.summary(), end=narrate(self.reel.step, self.names)), words)
        else:
            self.draw_progress(canvas, words)
        done = self.reel.at_end
        button(canvas, "edit", inset(place, 0, 16), label, self.stop_watching, look="primary" if done else "normal")
