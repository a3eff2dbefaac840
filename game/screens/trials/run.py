"""A trial's resolution, played in a scene on top of its `PositionEditor`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine.view import Step
from game.app.scene import Host, Scene
from game.board.board import Board
from game.board.parts import Cards, Part
from game.board.playback import Playback
from game.board.resolution import Resolution
from game.screens.trials.trial import Trial
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, split_top
from game.ui.theme import Button
from game.ui.widgets import button
from game.words import voices
from game.words.i18n import t

# Draws the buttons that lead on.
NextButtons = Callable[["TrialRun", Canvas, Box], None]


class TrialRun(Scene):
    def __init__(
        self,
        host: Host,
        trial: Trial,
        steps: Sequence[Step],
        next_buttons: NextButtons,
        leave: Action | None = None,
        seats: Part | None = None,
    ) -> None:
        """Going back returns to the editor, unless `leave` says otherwise."""
        super().__init__(host)
        self.private = trial.private
        self.board = Board(host, self.controls, Playback(steps, 0, pace="staged"), trial.names, trial.portraits)
        self.resolution = Resolution(self.board, said=self.progress.profile.said if trial.counts_lines else None)
        self._uncounted = voices.stocks_of(steps[-1].view) if trial.counts_lines else []
        self._seats = seats
        self._trial, self._next_buttons, self._leave = trial, next_buttons, leave or self.nav.pop

    def update(self, seconds: float) -> bool:
        changed = self.board.update(seconds)
        if self._uncounted and self.board.playback.settled.murderer is not None:
            stocks, self._uncounted = self._uncounted, []
            self.progress.update(lambda profile: profile.with_said(stocks))
        return changed

    def hurry(self) -> Action | None:
        return self.resolution.hurry()

    def shortcuts(self) -> Mapping[int, Action]:
        return self._trial.shortcuts

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        trial = self._trial
        cards = Cards(overlay=lambda canvas, regions: trial.on_cards(canvas, regions, self.board.playback))
        next_buttons = partial(self._next_buttons, self)
        self.resolution.draw(
            canvas,
            trial.header(),
            next_buttons,
            cards=cards,
            seats=self._seats,
            backdrop="curtain" if self.private else "stage",
        )


def back_to_the_editor(label: str) -> NextButtons:
    """`label` is the key of the button's words."""

    def draw(run: TrialRun, canvas: Canvas, box: Box) -> None:
        place = split_top(box, box.h - Button.MAIN)[1]
        button(canvas, "edit", place, t(label), run.back, look="primary" if run.board.playback.at_end else "quiet")

    return draw
