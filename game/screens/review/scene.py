"""A finished case, move by move in both directions, as any seat saw it."""

from functools import partial

import pygame

from engine.model import events as e
from engine.model.cards import HAND_TOKENS, Seat, Token
from engine.model.rule_set import Rules
from engine.review import Decision
from game.app import to
from game.app.scene import Host, Scene
from game.board.board import Board
from game.board.drawers import Drawers
from game.board.header import Header, Tool, language_tool, rulebook_tool
from game.board.layout import Regions
from game.board.log import draw_log
from game.board.marks import Marks
from game.board.parts import Band, Cards, draw_caption
from game.board.playback import Playback
from game.board.score_sheet import draw_score_sheet
from game.match.foresight import Foresight
from game.match.results.archive import Archive
from game.match.retry import Retry
from game.match.worker import Worker
from game.screens.review.analysis import Analysis
from game.screens.review.comment import GRADE_COLOURS, GRADE_ICONS, comment, describe
from game.screens.review.panels import draw_chart, draw_costliest, draw_timeline, draw_viewer_choice
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, inset, split_left, split_right, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button
from game.words.i18n import t

TIMELINE_HEIGHT = 50
TRY_WIDTH = 250
STEP_WIDTH = 110
VIEWERS_WIDTH = 640


class ReviewScene(Scene):
    def __init__(self, host: Host, worker: Worker, archive: Archive, case: int) -> None:
        super().__init__(host)
        self._worker, self._archive = worker, archive
        self._analyses = {case: Analysis(archive.casebook, case, worker)}
        self._story = ScrollList(from_end=True)
        self.case = case
        self.viewer: Seat | None = archive.most_concerned(case)  # None shows every card
        self.at = self._first_decision()
        self.board = Board(
            host,
            self.controls,
            Playback(self.analysis.steps(self.viewer)[: self.at + 1]),
            archive.names,
            archive.portraits,
        )
        self.board.foresight = Foresight(worker)
        self._drawers = Drawers(self.prefs, own={"review": self._draw_findings})

    @property
    def analysis(self) -> Analysis:
        return self._analyses[self.case]

    # Moving about

    def go(self, step: int, *, animate: bool = False) -> None:
        self.board.playback = Playback(self.analysis.steps(self.viewer)[: step + 1], self.at if animate else None)
        self.at = step
        self._drawers.log.reset()
        self._story.reset()

    def _first_decision(self) -> int:
        """The viewer's, or anyone's if every card shows."""
        decisions = self.analysis.decisions
        return next(step for step in decisions if self.viewer in (None, decisions[step].view.seat))

    def _step(self, by: int) -> None:
        stops = self.analysis.stops
        self.go(stops[stops.index(self.at) + by], animate=by > 0)

    def _change_case(self, by: int) -> None:
        self.case += by
        if self.case not in self._analyses:
            self._analyses[self.case] = Analysis(self._archive.casebook, self.case, self._worker)
        self.go(self._first_decision())

    def _set_viewer(self, viewer: Seat | None) -> None:
        self.viewer = viewer
        self.go(self.at)

    def _what_if(self) -> None:
        """A moment of the resolution opens as the table stood when the case was closed."""
        view = self.analysis.steps(self.viewer)[min(self.at, self.analysis.closed)].view
        self.nav.go(to.WhatIf(view, self._archive.names, self._archive.portraits))

    def _try_again(self) -> None:
        self.nav.go(to.TryAgain(Retry(self._archive, self.case, self.at)))

    def update(self, seconds: float) -> bool:
        return self.board.update(seconds) | self.analysis.update(self.viewer, self.at)

    # Drawing

    def rules_in_force(self) -> Rules:
        return self.board.playback.view.rules

    def draw(self, canvas: Canvas) -> None:
        which = t("review.which", case=self.case + 1, cases=len(self._archive.casebook))
        share = Tool("share", "share", partial(self.nav.go, to.Share(self._archive, self.case)))
        tools = [rulebook_tool(self.host), language_tool(self.host), Tool("close", "cross", self.back, pygame.K_ESCAPE)]
        chosen = self._chosen_card()
        self.board.draw(
            canvas,
            header=Header(t("review.title"), [share, *tools], which),
            cards=Cards(marks=Marks({} if chosen is None else {chosen: theme.BRASS})),
            footer=self._draw_footer,
            band=Band(place=lambda regions: self._divide(regions)[2]),
            drawers=self._drawers,
        )

    def _chosen_card(self) -> Token | None:
        """What the decision on show was about: a card of the row, or else the mover's hand."""
        decision = self.analysis.decisions.get(self.at)
        if not (decision and self.board.playback.finished):
            return None
        return decision.move.target(decision.view.row) if decision.move.args else HAND_TOKENS[decision.view.seat]

    def _draw_findings(self, canvas: Canvas, box: Box) -> None:
        chart, costliest = split_top(box, box.h - 186, Gap.CLOSE)
        draw_chart(canvas, chart, self.analysis, self.viewer, self.at, self.board.names)
        draw_costliest(canvas, costliest, self.analysis, self.viewer, self.board.names, self.go)

    def _divide(self, regions: Regions) -> tuple[Box, Box, Box]:
        """The timeline, the buttons and the story."""
        whole = regions.lower if self._drawers.open else split_left(regions.lower, regions.footer.w)[0]
        timeline, rest = split_top(whole, TIMELINE_HEIGHT, Gap.TIGHT)
        return timeline, *split_top(rest, Button.SMALL, Gap.ROOMY)

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        timeline, buttons, story = self._divide(regions)
        draw_timeline(canvas, self._draw_case_arrows(canvas, timeline), self.analysis, self.viewer, self.at, self.go)
        self._draw_buttons(canvas, buttons)
        playback = self.board.playback
        if self.at > self.analysis.closed:  # the pile of removed cards needs its corner
            story = split_left(story, regions.pile.w, Gap.NORMAL)[1]
        if playback.view.removed:
            canvas.text(t("resolution.removed"), split_top(regions.pile, Line.SMALL)[0], theme.SMALL, theme.MUTED)
        self._draw_story(canvas, story)

    def _draw_case_arrows(self, canvas: Canvas, box: Box) -> Box:
        """At the ends of the timeline, if there are other cases. Returns the room between."""
        if (last := len(self._archive.casebook) - 1) == 0:
            return box
        earlier, box = split_left(box, Button.SMALL, Gap.CLOSE)
        later, box = split_right(box, Button.SMALL, Gap.CLOSE)
        for id, cell, icon, by, blocked, key in (
            ("earlier", earlier, "arrow-left", -1, self.case == 0, pygame.K_PAGEUP),
            ("later", later, "arrow-right", 1, self.case == last, pygame.K_PAGEDOWN),
        ):
            _stepper(canvas, id, split_top(cell, Button.SMALL)[0], icon, partial(self._change_case, by), blocked, key)
        return box

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        stops = self.analysis.stops
        step, box = split_right(box, STEP_WIDTH, Gap.SNUG)
        back, box = split_right(box, Button.SMALL, Gap.SNUG)
        what_if, viewer = split_right(box, Button.SMALL, Gap.SECTION)
        draw_viewer_choice(
            canvas, split_left(viewer, min(viewer.w, VIEWERS_WIDTH))[0], self.viewer, self.board.names, self._set_viewer
        )
        tip = t("review.button.what_if")
        button(canvas, "what_if", what_if, "", self._what_if, icon="flask", look="quiet", tip=tip, key=pygame.K_i)
        _stepper(canvas, "back", back, "step-back", partial(self._step, -1), self.at == stops[0], pygame.K_z)
        _stepper(canvas, "step", step, "step", partial(self._step, 1), self.at == stops[-1], pygame.K_x)

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        playback, stops = self.board.playback, self.analysis.stops
        if isinstance(playback.step.event, e.Scored | e.CaseEnded):
            draw_score_sheet(canvas, box, playback.steps[: playback.index + 1], self.board.names)
            return
        canvas.plate(box)
        box = inset(box, Gap.SECTION, Gap.ROOMY)
        if not playback.finished:
            draw_caption(canvas, box, self.board.caption())
        elif decision := self.analysis.decisions.get(self.at):
            self._draw_decision(canvas, box, decision)
        else:
            since = stops[stops.index(self.at) - 1] + 1
            draw_log(canvas, "story", box, self._story, playback.steps[since:], self.board.names, theme.BODY)

    def _draw_decision(self, canvas: Canvas, box: Box, decision: Decision) -> None:
        analysis, view = self.analysis, self.board.playback.view
        title, body = split_top(box, Button.NORMAL, Gap.CLOSE)
        if view.seat in self._archive.people:
            cell, title = split_right(title, TRY_WIDTH, Gap.WIDE)
            label, tip = t("retry.open"), t("retry.open_note")
            button(canvas, "try_again", cell, label, self._try_again, icon="shuffle", tip=tip, key=pygame.K_t)
        words = t("review.chose", name=self.board.names[view.seat], move=describe(view, decision.move))
        canvas.text(words, title, theme.PROMPT, theme.SEAT_COLOURS[view.seat])
        judgement, mark = analysis.judgements.get(self.at), analysis.grade(self.at)
        if judgement and mark:
            icon, body = split_left(body, Icon.BADGE, Gap.NORMAL)
            canvas.icon(GRADE_ICONS[mark], split_top(icon, Icon.BADGE)[0], GRADE_COLOURS[mark])
            words = comment(view, decision, judgement, analysis.murderer, self.board.names[view.seat])
            canvas.text(words, body, theme.LARGE, vertical="top")
        else:
            key = "review.failed" if self.at in analysis.judgements else "review.working"
            canvas.text(t(key), body, theme.LARGE, theme.MUTED, vertical="top")


def _stepper(canvas: Canvas, id: str, box: Box, icon: str, action: Action, blocked: bool, key: int) -> None:
    """Only the step forward, which is what Enter does, has its word on it."""
    words, why_not = t(f"review.button.{id}"), t(f"review.blocked.{id}") if blocked else ""
    main = id == "step"
    button(
        canvas,
        id,
        box,
        words if main else "",
        action,
        icon=icon,
        look="normal" if main else "quiet",
        tip=words,
        why_not=why_not,
        key=key,
        default=main,
        repeats=True,
    )
