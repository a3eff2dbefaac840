"""The table during a case: puts the state of its flow on the board, and tells the flow what the players do."""

from functools import partial

from engine.cards import HAND_TOKENS
from engine.events import Asked
from engine.moves import Move
from game.board.board import Board
from game.board.drawers import Drawers
from game.board.footers import hand_footer
from game.board.header import Header, cover_tool, language_tool, menu_tool, rulebook_tool
from game.board.log import draw_log
from game.board.reel import Reel
from game.board.strip import Strip, caption
from game.board.targets import HandCard
from game.play.bot_turn import BotTurn
from game.play.flow import BotThinking, CaseFlow, Choosing, FlowState, Gathering, Hidden, Passing, Resolving, Showing
from game.play.recap import recap
from game.play.session import Session
from game.play.worker import Worker
from game.saves.settings import SPEEDS
from game.screens.match.cover import CoverScene
from game.screens.match.turn import Turn
from game.screens.match.verdict import VerdictScene
from game.shell import to
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, around, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Gap, Line
from game.ui.widgets import button
from game.words.i18n import t


class TableScene(Scene):
    def __init__(self, host: Host, worker: Worker, session: Session, *, fresh: bool) -> None:
        super().__init__(host)
        self.session = session
        self.flow = CaseFlow(session, partial(BotTurn, session, worker, self.feedback.notify), fresh=fresh)
        self.board = Board(host, self.controls, Reel(self.flow.steps), lambda: session.names)
        self.turn: Turn | None = None  # while the flow is `Choosing`
        self._worker = worker
        self._drawers = Drawers(self.board)
        self._recap = ScrollList(from_end=True)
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
                board.reel = Reel(self.flow.steps, state.start)
                if state.dealing:
                    board.reel.replay_step()
                    board.log.rest()
                self._recap.rest()
                self.controls.focus(None)
            case Choosing():
                self.turn = Turn(self.host, self._worker, board, self.session, self.play)
            case Hidden(seat):
                board.log.rest()
                self.nav.push(CoverScene(self.host, seat, lambda: self.session.names, passing=True))
            case Resolving():
                self.nav.push(VerdictScene(self.host, self.session, self._next_case))
        return True

    def _end_turn(self) -> None:
        if self.turn:
            self.turn.close()
        self.turn = None

    def revealed(self) -> None:
        if self.flow.state is self._entered:
            self.flow.uncover()
        self._follow()

    def closed(self) -> None:
        self.flow.stop()
        self._end_turn()

    def update(self, seconds: float) -> bool:
        changed = self.board.update(seconds)
        if self.turn:
            return self.turn.update() or changed
        if self.board.reel.finished:
            self.flow.shown()
            self.flow.wait(seconds * SPEEDS[self.prefs.settings.speed])
        return self._follow() or changed

    # What the players do

    def play(self, move: Move) -> None:
        self.flow.play(move)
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
        self.flow.hurry()

    def back(self) -> None:
        if self.turn and self.turn.console.draft.begun:
            self.turn.console.cancel()
        else:
            self.nav.go(to.Pause(self.session))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        host, board, view = self.host, self.board, self.board.reel.view
        title = t("table.case_round" if view.round else "table.case", case=view.case, round=view.round)
        cover = cover_tool(host, self.session.holder, lambda: self.session.names)
        board.draw(
            canvas,
            header=Header(
                title, [cover, rulebook_tool(host), language_tool(host), menu_tool(host)], board.reel.settled
            ),
            seats=board.plaques(self.session.people),
            cards=self.turn.cards() if self.turn else None,
            strip=Strip(board, self._draw_story, self._featured()),
            footer=hand_footer(view, self.turn.draw_console if self.turn else self._draw_wait),
            drawers=self._drawers,
        )

    def _featured(self) -> int | None:
        """The card being chosen, else the one that the holder has just learned, else their hand."""
        view, own_from = self.board.reel.settled, self.flow.own_from
        if self.turn:
            if (chosen := self.turn.console.draft.token) is not None:
                return chosen
        elif own_from is not None and self.controls.pointed != HandCard():
            for event, _ in reversed(self.flow.steps[own_from:]):
                token: int | None = getattr(event, "token", None)
                if token is not None and view.numbers[token]:
                    return token
        return view.victim if view.viewer is None else HAND_TOKENS[view.viewer]

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        if not self.board.reel.finished:
            caption(self.board.caption())(canvas, box)
        elif self.turn and (advice := self.turn.advice()):
            advice(canvas, box)
        else:
            heading, steps = recap(self.flow.steps, self.flow.own_from)
            title, body = split_top(box, Line.SMALL, Gap.HAIR)
            canvas.text(t(f"table.{heading}"), title, theme.CAPTION, theme.BRASS)
            draw_log(canvas, "recap", body, self._recap, steps, self.board.names, theme.SMALL)

    def _draw_wait(self, canvas: Canvas, prompt: Box, body: Box) -> None:
        """The console's place, while the holder has no move to make."""
        names, style = self.board.names, theme.PROMPT
        match self.flow.state:
            case Passing(seat):
                words = t(f"table.prompt.{self._why_passing()}", name=names[seat])
                self._draw_go_on(canvas, prompt, body, words, t("table.pass_to", name=names[seat]))
            case Gathering():
                kind = "gather" if self.session.shared else "reveal"
                self._draw_go_on(canvas, prompt, body, t(f"table.prompt.{kind}"), t(f"table.{kind}"))
            case BotThinking():
                seat = self.board.reel.view.seat
                words = t("bots.thinking", name=names[seat])
                canvas.text(words, prompt.union(body), style, theme.SEAT_COLOURS[seat], "centre")
            case _:
                canvas.text(t("table.hint.hurry"), prompt.union(body), theme.SMALL, theme.MUTED, "centre")

    def _why_passing(self) -> str:
        if self.session.holder is not None:
            return "pass"
        someone_has_moved = any(isinstance(step.event, Asked) for step in self.flow.steps[:-1])
        return "next" if someone_has_moved else "first"

    def _draw_go_on(self, canvas: Canvas, prompt: Box, body: Box, words: str, label: str) -> None:
        canvas.text(words, prompt.move(0, 6), theme.PROMPT, theme.IVORY, "centre")
        # Clear of where Confirm was, so that a double click cannot carry a look away unread.
        place = around((body.centerx, body.centery - 4), 380, 58)
        button(canvas, "pass", place, label, self._go_on, look="primary", icon="arrow-right", style=theme.LEAD)
