"""The regions of the board."""

from game.board.card_images import ASPECT
from game.board.poses import Stage
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap

LARGEST_TABLE = (1680, 940)
HEADER_HEIGHT = 72
LOWER_HEIGHT = 314
BAND_HEIGHT = 162
HAND_HEIGHT = 204
DRAWER_WIDTH = 350
SIDE_SIZE = (400, 104)
HANDLE_WIDTH = 50


class Regions:
    """The board, divided. An open drawer takes the right of everything under the header, and narrows the rest.

    ┌─ header ──────────────────────────────────────────────────────────┐
    │ title            seats[0]     seats[1]     seats[2]         tools │
    ├─ stage ───────────────────────────────────────────────────────────┤
    │                 the row, its labels and its dice                  │
    ├─ lower ───────────────────────────────────────────────────────────┤
    │ take_back_button   line: a card's actions, a remark, a line of help
    │ cover_button ┌──────────────────── band ────────────────────────┐ │
    │ ┌──────┐     └──────────────────────────────────────────────────┘ │
    │ │ hand │      prompt                         │ side: tools,       │
    │ │ pile │      move_input: dice   main_button │ drawers, portraits │
    └─┴──────┴──────────── foot ───────────────────┴────────────────────┘
    """

    def __init__(self, area: Box, *, drawer_open: bool = False) -> None:
        self.whole = inset(centred_box(area.center, *map(min, area.size, LARGEST_TABLE)), Gap.MARGIN, Gap.CLOSE)
        self.header, main = split_top(self.whole, HEADER_HEIGHT, Gap.HAIR)
        seats = centred_box(self.header.center, min(960, self.header.w - 400), self.header.h)
        self.seats = columns(seats, 3, Gap.WIDER)
        self.drawer, beside = split_right(split_top(main, Gap.TIGHT)[1], DRAWER_WIDTH, Gap.WIDE)
        self.side = Box(0, 0, *SIDE_SIZE)  # the nine portraits, and the drawers' handles
        self.side.bottomright = main.bottomright
        stage, self.lower = split_top(
            Box(main.topleft, (beside.w if drawer_open else main.w, main.h)), main.h - LOWER_HEIGHT
        )
        self.hand = Box(main.x, main.bottom - HAND_HEIGHT, HAND_HEIGHT * ASPECT, HAND_HEIGHT)
        self.line, rest = split_top(split_left(self.lower, self.hand.w, Gap.SECTION)[1], Button.SMALL, Gap.TIGHT)
        self.band, self.foot = split_top(rest, BAND_HEIGHT, Gap.SNUG)
        inputs = split_left(self.foot, min(800, self.side.x - Gap.GUTTER - self.foot.x))[0]
        self.prompt, self.move_input = split_top(inputs, Button.NORMAL, Gap.HAIR)
        # A turn's small buttons, from right to left. They lie beside the drawers' handles, or beside an open drawer.
        tools = split_top(self.side, Button.SMALL)[0].move(-2 * HANDLE_WIDTH - Gap.ROOMY, 0)
        tools = split_right(self.prompt if drawer_open else tools, 2 * HANDLE_WIDTH - Gap.SNUG)[0]
        self.tools = columns(centred_box(tools.center, tools.w, Button.SMALL), 2, Gap.SNUG)[::-1]
        if drawer_open:
            self.prompt.w -= tools.w + Gap.SNUG
        self.cover_button = Box(self.hand.x, self.hand.y - Button.SMALL - Gap.SECTION, self.hand.w, Button.SMALL)
        self.take_back_button = Box(self.hand.x, self.line.y, self.hand.w, Button.NORMAL)
        # For a screen without a hand or dice: all that is left of `side`, and a little higher.
        self.footer = Box(main.x, main.bottom - 140, self.side.x - Gap.GUTTER - main.x, 140)
        self.pile = split_left(self.footer, 220)[0]
        self.stage = Stage(inset(stage, Gap.CLOSE, 0), self.pile, tuple(seat.center for seat in self.seats))

    @property
    def main_button(self) -> Box:
        """The place of the button that confirms a move or goes on."""
        return split_right(self.move_input, 250)[0]

    @property
    def note(self) -> Box:
        """The campaign's paper note, in the middle of the band."""
        if self.lower.w < self.whole.w:  # a drawer is open
            return split_top(self.band, 108)[0]
        return centred_box(
            (self.whole.centerx, self.band.y + 54), min(1000, self.whole.w - 2 * (self.band.x - self.whole.x)), 108
        )
