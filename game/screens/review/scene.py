"""A finished case: why it ended as it did, the decision that mattered most, and every move in both directions."""

from functools import partial

import pygame

from engine.model.cards import HAND_TOKENS, Seat, Token
from engine.model.rule_set import Rules
from engine.review import Decision
from game.app import to
from game.app.scene import Host, Scene
from game.board.band.reason import reason_panels
from game.board.board import Board
from game.board.drawers import Drawers
from game.board.header import Header, Tool, language_tool, rulebook_tool
from game.board.layout import Regions
from game.board.log import draw_log
from game.board.marks import Marks
from game.board.move_controls import draw_hand
from game.board.parts import Band, Cards
from game.board.playback import Playback
from game.board.score_sheet import draw_score_sheet
from game.board.why_panel import draw_why
from game.match.foresight import Foresight
from game.match.results.archive import Archive
from game.match.retry import Retry
from game.match.worker import Worker
from game.screens.review.analysis import Analysis
from game.screens.review.buttons import draw_stepper, draw_viewer_choice
from game.screens.review.seating import Seating
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, rows, split_left, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import ButtonLook, button
from game.words.advice_text import ReasonText, move_text
from game.words.i18n import sentences, t
from game.words.review_text import fault_text, reason_title, worth_text
from game.words.why_text import why_lines


