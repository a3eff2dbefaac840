"""What a screen composes the board from."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engine.model.cards import Token
from game.board.layout import Regions
from game.board.marks import Marks
from game.board.targets import RowCard
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box

# A part picks its box from the regions. A panel is given its box.
Part = Callable[[Canvas, Regions], None]
Panel = Callable[[Canvas, Box], None]


def only_to_read(token: Token, box: Box) -> Control:
    return Control(RowCard(token), box)


@dataclass(frozen=True)
class Cards:
    """What the row's cards do, and what is drawn on them."""

    control: Callable[[Token, Box], Control] = only_to_read
    marks: Marks = field(default_factory=Marks)
    overlay: Part | None = None


@dataclass(frozen=True)
class Band:
    """What the band shows while nothing is pointed at: the `panels` of a draft, or else the `track`, or nothing."""

    panels: Callable[[], list[Panel]] | None = None
    note: str = ""  # under the panels
    track: bool = False
    track_until: int | None = None  # a step at which the track stays, while a player has yet to finish with it
    place: Callable[[Regions], Box] = lambda regions: regions.band


def draw_caption(canvas: Canvas, box: Box, words: str, colour: theme.Colour = theme.IVORY) -> None:
    canvas.text(words, box, theme.LEAD, colour, "centre")
