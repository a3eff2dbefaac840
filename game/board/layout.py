"""Where everything lies: the regions of the screen, and each card's pose for a view."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.view import View
from game.board.card_images import ASPECT
from game.ui.easing import lerp
from game.ui.geometry import Box, Point, around, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap

GAP = 14
SIGNS_HEIGHT = 44
DICE_HEIGHT = 62
TALLEST_CARD = 250
WIDEST_TABLE = 1680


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
        return around(self.centre, lerp(width, self.height, turned), lerp(self.height, width, turned))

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

    def poses(self, view: View) -> dict[int, Pose]:
        """By token, in drawing order."""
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
    """The table's screen, divided."""

    def __init__(self, area: Box) -> None:
        whole = inset(around(area.center, min(area.w, WIDEST_TABLE), min(area.h, 1000)), Gap.WIDE, Gap.NORMAL)
        sidebar, main = split_right(whole, min(360, 290 + (whole.w - 1252) * 0.2), Gap.WIDER)
        self.reference, self.log = split_top(sidebar, 600 + (sidebar.h - 780) * 0.5, Gap.NORMAL)
        self.header, main = split_top(main, Button.SMALL, Gap.NORMAL)
        plaques, main = split_top(main, 100, Gap.WIDE)
        self.plaques = columns(plaques, 3, Gap.ROOMY)
        stage, main = split_top(main, main.h - 318, Gap.TIGHT)
        self.strip, self.footer = split_top(main, 138, Gap.NORMAL)
        self.hand, self.console = split_left(self.footer, (self.footer.h - 16) * ASPECT, Gap.WIDE)
        self.pile, self.transport = split_left(self.footer, 270, Gap.NORMAL)
        self.stage = Stage(
            stage, inset(self.pile, Gap.ROOMY, Gap.SNUG), tuple(plaque.center for plaque in self.plaques)
        )
