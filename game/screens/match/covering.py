"""The table's controls for covering and uncovering: V, the hide-screen, the call to look, and taking a move back."""

from collections.abc import Callable
from functools import partial

import pygame

from engine.model.cards import Seat
from game.app.feedback import Feedback
from game.board.layout import Regions
from game.board.seats import Seated
from game.match.flow import Calling, CaseFlow, Choosing, FlowState, Hidden
from game.match.turns import last_turn
from game.screens.match.hide_screen import draw_call, draw_hide_screen
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, centred_box
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t


class Covering:
    def __init__(self, flow: CaseFlow, do: Callable[[Callable[[], None]], None], feedback: Feedback) -> None:
        """`do` takes a step of the flow, and has the table follow it."""
        self._flow, self._do, self._feedback = flow, do, feedback
        self._reminded_on: FlowState | None = None

    @property
    def asking(self) -> bool:
        """Whether somebody has asked to look, and may think better of it."""
        return isinstance(self._flow.state, Hidden) and self._flow.state.why == "peek"

    def peek_of(self, seat: Seat) -> Action | None:
        """What a click on a seat's portrait does."""
        return partial(self._do, partial(self._flow.peek, seat)) if self._flow.may_peek(seat) else None

    def remind(self) -> None:
        """Has this hide-screen say how it is uncovered."""
        self._reminded_on = self._flow.state

    @property
    def _movers_peek(self) -> Action | None:
        """While a move is being chosen on the public table."""
        mover = self._flow.session.to_move
        return self.peek_of(mover) if mover is not None and isinstance(self._flow.state, Choosing) else None

    def _press_v(self, beside: Box) -> None:
        flow, state, cover = self._flow, self._flow.state, self._flow.cover
        if isinstance(state, Hidden) and cover.ready and not cover.tapped:
            self._do(partial(flow.peek, state.seat) if cover.asks_first else flow.uncover)
        elif (peek := self._movers_peek) and not cover.tapped:
            peek()
        elif isinstance(state, Calling):
            self._feedback.notify(t("table.hidden.called"), beside)
        else:
            cover.tap()
            if not isinstance(state, Hidden):  # which says so itself
                self._feedback.notify(t("table.hidden.uncovered" if flow.private else "table.hidden.too_soon"), beside)

    def draw_covered(self, canvas: Canvas, regions: Regions, story: str, seated: Seated) -> None:
        """For a flow that is `Hidden` or `Calling`. `story` tells the last turn."""
        flow, state, cover = self._flow, self._flow.state, self._flow.cover
        if isinstance(state, Hidden):
            uncover = partial(self._do, flow.uncover) if cover.ready else None
            reminder = t("table.hidden.how") if self._reminded_on is state else ""
            warning = t("table.hidden.not_yet", name=seated.names[state.seat]) if cover.tapped else reminder
            draw_hide_screen(canvas, regions, state, story, seated, uncover, warning, key=not cover.tapped)
        elif isinstance(state, Calling):
            if state.start < len(flow.steps) - 1:
                story = t("table.call.moved", name=seated.names[flow.steps[last_turn(flow.steps)].view.seat])
            draw_call(canvas, regions, story, closed=flow.session.resolving, show_all=partial(self._do, flow.show_all))

    def draw_buttons(self, canvas: Canvas, regions: Regions, *, drafting: bool) -> None:
        """Each keeps its own place, where no button that makes a move ever comes."""
        flow, session, small = self._flow, self._flow.session, partial(button, canvas, style=theme.SMALL)
        if session.shared:
            # Every tap counts, however quick, while there is nothing for it to uncover.
            place = centred_box(regions.line.move(0, Gap.CLOSE).midbottom, 0)
            press, repeats = partial(self._press_v, place), flow.cover.tapped
            canvas.controls.add(Control("v", place, press, keys=(pygame.K_v,), repeats=repeats, focusable=False))
        if flow.private:
            cover = partial(self._do, flow.cover_up)
            label = t("app.with_key", tip=t("table.cover"), key="H")
            small("cover", regions.cover_button, label, cover, icon="eye-off", key=pygame.K_h)
        elif self.asking:
            not_now = partial(self._do, flow.go_on)
            small("back", regions.cover_button, t("table.not_now"), not_now, icon="arrow-left", look="quiet")
        elif peek := self._movers_peek:
            label = t("table.peek", name=session.names[flow.steps[-1].view.seat])
            small("peek", regions.cover_button, label, peek, icon="eye", key=pygame.K_v)
        if (seat := flow.may_take_back) is not None and not (self.asking or drafting):
            undo, tip = partial(self._do, flow.take_back), t("table.take_back_whose", name=session.names[seat])
            place, label = regions.take_back_button, t("table.take_back")
            small("take_back", place, label, undo, icon="step-back", look="quiet", tip=tip, key=pygame.K_z)
