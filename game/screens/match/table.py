"""The table during a case: puts the state of its flow on the board, and tells the flow what the players do."""

from collections.abc import Callable
from functools import partial

import pygame

from engine.model.cards import Seat, Token
from engine.model.events import AidUsed, Inspected
from engine.model.moves import Move
from engine.model.rule_set import Rules
from game.app import to
from game.app.scene import Host, Scene
from game.board.band.about import about_aid
from game.board.board import Board
from game.board.drawers import Drawers
from game.board.header import Header, menu_tool, rulebook_tool
from game.board.layout import Regions
from game.board.move_controls import draw_hand, draw_main_button, draw_prompt
from game.board.parts import Band, draw_caption
from game.board.playback import Playback
from game.match.bot_turn import BotTurn
from game.match.flow import (
    BotThinking,
    Calling,
    CaseFlow,
    Choosing,
    FlowState,
    Hidden,
    Looking,
    Resolving,
    Showing,
)
from game.match.foresight import Foresight
from game.match.session import Session
from game.match.turns import last_moves, last_turn
from game.match.worker import Worker
from game.progress.chapters import Chapter, place_of
from game.progress.teacher import Teacher
from game.screens.match.hide_screen import draw_call, draw_hide_screen
from game.screens.match.speech import Speech
from game.screens.match.teaching import TeachingScene
from game.screens.match.turn import Turn
from game.screens.match.verdict import VerdictScene
from game.storage.settings import SPEEDS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import centred_box
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words import card_text
from game.words.i18n import sentences, t
from game.words.narration import narrate


