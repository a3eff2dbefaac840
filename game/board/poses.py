"""Where each card lies for a view."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.model.cards import Token
from engine.view import View
from game.board.card_images import ASPECT
from game.ui.easing import lerp
from game.ui.geometry import Box, Point, centred_box

GAP = 14
SIGNS_HEIGHT = 58
DICE_HEIGHT = 60
TALLEST_CARD = 330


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
