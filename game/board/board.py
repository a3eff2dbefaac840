"""The one board. It draws a reel's row on the table, and round it the parts that a screen hands it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from engine.cards import HAND_TOKENS
from game.board.layout import Regions
from game.board.plaques import draw_plaques
from game.board.reel import Reel
from game.board.stage import Marks, draw_stage
from game.board.targets import RowCard, SeatPlaque
from game.shell.scene import Host
from game.shell.to import Naming
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls
from game.ui.geometry import Box
from game.ui.scroll_list import ScrollList
from game.words.narration import narrate

# A part finds its own place among the regions; a panel is given one by a part.
Part = Callable[[Canvas, Regions], None]
Panel = Callable[[Canvas, Box], None]


def only_to_read(token: int, box: Box) -> Control:
    return Control(RowCard(token), box)


@dataclass(frozen=True)
class Cards:
    """What the row's cards do, and what is drawn on them."""

    control: Callable[[int, Box], Control] = only_to_read
    marks: Marks = field(default_factory=Marks)
    overlay: Part | None = None


class Board:
    def __init__(self, host: Host, controls: Controls, reel: Reel, names: Naming) -> None:
        self.reel = reel
        self.controls = controls
        self.log = ScrollList(from_end=True)
        self._host, self._names = host, names

    @property
    def names(self) -> Sequence[str]:
        return self._names()

    def update(self, seconds: float) -> bool:
        return self.reel.update(seconds, self._host.prefs.settings, self._host.feedback.play)

    def draw(
        self,
        canvas: Canvas,
        *,
        header: Part,
        strip: Part,
        footer: Part,
        drawers: Part,
        seats: Part | None = None,
        cards: Cards | None = None,
    ) -> None:
        """Without `seats` there are the three plaques, and without `cards` the row is only there to be read."""
        regions, cards, view = Regions(canvas.area), cards or Cards(), self.reel.view
        canvas.backdrop("table")
        for token, pose in regions.stage.poses(view).items():
            if token not in view.covered:
                canvas.controls.add(cards.control(token, pose.box))
        # This is also the order in which Tab visits them.
        for part in (footer, strip, header, seats or self.plaques(), drawers):
            part(canvas, regions)
        draw_stage(canvas, regions.stage, self.reel, cards.marks)
        if cards.overlay:
            cards.overlay(canvas, regions)

    def plaques(self, people: Sequence[int] = ()) -> Part:
        """One of the `people` who is to move, but is not the viewer, has yet to be passed the laptop."""
        view = self.reel.settled
        passing = self.reel.at_end and view.to_move != view.viewer and view.to_move in people
        return lambda canvas, regions: draw_plaques(canvas, regions.plaques, self.reel, self.names, passing=passing)

    def caption(self) -> str:
        """The latest event that has words."""
        told = reversed(self.reel.steps[: max(1, self.reel.told + 1)])
        return next(filter(None, (narrate(step, self.names) for step in told)), "")

    def pointed_token(self) -> int | None:
        match self.controls.pointed:
            case RowCard(token):
                return token
            case SeatPlaque(seat):
                return HAND_TOKENS[seat]
        return None
