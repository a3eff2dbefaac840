"""The table during a case: puts the state of its flow on the board, and tells the flow what the players do."""

from collections.abc import Callable
from functools import partial

from engine.model.cards import Token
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
from game.match.turns import last_moves, last_secret
from game.match.worker import Worker
from game.progress.chapters import Chapter, place_of
from game.progress.teacher import Teacher
from game.screens.match.covering import Covering
from game.screens.match.hint import Adviser
from game.screens.match.speech import Speech
from game.screens.match.teaching import TeachingScene
from game.screens.match.turn import Turn
from game.screens.match.verdict import VerdictScene
from game.storage.settings import SPEEDS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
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
        self.speech = Speech(session, self.prefs, self.progress)
        self.drawers = Drawers(self.prefs, notes=session.notes)
        self.covering = Covering(self.flow, self._do, self.feedback)
        self.teacher = Teacher(self.progress, self.flow)
        self.adviser = Adviser()
        self.turn: Turn | None = None  # while the flow is `Choosing`
        self._worker = worker
        self._entered: FlowState | None = None

    # Following the flow

    def _follow(self) -> bool:
        """Returns whether the flow had moved on."""
        state, board = self.flow.state, self.board
        if state is self._entered:
            return False
        if isinstance(self._entered, Choosing | Looking):
            self.teacher.has_looked(board.playback.view)
        self._entered = state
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
            self.turn = Turn(self.host, self._worker, board, self._foresight, self.session, self.play, self.adviser)
            self.turn.move_input.peek = self.covering.peek_of(board.playback.view.seat)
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

    def _go_on(self) -> None:
        self._do(self.flow.go_on)

    def _next_case(self) -> None:
        self.flow.next_case()
        self.nav.back_to(self)

    def hurry(self) -> Action | None:
        if isinstance(self.flow.state, Hidden) and self.flow.cover.ready:
            return self.covering.remind
        return self._skip if isinstance(self.flow.state, Showing | BotThinking) else None

    def _skip(self) -> None:
        self.board.playback.skip()
        self.speech.dismiss()
        self.flow.hurry()

    def back(self) -> None:
        if self.covering.asking:
            self._go_on()
        else:
            self._open_menu()

    def _open_menu(self) -> None:
        self.nav.go(to.Pause(self.session))

    # Drawing

    def rules_in_force(self) -> Rules:
        return self.flow.steps[-1].view.rules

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
            seats=self.board.seats(lit, self.covering.peek_of),
            speech=self.speech.draw,
            footer=self._draw_footer,
            drawers=None if passing or isinstance(state, Hidden | Calling) else self.drawers,
            backdrop="curtain" if look_away else self.place.quiet_backdrop,
        )

    def _header(self) -> Header:
        menu = menu_tool(self._open_menu)
        tools = [rulebook_tool(self.host), menu._replace(key=None) if self.covering.asking else menu]
        view = self.board.playback.view
        tied = sum(seat.score >= view.rules.target for seat in view.seats) > 1
        case = t("table.decider") if tied else t("table.case", case=view.case)
        note = t("table.private") if self.flow.private else "" if self.turn else self.place.place_name
        return Header(case, tools, note, theme.MUTED)

    @property
    def place(self) -> Chapter:
        return place_of(self.session.chapter, self.flow.steps[-1].view)

    def _band(self) -> Band:
        playback, token = self.board.playback, self._just_inspected()
        if isinstance(event := playback.step.event, AidUsed):
            title = t("band.aid_of", name=self.board.names[playback.view.seat], card=card_text.mention(event.number))
            return Band(lambda: [about_aid(playback.view, event.number, title)])
        if token is not None:
            return Band(partial(self.board.about, token))
        band = self.turn.band() if self.turn else Band(track=True, track_until=self._unread_secret())
        if band.track and (hand := self.teacher.aid_to_explain()):
            return Band(lambda: [about_aid(playback.view, hand, t("teaching.your_aid"))])
        return band

    def _unread_secret(self) -> int | None:
        """Lighting the next seat meanwhile would invite the wrong player to uncover it."""
        return last_secret(self.flow.steps, self.session.holder) if self.session.shared else None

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
        if isinstance(self.flow.state, Hidden | Calling):
            self.covering.draw_covered(canvas, regions, self._last_turn(), self.board.seated)
        else:
            self._draw_seat(canvas, regions)
            if not (self.speech.remark or self.turn):
                draw_caption(canvas, regions.line, self._news())
        drafting = bool(self.turn and self.turn.move_input.draft.begun)
        self.covering.draw_buttons(canvas, regions, drafting=drafting)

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
