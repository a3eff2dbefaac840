"""Where each card lies for a view."""

import math
from dataclasses import dataclass, replace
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
TALLEST_HELD_CARD = 400
TALLEST_REMOVED = 86
PILE_GAP = 16
PILE_LABEL = 24
PILE_PITCH = 1.36  # a removed card with its dice, in card heights
RAISED_PILE_WIDTH = 156
RAISED_PILE_CLEARANCE = 112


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

    def held(self, zoom: float) -> Pose:
        """A card held up for everyone. Its top is level with the victim's, which leaves the labels above in sight."""
        height = min(TALLEST_HELD_CARD, self.card_height * zoom)
        return Pose(self.box.centerx, self.centre[1] - self.card_height * ASPECT / 2 + height / 2, height)

    def held_beside(self, card: Pose, victim: Pose, zoom: float) -> Pose:
        """Over its own place, so that its side can still be seen. It grows away from the victim."""
        held = self.held(zoom)
        x = card.x + math.copysign(held.box.w - card.box.w, card.x - victim.x) / 2
        reach = (self.box.w - held.box.w) / 2 + GAP
        return held._replace(x=min(max(x, held.x - reach), held.x + reach))

    def with_pile_raised(self, count: int) -> "Stage":
        """With `count` removed cards in the corner under the row's left end."""
        bottom = self.pile.bottom - RAISED_PILE_CLEARANCE
        top = bottom - self.pile.h if count <= 2 else self.box.bottom
        return replace(self, pile=Box(self.pile.x, top, RAISED_PILE_WIDTH, bottom - top))

    def poses(self, view: View) -> dict[Token, Pose]:
        """In drawing order."""
        height = self.card_height
        widths = [height if token == view.victim else height * ASPECT for token in view.row]
        x = self.box.centerx - (sum(widths) + GAP * (len(widths) - 1)) / 2
        row = {}
        for token, width in zip(view.row, widths, strict=True):
            row[token] = Pose(x + width / 2, self.centre[1], height, 90 if token == view.victim else 0)
            x += width + GAP
        poses = dict(zip(view.removed, self._piled(len(view.removed)), strict=True))
        if view.victim is not None:
            victim = row[view.victim]
            poses |= {token: victim._replace(x=victim.x + 5, y=victim.y + 9) for token in view.covered}
        return poses | row

    def _piled(self, count: int) -> list[Pose]:
        """In the grid that lets them be largest, each with room for its dice."""

        def height_with(across: int) -> float:
            by_width = ((self.pile.w + PILE_GAP) / across - PILE_GAP) / ASPECT
            return min(by_width, (self.pile.h - PILE_LABEL) / math.ceil(count / across) / PILE_PITCH, TALLEST_REMOVED)

        if not count:
            return []
        across = max(range(count, 0, -1), key=height_with)
        height = height_with(across)
        x, y = self.pile.x + height * ASPECT / 2, self.pile.y + PILE_LABEL + height / 2
        places = (divmod(index, across) for index in range(count))
        return [
            Pose(x + column * (height * ASPECT + PILE_GAP), y + line * height * PILE_PITCH, height)
            for line, column in places
        ]
