"""A finished case, move by move in both directions, through any seat's eyes."""

from functools import partial

import pygame

from engine import events as e
from engine.cards import HAND_TOKENS, SEATS
from engine.review import Casebook
from game.board.board import Board
from game.board.drawers import Drawers
from game.board.header import Header, Tool, language_tool, rulebook_tool
from game.board.layout import Regions
from game.board.log import draw_log
from game.board.parts import Cards, draw_caption
from game.board.pieces import draw_emblem
from game.board.reel import Reel
from game.board.score_sheet import draw_score_sheet
from game.board.stage import Marks
from game.play.worker import Worker
from game.screens.review.analysis import Analysis
from game.screens.review.comment import GRADE_COLOURS, GRADE_ICONS, comment, describe
from game.screens.review.panels import draw_chart, draw_costliest, draw_timeline
from game.shell import to
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, around, columns, inset, split_left, split_right, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button
from game.words.i18n import t


class ReviewScene(Scene):
    def __init__(
        self, host: Host, worker: Worker, casebook: Casebook, names: to.Naming, case: int, eyes: int | None
    ) -> None:
        """`eyes` None shows every card."""
        super().__init__(host)
        self._worker, self._casebook, self._names = worker, casebook, names
        self._analyses = {case: Analysis(casebook, case, worker)}
        self._story = ScrollList(from_end=True)
        self.case, self.eyes = case, eyes
        self.at = self.analysis.stops[0]
        self.board = Board(host, self.controls, Reel(self.analysis.steps(eyes)[: self.at + 1]), names)
        self._drawers = Drawers(self.prefs, own={"review": self._draw_findings})

    @property
    def analysis(self) -> Analysis:
        return self._analyses[self.case]

    # Moving about

    def go(self, step: int, *, animate: bool = False) -> None:
        self.board.reel = Reel(self.analysis.steps(self.eyes)[: step + 1], self.at if animate else None)
        self.at = step
        self._drawers.log.rest()
        self._story.rest()

    def _step(self, by: int) -> None:
        stops = self.analysis.stops
        self.go(stops[stops.index(self.at) + by], animate=by > 0)

    def _turn_case(self, by: int) -> None:
        self.case += by
        if self.case not in self._analyses:
            self._analyses[self.case] = Analysis(self._casebook, self.case, self._worker)
        self.go(self.analysis.stops[0])

    def _look_through(self, eyes: int | None) -> None:
        self.eyes = eyes
        self.go(self.at)

    def _what_if(self) -> None:
        """A moment of the resolution opens as the table stood when the case was closed."""
        view = self.analysis.steps(self.eyes)[min(self.at, self.analysis.closed)].view
        self.nav.go(to.WhatIf(view, self._names))

    def update(self, seconds: float) -> bool:
        return self.board.update(seconds) | self.analysis.update(self.eyes, self.at)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        which = t("review.which", case=self.case + 1, cases=len(self._casebook))
        tools = [rulebook_tool(self.host), language_tool(self.host), Tool("close", "cross", self.back, pygame.K_ESCAPE)]
        chosen = self._chosen_card()
        self.board.draw(
            canvas,
            header=Header(t("review.title"), tools, which),
            cards=Cards(marks=Marks({} if chosen is None else {chosen: theme.BRASS})),
            footer=self._draw_footer,
            drawers=self._drawers,
        )

    def _chosen_card(self) -> int | None:
        """The token that the decision on show was about: a card of the row, or else the mover's hand."""
        decision = self.analysis.decisions.get(self.at)
        if not (decision and self.board.reel.finished):
            return None
        return decision.move.target(decision.view.row) if decision.move.args else HAND_TOKENS[decision.view.seat]

    def _draw_findings(self, canvas: Canvas, box: Box) -> None:
        chart, costliest = split_top(box, box.h - 186, Gap.CLOSE)
        draw_chart(canvas, chart, self.analysis, self.eyes, self.at)
        draw_costliest(canvas, costliest, self.analysis, self.eyes, self.board.names, self.go)

    def _draw_strip(self, canvas: Canvas, box: Box) -> None:
        reel = self.board.reel
        if isinstance(reel.step.event, e.Scored | e.CaseEnded):
            draw_score_sheet(canvas, box, reel.steps[: reel.index + 1], self.board.names)
        elif reel.finished:
            self._draw_story(canvas, inset(box, Gap.WIDER, Gap.CLOSE))
        else:
            draw_caption(canvas, box, self.board.caption())

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        analysis, view = self.analysis, self.board.reel.view
        decision = analysis.decisions.get(self.at)
        if not decision:
            since = analysis.stops[analysis.stops.index(self.at) - 1] + 1
            draw_log(canvas, "story", box, self._story, self.board.reel.steps[since:], self.board.names, theme.SMALL)
            return
        title, body = split_top(box, 30, Gap.TIGHT)
        words = t("review.chose", name=self.board.names[view.seat], move=describe(view, decision.move))
        canvas.text(words, title, theme.SUBHEADING, theme.SEAT_COLOURS[view.seat])
        judgement, mark = analysis.judgements.get(self.at), analysis.grade(self.at)
        if judgement and mark:
            icon, body = split_left(body, 28, Gap.NORMAL)
            canvas.icon(GRADE_ICONS[mark], around(icon.center, 28), GRADE_COLOURS[mark])
            canvas.text(
                comment(view, decision, judgement, analysis.murderer, self.board.names[decision.view.seat]),
                body,
                theme.BODY,
            )
        else:
            key = "review.failed" if self.at in analysis.judgements else "review.working"
            canvas.text(t(key), body, theme.SMALL, theme.MUTED)

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        strip, foot = split_top(regions.lower, 134, Gap.SNUG)
        self._draw_strip(canvas, strip)
        if self.board.reel.view.removed:
            canvas.text(t("table.removed"), split_top(regions.pile, Line.SMALL)[0], theme.SMALL, theme.MUTED)
        else:
            canvas.text(t("review.legend"), regions.pile, theme.TINY, theme.MUTED)
        panel = split_left(split_left(foot, regions.footer.w)[0], regions.pile.w, Gap.NORMAL)[1]
        canvas.plate(panel)
        eyes, box = split_top(inset(panel, Gap.NORMAL, Gap.CLOSE), Button.SMALL, Gap.SNUG)
        timeline, buttons = split_top(box, Button.MAIN, Gap.SNUG)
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
        earlier, buttons = split_left(buttons, Button.NORMAL, Gap.SNUG)
        what_if, buttons = split_right(buttons, buttons.w / 4 + Gap.SECTION, Gap.WIDE)
        later, buttons = split_right(buttons, Button.NORMAL, Gap.SNUG)
        cells = (earlier, *columns(buttons, 2, Gap.SNUG), later, what_if)
        for (id, icon, action, blocked, key), cell in zip(entries, cells, strict=True):
            words, why_not = t(f"review.button.{id}"), t(f"review.blocked.{id}") if blocked else ""
            label, tip = ("", words) if cell in (earlier, later) else (words, "")
            button(
                canvas,
                id,
                cell,
                label,
                action,
                icon=icon,
                tip=tip,
                why_not=why_not,
                key=key,
                default=id == "step",
                repeats=id != "what_if",
                style=theme.SMALL,
            )

    def _draw_eyes(self, canvas: Canvas, box: Box) -> None:
        icon, box = split_left(box, Icon.BADGE, Gap.CLOSE)
        canvas.icon("eye", around(icon.center, Icon.NORMAL))
        everything, seats = split_right(box, 130, Gap.SNUG)
        for seat, cell in zip(SEATS, columns(seats, len(SEATS), Gap.SNUG), strict=True):
            choose, tip = partial(self._look_through, seat), t("review.through", name=self.board.names[seat])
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
            emblem, name = split_left(inset(cell, Gap.CLOSE, Gap.HAIR), 18, Gap.SNUG)
            draw_emblem(canvas, seat, around(emblem.center, 18))
            canvas.text(self.board.names[seat], name, theme.SMALL)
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
