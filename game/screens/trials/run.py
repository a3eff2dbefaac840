"""A trial's resolution, watched over the bench on which it was set up."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine.events import CaseEnded
from engine.view import Step
from game.board.board import Board, Cards
from game.board.drawers import draw_case_log, draw_reference_alone
from game.board.layout import Regions
from game.board.reel import Reel
from game.board.resolution import Resolution
from game.screens.trials.trial import Trial
from game.shell.scene import Host, Scene
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, inset, split_right
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t
from game.words.narration import narrate

# What is offered over the transport.
WayOn = Callable[[Canvas, Box, "TrialRun"], None]


class TrialRun(Scene):
    fades = False  # the same row stays on the same table

    def __init__(
        self, host: Host, trial: Trial, steps: Sequence[Step], way_on: WayOn, leave: Action | None = None
    ) -> None:
        """Going back returns to the bench, unless `leave` says otherwise."""
        super().__init__(host)
        self.board = Board(host, self.controls, Reel(steps, 0, narrated=True), trial.names)
        self.resolution = Resolution(self.board)
        self._trial, self._way_on, self._leave = trial, way_on, leave or self.nav.pop

    def update(self, seconds: float) -> bool:
        return self.board.update(seconds)

    def hurry(self) -> Action | None:
        return self.resolution.hurry()

    def shortcuts(self) -> Mapping[int, Action]:
        return self._trial.shortcuts

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        trial, board = self._trial, self.board
        board.draw(
            canvas,
            header=trial.header(self.host, board),
            seats=trial.seats,
            cards=Cards(overlay=lambda canvas, regions: trial.on_cards(canvas, regions, board.reel)),
            strip=self.resolution.strip,
            footer=self.resolution.footer(lambda canvas, box: self._way_on(canvas, box, self)),
            drawers=self._draw_side,
        )

    def _draw_side(self, canvas: Canvas, regions: Regions) -> None:
        draw_reference_alone(canvas, regions, self._trial.seen or self.board.reel.settled)
        draw_case_log(canvas, regions.log, self.board)


def back_to_the_bench(label: str) -> WayOn:
    """The resolution's progress, beside a button whose words have the key `label`."""
    return partial(_draw_way_back, label=label)


def _draw_way_back(canvas: Canvas, box: Box, run: TrialRun, label: str) -> None:
    place, words = split_right(box, Button.LABEL_WIDTH, Gap.WIDE)
    reel = run.board.reel
    if isinstance(reel.step.event, CaseEnded):
        end = narrate(reel.step, run.board.names)
        canvas.text(t("sandbox.would_end", verdict=run.resolution.verdict(), end=end), words)
    else:
        run.resolution.draw_progress(canvas, words)
    button(canvas, "edit", inset(place, 0, Gap.WIDER), t(label), run.back, look="primary" if reel.at_end else "normal")
