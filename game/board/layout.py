"""Where everything lies: the regions of the screen, and each card's pose for a view."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.model.cards import Token
from engine.view import View
from game.board.card_images import ASPECT
from game.ui.easing import lerp
from game.ui.geometry import Box, Point, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap

GAP = 14
SIGNS_HEIGHT = 54
DICE_HEIGHT = 62
TALLEST_CARD = 330
LARGEST_TABLE = (1680, 940)
HAND_HEIGHT = 204
DRAWER_WIDTH = 350
SIDE_SIZE = (400, 104)
HANDLE_WIDTH = 50


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0  # 90 for the victim

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def box(self) -> Box:
        width, turned = self.height * ASPECT, self.angle / 90
        return centred_box(self.centre, lerp(width, self.height, turned), lerp(self.height, width, turned))

    def towards(self, other: "Pose", amount: float) -> "Pose":
        return Pose(*(lerp(start, end, amount) for start, end in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Stage:
    """The row's part of the screen, the pile for removed cards, and where each seat's pieces come from."""

    box: Box
    pile: Box
    seats: tuple[Point, ...]

    @property
    def card_height(self) -> float:
        by_width = (self.box.w - 5 * GAP) / (5 * ASPECT + 1)
        return min(by_width, self.box.h - SIGNS_HEIGHT - DICE_HEIGHT, TALLEST_CARD)

    @property
    def centre(self) -> Point:
        return self.box.centerx, self.box.centery + (SIGNS_HEIGHT - DICE_HEIGHT) / 2

    def spot(self, height: float) -> Pose:
        """Where a card is held up for everyone."""
        return Pose(self.box.centerx, self.centre[1] + 22, height)

    def poses(self, view: View) -> dict[Token, Pose]:
        """In drawing order."""
        height = self.card_height
        widths = [height if token == view.victim else height * ASPECT for token in view.row]
        x = self.box.centerx - (sum(widths) + GAP * (len(widths) - 1)) / 2
        row = {}
        for token, width in zip(view.row, widths, strict=True):
            row[token] = Pose(x + width / 2, self.centre[1], height, 90 if token == view.victim else 0)
            x += width + GAP
        small = self.pile.h - 52
        stride = min(small * ASPECT + 6, (self.pile.w - small * ASPECT) / max(1, len(view.removed) - 1))
        poses = {
            token: Pose(self.pile.x + small * ASPECT / 2 + index * stride, self.pile.y + 24 + small / 2, small)
            for index, token in enumerate(view.removed)
        }
        if view.victim is not None:
            victim = row[view.victim]
            poses |= {token: victim._replace(x=victim.x + 5, y=victim.y + 9) for token in view.covered}
        return poses | row


class Regions:
    """The board, divided. An open drawer takes the right of everything under the header, and narrows the rest.

    ┌─ header ──────────────────────────────────────────────────────────┐
    │ title            seats[0]     seats[1]     seats[2]         tools │
    ├─ stage ───────────────────────────────────────────────────────────┤
    │                 the row, its labels and its dice                  │
    ├─ lower ───────────────────────────────────────────────────────────┤
    │              menu: the chosen card's actions     take_back_button │
    │ cover_button   ┌──────────────── band ───────────────┐            │
    │ ┌──────┐       └─────────────────────────────────────┘            │
    │ │ hand │   prompt                            │ side: tools,       │
    │ │ pile │   move_input: dice      main_button │ drawers, portraits │
    └─┴──────┴── footer ───────────────────────────┴────────────────────┘
    """

    def __init__(self, area: Box, *, drawer_open: bool = False) -> None:
        self.whole = inset(centred_box(area.center, *map(min, area.size, LARGEST_TABLE)), Gap.MARGIN, Gap.CLOSE)
        self.header, main = split_top(self.whole, 64, Gap.SNUG)
        self.seats = columns(centred_box(self.header.center, 780, self.header.h), 3, Gap.WIDER)
        self.drawer, beside = split_right(main, DRAWER_WIDTH, Gap.WIDE)
        self.side = Box(0, 0, *SIDE_SIZE)  # the nine portraits, and the drawers' handles
        self.side.bottomright = main.bottomright
        stage, self.lower = split_top(beside if drawer_open else main, main.h - 304)
        below_bonus = split_top(self.lower, Gap.SNUG)[1]  # a first die's bonus hangs a little out of the stage
        self.menu, rest = split_top(below_bonus, 40, Gap.TIGHT)
        band, footer = split_top(rest, 108, Gap.SNUG)
        self.footer = split_left(footer, self.side.x - Gap.GUTTER - footer.x)[0]
        self.hand = Box(footer.x, footer.bottom - HAND_HEIGHT, HAND_HEIGHT * ASPECT, HAND_HEIGHT)
        margin = self.hand.w + Gap.SECTION
        self.actions = split_left(self.menu, margin)[1]
        self.band = (
            split_left(band, margin)[1]
            if drawer_open
            else centred_box(band.center, min(1000, band.w - 2 * margin), band.h)
        )
        self.prompt, self.move_input = split_top(split_left(self.footer, margin)[1], 44, Gap.ROOMY)
        self.prompt.w = self.move_input.w = min(self.move_input.w, 800)
        # A turn's small buttons, from right to left. They lie beside the drawers' handles, or beside an open drawer.
        tools = split_top(self.side, Button.SMALL)[0].move(-3 * HANDLE_WIDTH - Gap.ROOMY, 0)
        tools = split_right(self.prompt if drawer_open else tools, 2 * HANDLE_WIDTH - Gap.SNUG)[0]
        self.tools = columns(centred_box(tools.center, tools.w, Button.SMALL), 2, Gap.SNUG)[::-1]
        if drawer_open:
            self.prompt.w -= tools.w + Gap.SNUG
        self.cover_button = Box(self.hand.x, self.hand.y - Button.SMALL - Gap.WIDE, self.hand.w, Button.SMALL)
        self.take_back_button = (split_left if drawer_open else split_right)(self.menu, 190)[0]
        self.pile = split_left(self.footer, 220)[0]
        self.stage = Stage(inset(stage, Gap.CLOSE, 0), self.pile, tuple(seat.center for seat in self.seats))

    @property
    def main_button(self) -> Box:
        """The place of the button that confirms a move or goes on."""
        return split_right(centred_box(self.move_input.center, self.move_input.w, 62), 250)[0]
