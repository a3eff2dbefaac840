"""The resolution, watched by everyone on the public view, and the scoring."""

import pygame

from engine.model.events import CaseClosed, CaseEnded
from engine.view import index_of
from game.app import to
from game.app.scene import Host, Scene
from game.board.board import Board
from game.board.header import Header, menu_tool
from game.board.playback import Playback
from game.board.resolution import Resolution
from game.match.session import Session
from game.screens.match.speech import Speech
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t


class VerdictScene(Scene):
    def __init__(self, host: Host, session: Session, next_case: Action, speech: Speech, backdrop: str) -> None:
        super().__init__(host)
        steps = session.steps(None)
        first = index_of(steps, CaseClosed)
        playback = Playback(steps, max(first, session.watched), pace="staged")
        playback.paused = session.watched > first
        if not playback.paused:
            playback.replay_step()
        self.session = session
        self.board = Board(host, self.controls, playback, lambda: session.names, lambda: session.portraits)
        self.resolution = Resolution(self.board, first, speech.said_before_the_verdict())
        self._next_case, self._speech, self._backdrop = next_case, speech, backdrop
        self._was_at_end = False

    def hurry(self) -> Action | None:
        return self.resolution.hurry()

    def back(self) -> None:
        self.nav.go(to.Pause(self.session))

    def interrupted(self) -> None:
        """A step that was reached since the last update shows behind a dialog, so it counts as seen."""
        self.session.mark_watched(self.board.playback.index)

    def update(self, seconds: float) -> bool:
        changed, playback = self.board.update(seconds), self.board.playback
        self.session.mark_watched(playback.index)
        if playback.at_end and not self._was_at_end:
            self.controls.focus(None)
        self._was_at_end = playback.at_end
        return self._speech.update(seconds, playback) or changed

    def draw(self, canvas: Canvas) -> None:
        title = t("resolution.case", case=self.board.playback.view.case)
        header = Header(title, [menu_tool(self.back)], t("resolution.truth"))
        self.resolution.draw(canvas, header, self._draw_actions, speech=self._speech.draw, backdrop=self._backdrop)

    def _draw_actions(self, canvas: Canvas, box: Box) -> None:
        event = self.board.playback.step.event
        if not isinstance(event, CaseEnded):
            return
        onward, review = split_top(box, Button.MAIN, Gap.SNUG)
        label, action = ("next_case", self._next_case) if event.winner is None else ("see_winner", self._show_winner)
        button(
            canvas,
            "next",
            onward,
            t(f"resolution.{label}"),
            action,
            look="primary",
            icon="arrow-right",
            style=theme.LEAD,
        )
        label = t("review.open")
        button(
            canvas, "review", review, label, self._review, look="quiet", icon="chart", key=pygame.K_r, style=theme.SMALL
        )
        canvas.controls.items["review"].explained = True  # its tip would hide the main button's label

    def _review(self) -> None:
        self.interrupted()  # only a case that is marked as watched can be reviewed
        standing = self.session.standing()
        self.nav.go(to.Review(standing, len(standing.casebook) - 1))

    def _show_winner(self) -> None:
        self.nav.home()
        self.nav.go(to.Winner(self.session))
