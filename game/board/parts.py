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
    featured: Token | None = None  # a card whose details show while no other is pointed at


def draw_caption(canvas: Canvas, box: Box, words: str, colour: theme.Colour = theme.IVORY) -> None:
    canvas.text(words, box, theme.LEAD, colour, "centre")
