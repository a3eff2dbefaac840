"""The table during a case: puts the state of its flow on the board, and tells the flow what the players do."""

from functools import partial

import pygame

from engine.events import Inspected
from engine.moves import Move
from engine.rule_set import Rules
from game.board.board import Board
from game.board.console_parts import draw_hand, draw_main_button, draw_prompt
from game.board.drawers import Drawers
from game.board.header import Header, Tool, case_header, cover_tool, menu_tool, rulebook_tool
from game.board.layout import Regions
from game.board.parts import Cards, draw_caption
from game.board.reel import Reel
from game.play.bot_turn import BotTurn
from game.play.flow import BotThinking, CaseFlow, Choosing, FlowState, Hidden, Lingering, Resolving, Showing
from game.play.session import Session
from game.play.turns import last_move_in_brief, last_moves
from game.play.worker import Worker
from game.saves.settings import SPEEDS
from game.screens.match.cover import HandOverScene, peek_curtain
from game.screens.match.speech import Speech
from game.screens.match.turn import Turn
from game.screens.match.verdict import VerdictScene
from game.shell import to
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.widgets import button
from game.words.i18n import sentences, t
from game.words.narration import narrate


class TableScene(Scene):
    def __init__(self, host: Host, worker: Worker, session: Session, *, fresh: bool) -> None:
        super().__init__(host)
        self.session = session
        self.flow = CaseFlow(session, partial(BotTurn, session, worker, self.feedback.notify), fresh=fresh)
        self.board = Board(host, self.controls, Reel(self.flow.steps), lambda: session.names, lambda: session.portraits)
        self.speech = Speech(session, self.prefs)
        self.drawers = Drawers(self.prefs, notes=session.notes)
        self.turn: Turn | None = None  # while the flow is `Choosing`
        self._worker = worker
        self._entered: FlowState | None = None

    # Following the flow

    def _follow(self) -> bool:
        """Returns whether the flow had moved on."""
        state, board = self.flow.state, self.board
        if state is self._entered:
            return False
        self._entered = state
        self._end_turn()
        match state:
            case Showing():
                if board.reel.view.viewer != self.session.holder or state.dealing:
                    self._tidy_up()
                board.reel = Reel(self.flow.steps, state.start)
                if state.dealing:
                    board.reel.replay_step()
                self.controls.focus(None)
            case Choosing():
                self.speech.hush()
                self.turn = Turn(self.host, self._worker, board, self.session, self.play)
                self.turn.console.peek = self._peek
            case Hidden():
                self.nav.push(HandOverScene(self.host, self.flow, state, self.speech))
            case Resolving():
                self.nav.push(self._verdict())
        return True

    def _verdict(self) -> Scene:
        return VerdictScene(self.host, self.session, self._next_case, self.speech)

    def _tidy_up(self) -> None:
        """What was open was somebody else's."""
        self.drawers.close_unless_pinned()
        self.drawers.log.rest()
        self.feedback.notify("")

    def _end_turn(self) -> None:
        if self.turn:
            self.turn.close()
        self.turn = None

    def revealed(self) -> None:
        self.speech.hush()
        if self.flow.outdated:
            self.flow.refresh()
        elif self.flow.state is self._entered:
            self.flow.uncover()
        self._follow()

    def closed(self) -> None:
        self.flow.stop()
        self._end_turn()

    def update(self, seconds: float) -> bool:
        changed = self.board.update(seconds) | self.speech.update(seconds, self.board.reel)
        if self.turn:
            return self.turn.update() or changed
        if self.board.reel.finished and not self._hearing_out:
            self.flow.shown()
            self.flow.wait(seconds * SPEEDS[self.prefs.settings.speed])
        return self._follow() or changed

    @property
    def _hearing_out(self) -> bool:
        """A remark ends before a person is asked to move, so that it never adds to what they must read."""
        state = self.flow.state
        return bool(self.speech.remark) and isinstance(state, Showing) and not state.bot

    # What the players do

    def play(self, move: Move) -> None:
        self.flow.play(move)
        self._follow()

    def _peek(self) -> None:
        self.flow.peek()
        self._follow()

    def _go_on(self) -> None:
        self.flow.go_on()
        self._follow()

    def _next_case(self) -> None:
        self.flow.next_case()
        self.nav.back_to(self)

    def hurry(self) -> Action | None:
        return self._skip if isinstance(self.flow.state, Showing | BotThinking) else None

    def _skip(self) -> None:
        self.board.reel.skip()
        self.speech.hush()
        self.flow.hurry()

    def back(self) -> None:
        self.nav.go(to.Pause(self.session))

    # Drawing

    def rules_in_force(self) -> Rules:
        return self.session.rules

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(
            canvas,
            header=self._header(),
            cards=self.turn.cards() if self.turn else Cards(featured=self._just_inspected()),
            # Lighting the next seat while a private view is up would invite a look.
            seats=self.board.seats(self.session.holder) if isinstance(self.flow.state, Lingering) else None,
            speech=self.speech.draw,
            footer=self._draw_footer,
            drawers=self.drawers,
            backdrop=peek_curtain(self.session) or "table",
        )

    def _header(self) -> Header:
        return case_header(self.board.reel.settled, self._tools())

    def _latest(self) -> str:
        return last_move_in_brief(self.flow.steps, self.board.names)

    def _tools(self) -> list[Tool]:
        session, tools = self.session, [rulebook_tool(self.host), menu_tool(self.back)]
        if session.holder is None:
            return tools
        if session.one_screen:
            return [Tool("cover", "eye-off", self._go_on, pygame.K_h), *tools]
        return [cover_tool(self.host, session.holder, lambda: session.names, lambda: session.portraits), *tools]

    def _just_inspected(self) -> int | None:
        if not isinstance(self.flow.state, Lingering):
            return None
        looks = [event for event, _ in last_moves(self.flow.steps) if isinstance(event, Inspected)]
        return looks[-1].token if looks and looks[-1].seat == self.session.holder else None

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        board, state = self.board, self.flow.state
        if not board.reel.finished:
            draw_caption(canvas, regions.band, board.caption())
        elif self.turn and (advice := self.turn.advice()):
            advice(canvas, regions.band)
        elif isinstance(state, Lingering):
            moves = (narrate(step, board.names) for step in last_moves(self.flow.steps)[-3:])
            draw_caption(canvas, regions.band, sentences(*moves))
        else:
            draw_caption(canvas, regions.band, self._latest(), theme.MUTED)
        if self.turn:
            self.turn.draw(canvas, regions)
            self._draw_peek(canvas, regions, self.turn)
            return
        draw_hand(canvas, regions.hand, board.reel.view)
        if isinstance(state, Lingering):
            self._draw_letting_go(canvas, regions)
        elif isinstance(state, BotThinking):
            seat = board.reel.view.seat
            draw_prompt(canvas, regions.prompt, t("bots.thinking", name=board.names[seat]), theme.SEAT_COLOURS[seat])

    def _draw_peek(self, canvas: Canvas, regions: Regions, turn: Turn) -> None:
        if not self.session.one_screen:
            return
        public = self.session.holder is None
        key, icon, action = ("peek", "eye", self._peek) if public else ("unpeek", "eye-off", self._go_on)
        # The one button's place is free until a move needs it.
        if turn.console.draft.move or turn.console.draft.in_aid:
            button(
                canvas,
                key,
                turn.free_tool(regions),
                "",
                action,
                icon=icon,
                look="quiet",
                tip=t(f"table.{key}"),
                key=pygame.K_v,
            )
        else:
            button(
                canvas, key, regions.main_button, t(f"table.{key}"), action, icon=icon, key=pygame.K_v, style=theme.LEAD
            )

    def _draw_letting_go(self, canvas: Canvas, regions: Regions) -> None:
        session, person = self.session, self.flow.next_person
        if not session.shared:
            prompt, label = t("table.prompt.reveal"), t("table.reveal")
        elif session.one_screen:
            prompt, label = t("table.prompt.unpeek"), t("table.unpeek")
        elif person is None or session.bot_to_move:
            prompt, label = t("table.prompt.pass"), t("table.end_turn")
        else:
            prompt, label = t("table.prompt.pass"), t("table.pass_to", name=session.names[person])
        draw_prompt(canvas, regions.prompt, prompt)
        draw_main_button(canvas, regions.main_button, "pass", label, self._go_on)