class ReviewScene(Scene):
    def __init__(self, host: Host, worker: Worker, archive: Archive, case: int) -> None:
        super().__init__(host)
        self._worker, self._archive = worker, archive
        self._analyses: dict[int, Analysis] = {}
        self._story = ScrollList(from_end=True)
        self._explaining = False  # the band shows the reason, in place of the track
        self.case = case
        self.viewer: Seat | None = archive.most_concerned(case)  # None shows every card
        self.at = self.analysis.end
        self.board = Board(
            host,
            self.controls,
            Playback(self.analysis.steps(self.viewer)),
            lambda: self._seating.names(self._moment),
            lambda: self._seating.portraits(self._moment),
        )
        self.board.foresight = Foresight(worker)
        self._drawers = Drawers(self.prefs, notes=lambda: self._seating.notes())
        self._drawers.remembers_pin = False

    @property
    def analysis(self) -> Analysis:
        if self.case not in self._analyses:
            self._analyses[self.case] = Analysis(self._archive.casebook, self.case, self._worker)
        return self._analyses[self.case]

    @property
    def _seating(self) -> Seating:
        return Seating(self._archive.saved, self.case + 1)

    @property
    def _moment(self) -> int:
        """A seat that changed hands while its decision was awaited belongs to whoever then made it."""
        return self.at + (self.at in self.analysis.decisions)

    @property
    def _seat(self) -> Seat:
        """Whose decision is offered."""
        return self._archive.most_concerned(self.case) if self.viewer is None else self.viewer

    @property
    def decision(self) -> Decision | None:
        """The one on show, or at the end the one that is offered."""
        analysis = self.analysis
        return analysis.mattered_most(self._seat) if self.at == analysis.end else analysis.decisions.get(self.at)

    # Moving about

    def go(self, step: int, *, animate: bool = False) -> None:
        self.board.playback = Playback(self.analysis.steps(self.viewer)[: step + 1], self.at if animate else None)
        self.at, self._explaining = step, False
        self._drawers.log.reset()
        self._story.reset()

    def _step(self, by: int) -> None:
        stops = self.analysis.stops
        self.go(stops[stops.index(self.at) + by], animate=by > 0)

    def _change_case(self, by: int) -> None:
        self.case += by
        self.go(self.analysis.end)

    def _set_viewer(self, viewer: Seat | None) -> None:
        self.viewer = viewer
        self.go(self.at)

    def _explain(self, decision: Decision) -> None:
        """A reason rests on what the mover had seen, so the table is then seen through the mover's eyes."""
        explaining = not self._explaining
        if self.viewer is not None:
            self.viewer = decision.view.seat
        self.go(decision.step)
        self._explaining = explaining

    def _what_if(self) -> None:
        """A moment of the resolution opens as the table stood when the case was closed."""
        view, board = self.analysis.steps(self.viewer)[min(self.at, self.analysis.closed)].view, self.board
        self.nav.go(to.WhatIf(view, lambda: board.names, lambda: board.portraits))

    def _try_again(self, decision: Decision) -> None:
        self.nav.go(to.TryAgain(Retry(self._archive, self.case, decision)))

    def update(self, seconds: float) -> bool:
        return self.board.update(seconds) | self.analysis.update(self._seat, self.at)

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
            band=self._band(),
            drawers=self._drawers,
        )
        # A turn of the track leads to its first decision.
        for step, decision in reversed(self.analysis.decisions.items()):
            if turn := canvas.controls.items.get(f"turn.{decision.view.round}.{decision.view.seat}"):
                turn.action = partial(self.go, step)

    def _chosen_card(self) -> Token | None:
        """What the move that is spoken of was about: a card of the row, or else the mover's hand."""
        decision, judgement = self.analysis.decisions.get(self.at), self.analysis.judgement(self.at)
        if not (decision and self.board.playback.finished):
            return None
        move = judgement.advice.move if judgement and self._explaining else decision.move
        return move.target(decision.view.row) if move.args else HAND_TOKENS[decision.view.seat]

    def _band(self) -> Band:
        analysis = self.analysis
        if self._explaining and (judgement := analysis.judgement(self.at)):
            decision = analysis.decisions[self.at]
            text = ReasonText(decision.view, judgement.advice, self.board.names, by_name=True)
            return Band(partial(reason_panels, reason_title(decision, judgement), text))
        if analysis.closed < self.at < analysis.end - 1:
            return Band(lambda: [self._draw_story])
        return Band(track=self.at <= analysis.closed)

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        """What has happened since the stop before."""
        playback, stops = self.board.playback, self.analysis.stops
        steps = playback.steps[stops[stops.index(self.at) - 1] + 1 : playback.told + 1]
        draw_log(canvas, "story", box, self._story, steps, self.board.names, theme.BODY)

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        analysis, playback, names = self.analysis, self.board.playback, self.board.names
        if self.at == analysis.end:
            draw_why(canvas, regions.band, why_lines(self.analysis.why, names))
        elif self.at == analysis.end - 1:
            draw_score_sheet(canvas, regions.band, playback.steps[: playback.index + 1], names)
        elif self.at <= analysis.closed:
            draw_hand(canvas, regions.hand, playback.view)
        if playback.view.removed:
            canvas.text(t("resolution.removed"), split_top(regions.pile, Line.SMALL)[0], theme.SMALL, theme.MUTED)
        # The pile of removed cards needs its corner.
        prompt, buttons = (
            split_left(box, regions.pile.right - box.x, Gap.CLOSE)[1] for box in (regions.prompt, regions.move_input)
        )
        self._draw_prompt(canvas, prompt)
        steppers, offers = split_left(buttons, 4 * (Button.SMALL + Gap.TIGHT), Gap.NORMAL)
        self._draw_offers(canvas, offers)
        self._draw_steppers(canvas, centred_box(steppers.center, steppers.w, Button.NORMAL))
        draw_viewer_choice(canvas, regions.line, self.viewer, names, self._set_viewer)
        self._draw_case_arrows(canvas, split_top(regions.take_back_button, Button.SMALL)[0])
        cell, tip = regions.tools[0], t("review.button.what_if")
        button(canvas, "what_if", cell, "", self._what_if, icon="flask", look="quiet", tip=tip, key=pygame.K_i)

    def _draw_prompt(self, canvas: Canvas, box: Box) -> None:
        analysis, decision = self.analysis, self.decision
        if not self.board.playback.finished:
            canvas.text(self.board.caption() if self.at <= analysis.closed else "", box, theme.LARGE)
        elif decision:
            view, judgement = decision.view, analysis.judgement(decision.step)
            name, did = self._seating.names(decision.step + 1)[view.seat], move_text(view, decision.move, "did")
            fault, worth = (fault_text(decision, judgement), worth_text(decision, judgement)) if judgement else ("", "")
            first, second = rows(box.move(0, -Gap.HAIR), 2)
            if self.at == analysis.end:  # why leaves the foot of the band free
                decided = t("review.decided") if decision.step == analysis.deciding else ""
                done = t("review.key_decision", name=name, did=did, round=view.round)
                worth = sentences(fault or decided, worth)
                first, second = first.move(0, -Line.LARGE), box.move(0, -Gap.ROOMY)
            else:
                done = sentences(t("review.did", name=name, did=did), fault)
            canvas.text(done, first, theme.BODY, theme.SEAT_COLOURS[view.seat])
            canvas.text(worth, second, theme.BODY, vertical="top")
        elif self.at == analysis.end:
            key = "review.failed" if analysis.failed(analysis.decisions) else "review.working"
            canvas.text(t(key), box, theme.LARGE, theme.MUTED)

    def _draw_offers(self, canvas: Canvas, box: Box) -> None:
        if not (decision := self.decision):
            return
        analysis, (why, again) = self.analysis, columns(box, 2, Gap.CLOSE)
        judgement, at_end = analysis.judgement(decision.step), self.at == analysis.end
        if decision.view.seat in self._archive.people:
            label, tip, action = t("retry.open"), t("retry.open_note"), partial(self._try_again, decision)
            look: ButtonLook = "primary" if at_end or self._explaining else "normal"
            button(canvas, "try_again", again, label, action, icon="shuffle", look=look, tip=tip, key=pygame.K_t)
        kind = "turns" if self._explaining else "stronger" if judgement and judgement.marked else "why"
        why_not = "" if judgement else t("review.failed" if analysis.failed([decision.step]) else "review.working")
        label, action = t(f"review.button.{kind}"), partial(self._explain, decision)
        button(canvas, "reason", why, label, action, why_not=why_not, key=pygame.K_w)

    def _draw_steppers(self, canvas: Canvas, box: Box) -> None:
        first, *_, last = self.analysis.stops
        start, back, step, end = columns(box, 4, Gap.TIGHT)
        draw_stepper(canvas, "start", start, partial(self.go, first), blocked=self.at == first)
        draw_stepper(canvas, "back", back, partial(self._step, -1), blocked=self.at == first)
        goes_on = self.at != last and not self._explaining
        draw_stepper(canvas, "step", step, partial(self._step, 1), blocked=self.at == last, default=goes_on)
        draw_stepper(canvas, "end", end, partial(self.go, last), blocked=self.at == last)

    def _draw_case_arrows(self, canvas: Canvas, box: Box) -> None:
        if last := len(self._archive.casebook) - 1:
            earlier, later = columns(box, 2, Gap.SNUG)
            draw_stepper(canvas, "earlier", earlier, partial(self._change_case, -1), blocked=self.case == 0)
            draw_stepper(canvas, "later", later, partial(self._change_case, 1), blocked=self.case == last)