class TableScene(Scene):
    def __init__(self, host: Host, worker: Worker, session: Session, *, fresh: bool) -> None:
        super().__init__(host)
        self.session = session
        self.flow = CaseFlow(session, partial(BotTurn, session, worker, self.feedback.notify), fresh=fresh)
        self.board = Board(
            host, self.controls, Playback(self.flow.steps), lambda: session.names, lambda: session.portraits
        )
        self.board.foresight = self._foresight = Foresight(worker, lambda: session.endings)
        self.speech = Speech(session, self.prefs)
        self.drawers = Drawers(self.prefs, notes=session.notes)
        self.teacher = Teacher(self.progress, self.flow)
        self.turn: Turn | None = None  # while the flow is `Choosing`
        self._worker = worker
        self._entered: FlowState | None = None
        self._reminded = False  # of how to uncover, on this hide-screen

    # Following the flow

    def _follow(self) -> bool:
        """Returns whether the flow had moved on."""
        state, board = self.flow.state, self.board
        if state is self._entered:
            return False
        if isinstance(self._entered, Choosing | Looking):
            self.teacher.has_looked(board.playback.view)
        self._entered, self._reminded = state, False
        self._end_turn()
        dealing = isinstance(state, Showing) and state.dealing
        if board.playback.view.viewer != self.flow.viewer or dealing:
            self._clear_for_new_viewer()
        steps = self.flow.steps[: state.start + 1] if isinstance(state, Calling) else self.flow.steps
        board.playback = Playback(steps, state.start if isinstance(state, Showing) else None)
        self.controls.focus(None)
        if dealing:
            board.playback.replay_step()
        elif isinstance(state, Choosing):
            self.speech.dismiss()
            self.turn = Turn(self.host, self._worker, board, self._foresight, self.session, self.play)
            self.turn.move_input.peek = self._peek_of(board.playback.view.seat)
        return True

    def _verdict(self) -> Scene:
        return VerdictScene(self.host, self.session, self._next_case, self.speech, self.place.quiet_backdrop)

    def _clear_for_new_viewer(self) -> None:
        """What was open was somebody else's."""
        self.drawers.close_unless_pinned()
        self.drawers.log.reset()
        self.controls.pressed = None
        self.feedback.notify("")
        if self.session.shared and self.flow.viewer is None and self.board.playback.view.viewer is not None:
            self.feedback.play("cover")  # tells those who looked away that they need not any more

    def _end_turn(self) -> None:
        if self.turn:
            self.turn.close()
        self.turn = None

    def revealed(self) -> None:
        self.speech.dismiss()
        self._follow()

    def interrupted(self) -> None:
        self.flow.refresh()
        self._do(self.flow.interrupt)

    def closed(self) -> None:
        self.flow.stop()
        self._end_turn()

    def update(self, seconds: float) -> bool:
        if self._teach():
            return True
        changed = self.flow.cover.update(seconds) | self.board.update(seconds)
        changed |= self.speech.update(seconds, self.board.playback)
        if self.turn:
            return self.turn.update() or changed
        if self.board.playback.finished and not self._waiting_for_a_remark:
            self.flow.shown()
            self.flow.wait(seconds * SPEEDS[self.prefs.settings.speed])
        changed |= self._follow()
        if isinstance(self.flow.state, Resolving):
            self.teacher.case_ended()
            self.nav.push(self._verdict())
        return self._teach() or changed

    def _teach(self) -> bool:
        """Returns whether there was anything to show."""
        if teaching := self.teacher.due():
            shown = partial(self.teacher.shown, teaching)
            self.nav.push(TeachingScene(self.host, self.session, teaching, self.place.quiet_backdrop, shown))
        return teaching is not None

    @property
    def _waiting_for_a_remark(self) -> bool:
        """A remark ends before a person is asked to move, so that it never adds to what they must read."""
        return bool(self.speech.remark) and isinstance(self.flow.state, Showing) and not self.session.bot_to_move

    # What the players do

    def _do(self, step: Callable[[], None]) -> None:
        step()
        self._follow()

    def play(self, move: Move) -> None:
        self._do(partial(self.flow.play, move))

    def _peek_of(self, seat: Seat) -> Action | None:
        """What a click on a seat's portrait does."""
        return partial(self._do, partial(self.flow.peek, seat)) if self.flow.may_peek(seat) else None

    def _press_v(self) -> None:
        flow, state = self.flow, self.flow.state
        if isinstance(state, Hidden) and flow.cover.ready and not flow.cover.tapped:
            self._do(partial(flow.peek, state.seat) if flow.cover.asks_first else flow.uncover)
        elif self.turn and self.turn.move_input.peek and not flow.cover.tapped:
            self.turn.move_input.peek()
        elif isinstance(state, Calling):
            self._tell(t("table.hidden.called"))
        else:
            flow.cover.tap()
            if flow.private:
                self._tell(t("table.hidden.uncovered"))
            elif not isinstance(state, Hidden):
                self._tell(t("table.hidden.too_soon"))

    def _tell(self, words: str) -> None:
        self.feedback.notify(words, self.controls.items["v"].box)

    def _go_on(self) -> None:
        self._do(self.flow.go_on)

    def _next_case(self) -> None:
        self.flow.next_case()
        self.nav.back_to(self)

    def hurry(self) -> Action | None:
        if isinstance(self.flow.state, Hidden) and self.flow.cover.ready:
            return self._tell_how_to_uncover
        return self._skip if isinstance(self.flow.state, Showing | BotThinking) else None

    def _tell_how_to_uncover(self) -> None:
        self._reminded = True

    def _skip(self) -> None:
        self.board.playback.skip()
        self.speech.dismiss()
        self.flow.hurry()

    def back(self) -> None:
        if self._asking:
            self._go_on()
        else:
            self._open_menu()

    def _open_menu(self) -> None:
        self.nav.go(to.Pause(self.session))

    # Drawing

    def rules_in_force(self) -> Rules:
        return self.flow.steps[-1].view.rules

    @property
    def _asking(self) -> bool:
        """Whether somebody has asked to look, and may think better of it."""
        return isinstance(self.flow.state, Hidden) and self.flow.state.why == "peek"

    def draw(self, canvas: Canvas) -> None:
        flow, state, session = self.flow, self.flow.state, self.session
        look_away = flow.private or (isinstance(state, Hidden) and state.others_watching)
        passing = session.shared and not session.one_screen and flow.viewer is None and not self.turn
        lit = state.seat if isinstance(state, Hidden) else flow.viewer if flow.private else None
        if lit is None and not isinstance(state, Calling):
            lit = self.board.playback.settled.to_move
        self.board.draw(
            canvas,
            header=self._header(),
            cards=self.turn.cards() if self.turn else None,
            band=self._band(),
            seats=self.board.seats(lit, self._peek_of),
            speech=self.speech.draw,
            footer=self._draw_footer,
            drawers=None if passing or isinstance(state, Hidden | Calling) else self.drawers,
            backdrop="curtain" if look_away else self.place.quiet_backdrop,
        )

    def _header(self) -> Header:
        menu = menu_tool(self._open_menu)
        tools = [rulebook_tool(self.host), menu._replace(key=None) if self._asking else menu]
        case = t("table.case", case=self.board.playback.view.case)
        note = t("table.private") if self.flow.private else "" if self.turn else self.place.place_name
        return Header(case, tools, note, theme.MUTED)

    @property
    def place(self) -> Chapter:
        return place_of(self.session.chapter, self.flow.steps[-1].view)

    def _band(self) -> Band:
        playback, token = self.board.playback, self._just_inspected()
        if isinstance(event := playback.step.event, AidUsed):
            title = t("band.aid_of", card=card_text.numbered(event.number))
            return Band(lambda: [about_aid(playback.view, event.number, title)])
        if token is not None:
            return Band(partial(self.board.about, token))
        band = self.turn.band() if self.turn else Band(track=True)
        if band.track and (hand := self.teacher.aid_to_explain()):
            return Band(lambda: [about_aid(playback.view, hand, t("teaching.your_aid"))])
        return band

    def _last_turn(self) -> str:
        moves = (narrate(step, self.board.names) for step in last_moves(self.flow.steps)[-3:])
        return self._notes() or sentences(*moves)

    def _notes(self) -> str:
        """A move that has just been taken back is told in its place."""
        seat = self.session.just_taken_back
        return "" if seat is None else t("evening.note.taken_back", name=self.board.names[seat])

    def _just_inspected(self) -> Token | None:
        if not isinstance(self.flow.state, Looking) or self.flow.viewer != self.session.holder:
            return None
        looks = [event for event, _ in last_moves(self.flow.steps) if isinstance(event, Inspected)]
        return looks[-1].token if looks and looks[-1].seat == self.flow.viewer else None

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        flow, state, board = self.flow, self.flow.state, self.board
        if isinstance(state, Hidden):
            uncover = partial(self._do, flow.uncover) if flow.cover.ready else None
            warning = t("table.hidden.too_soon") if flow.cover.tapped else t("table.hidden.how") * self._reminded
            draw_hide_screen(
                canvas, regions, state, self._last_turn(), board.seated, uncover, warning, key=not flow.cover.tapped
            )
        elif isinstance(state, Calling):
            mover = board.names[flow.steps[last_turn(flow.steps)].view.seat]
            story = self._last_turn() if state.start == len(flow.steps) - 1 else t("table.call.moved", name=mover)
            draw_call(canvas, regions, story, closed=self.session.resolving, show_all=partial(self._do, flow.show_all))
        else:
            self._draw_seat(canvas, regions)
            if not (self.speech.remark or self.turn):
                draw_caption(canvas, regions.line, self._news())
        self._draw_covering(canvas, regions)

    def _news(self) -> str:
        """What the track cannot show."""
        return self._last_turn() if isinstance(self.flow.state, Looking) else self._notes()

    def _draw_seat(self, canvas: Canvas, regions: Regions) -> None:
        """The viewer's hand, and what they can do."""
        state, view = self.flow.state, self.board.playback.view
        if self.turn:
            self.turn.draw(canvas, regions, self._news())
            return
        draw_hand(canvas, regions.hand, view)
        if not self.board.playback.finished:
            canvas.text(self.board.caption(), regions.prompt.union(regions.move_input), theme.LEAD)
        elif isinstance(state, Looking) and view.viewer is not None:
            has_read = view.viewer == self.session.holder
            why = "reveal" if not self.session.shared else "read" if has_read else "look"
            draw_prompt(canvas, regions.prompt, t(f"table.prompt.{why}", name=self.board.names[view.viewer]))
            draw_main_button(canvas, regions.main_button, "pass", t(f"table.done.{why}"), self._go_on)
        elif isinstance(state, BotThinking):
            thinking = t("bots.thinking", name=self.board.names[view.seat])
            draw_prompt(canvas, regions.prompt, thinking, theme.SEAT_COLOURS[view.seat])

    def _draw_covering(self, canvas: Canvas, regions: Regions) -> None:
        """Each of these keeps its own place, where no button that makes a move ever comes."""
        flow, small = self.flow, partial(button, canvas, style=theme.SMALL)
        if self.session.shared:
            # Every tap counts, however quick, while there is nothing for it to uncover.
            place, repeats = centred_box(regions.line.move(0, Gap.CLOSE).midbottom, 0), flow.cover.tapped
            canvas.controls.add(
                Control("v", place, self._press_v, keys=(pygame.K_v,), repeats=repeats, focusable=False)
            )
        if flow.private:
            cover = partial(self._do, flow.cover_up)
            small("cover", regions.cover_button, t("table.cover"), cover, icon="eye-off", key=pygame.K_h)
        elif self._asking:
            small("back", regions.cover_button, t("table.not_now"), self.back, icon="arrow-left", look="quiet")
        elif self.turn and (peek := self.turn.move_input.peek):
            label = t("table.peek", name=self.board.names[self.board.playback.view.seat])
            small("peek", regions.cover_button, label, peek, icon="eye", key=pygame.K_v)
        drafting = self.turn and self.turn.move_input.draft.begun
        if (seat := flow.may_take_back) is not None and not (self._asking or drafting):
            undo, tip = partial(self._do, flow.take_back), t("table.take_back_whose", name=self.board.names[seat])
            place, label = regions.take_back_button, t("table.take_back")
            small("take_back", place, label, undo, icon="step-back", look="quiet", tip=tip, key=pygame.K_z)
