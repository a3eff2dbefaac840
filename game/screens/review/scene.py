"""A finished case, move by move in both directions, through any seat's eyes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from engine import events as e
from engine.cards import SEATS
from engine.review import Casebook
from game.board.board import BoardScene, Tool
from game.board.layout import Regions
from game.board.log import draw_log
from game.board.pieces import draw_emblem
from game.board.reel import Reel
from game.board.score_sheet import draw_score_sheet
from game.board.stage import Marks
from game.screens.review.analysis import Analysis
from game.screens.review.comment import GRADE_COLOURS, GRADE_ICONS, comment, describe
from game.screens.review.panels import draw_chart, draw_costliest, draw_timeline
from game.screens.trials.what_if import WhatIfScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, around, columns, inset, split_left, split_right, split_top
from game.ui.scroll_list import ScrollList
from game.ui.widgets import button
from game.words.i18n import t

if TYPE_CHECKING:
    from game.shell.app import App


class ReviewScene(BoardScene):
    TABS = ("review", "cards", "notebook")

    def __init__(
        self, app: "App", casebook: Casebook, names: Callable[[], Sequence[str]], case: int = 0, eyes: int | None = None
    ) -> None:
        """`eyes` None shows every card."""
        self._casebook, self._names = casebook, names
        self._analyses = {case: Analysis(casebook, case, app.worker)}
        self._story = ScrollList(from_end=True)
        self.case, self.eyes = case, eyes
        self.at = self.analysis.stops[0]
        super().__init__(app, Reel(self.analysis.steps(eyes)[: self.at + 1]))

    @property
    def names(self) -> Sequence[str]:
        return self._names()

    @property
    def analysis(self) -> Analysis:
        return self._analyses[self.case]

    def title(self) -> str:
        return t("review.title", case=self.case + 1, cases=len(self._casebook))

    def tools(self) -> list[Tool]:
        kept = [tool for tool in super().tools() if tool.id != "menu"]
        return [*kept, Tool("close", "cross", self.back, pygame.K_ESCAPE)]

    def back(self) -> None:
        self.app.pop()

    # Moving about

    def go(self, step: int, *, animate: bool = False) -> None:
        self.reel = Reel(self.analysis.steps(self.eyes)[: step + 1], self.at if animate else None)
        self.at = step
        self.log.skipped = self._story.skipped = 0

    def _step(self, by: int) -> None:
        stops = self.analysis.stops
        self.go(stops[stops.index(self.at) + by], animate=by > 0)

    def _turn_case(self, by: int) -> None:
        self.case += by
        if self.case not in self._analyses:
            self._analyses[self.case] = Analysis(self._casebook, self.case, self.app.worker)
        self.go(self.analysis.stops[0])

    def _look_through(self, eyes: int | None) -> None:
        self.eyes = eyes
        self.go(self.at)

    def _what_if(self) -> None:
        """A moment of the resolution opens as the table stood when the case was closed."""
        view = self.analysis.steps(self.eyes)[min(self.at, self.analysis.closed)].view
        self.app.push(WhatIfScene(self.app, view, self.names))

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.analysis.update(self.eyes, self.at)

    # Drawing

    def featured_token(self) -> int | None:
        decision = self.analysis.decisions.get(self.at)
        if not (decision and self.reel.finished):
            return super().featured_token()
        view = decision.view
        return decision.move.target(view.row) if decision.move.args else len(view.cards) + view.seat

    def marks(self) -> Marks:
        token = self.featured_token() if self.reel.finished and self.at in self.analysis.decisions else None
        return Marks({} if token is None else {token: theme.BRASS})

    def draw_page(self, canvas: Canvas, box: Box) -> None:
        if self.tab != "review":
            super().draw_page(canvas, box)
            return
        chart, costliest = split_top(box, box.h - 186, 8)
        draw_chart(canvas, chart, self.analysis, self.eyes, self.at)
        draw_costliest(canvas, costliest, self.analysis, self.eyes, self.names, self.go)

    def draw_strip(self, canvas: Canvas, box: Box) -> None:
        if isinstance(self.reel.step.event, e.Scored | e.CaseEnded):
            draw_score_sheet(canvas, box, self.reel.steps[: self.reel.index + 1], self.names)
        else:
            super().draw_strip(canvas, box)

    def draw_story(self, canvas: Canvas, box: Box) -> None:
        analysis, view = self.analysis, self.reel.view
        decision = analysis.decisions.get(self.at)
        if not self.reel.finished:
            super().draw_story(canvas, box)
            return
        if not decision:
            since = analysis.stops[analysis.stops.index(self.at) - 1] + 1
            draw_log(canvas, "story", box, self._story, self.reel.steps[since:], self.names, theme.SMALL)
            return
        title, body = split_top(box, 30, 4)
        words = t("review.chose", name=self.names[view.seat], move=describe(view, decision.move))
        canvas.text(words, title, theme.SUBHEADING, theme.SEAT_COLOURS[view.seat])
        judgement, mark = analysis.judgements.get(self.at), analysis.grade(self.at)
        if judgement and mark:
            icon, body = split_left(body, 28, 10)
            canvas.icon(GRADE_ICONS[mark], around(icon.center, 28), GRADE_COLOURS[mark])
            canvas.text(comment(view, decision, judgement, analysis.murderer), body, theme.SMALL)
        else:
            key = "review.failed" if self.at in analysis.judgements else "review.working"
            canvas.text(t(key), body, theme.SMALL, theme.MUTED)

    def draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        removed = bool(self.reel.view.removed)
        self.draw_pile(canvas, regions, label=removed)
        if not removed:
            canvas.text(t("review.legend"), inset(regions.pile, 16, 10), theme.SMALL, theme.MUTED)
        canvas.plate(regions.transport)
        eyes, box = split_top(inset(regions.transport, 12, 10), 38, 8)
        timeline, buttons = split_top(box, 54, 6)
        self._draw_eyes(canvas, eyes)
        draw_timeline(canvas, timeline, self.analysis, self.at, self.go)
        stops, last_case = self.analysis.stops, len(self._casebook) - 1
        entries: tuple[tuple[str, str, Action, bool, int], ...] = (
            ("earlier", "arrow-left", partial(self._turn_case, -1), self.case == 0, pygame.K_PAGEUP),
            ("back", "step-back", partial(self._step, -1), self.at == stops[0], pygame.K_z),
            ("step", "step", partial(self._step, 1), self.at == stops[-1], pygame.K_x),
            ("later", "arrow-right", partial(self._turn_case, 1), self.case == last_case, pygame.K_PAGEDOWN),
            ("what_if", "flask", self._what_if, False, pygame.K_i),
        )
        for (id, icon, action, blocked, key), cell in zip(entries, columns(buttons, len(entries), 6), strict=True):
            label, why_not = t(f"review.button.{id}"), t(f"review.blocked.{id}") if blocked else ""
            default, style = id == "step", theme.SMALL
            button(canvas, id, cell, label, action, icon=icon, why_not=why_not, key=key, default=default, style=style)

    def _draw_eyes(self, canvas: Canvas, box: Box) -> None:
        icon, box = split_left(box, 26, 8)
        canvas.icon("eye", around(icon.center, 24))
        everything, seats = split_right(box, 130, 6)
        for seat, cell in zip(SEATS, columns(seats, len(SEATS), 6), strict=True):
            choose, tip = partial(self._look_through, seat), t("review.through", name=self.names[seat])
            button(
                canvas,
                f"eyes.{seat}",
                cell,
                "",
                choose,
                look="quiet",
                chosen=seat == self.eyes,
                tip=tip,
                key=pygame.K_1 + seat,
            )
            emblem, name = split_left(inset(cell, 8, 2), 18, 6)
            draw_emblem(canvas, seat, around(emblem.center, 18))
            canvas.text(self.names[seat], name, theme.SMALL)
        label, choose = t("review.every_card"), partial(self._look_through, None)
        button(
            canvas,
            "eyes.all",
            everything,
            label,
            choose,
            look="quiet",
            chosen=self.eyes is None,
            key=pygame.K_0,
            style=theme.SMALL,
        )
