"""Drawing in layout units on a surface of real pixels, so that everything is sharp at any window size."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui import art, backdrops, text, theme
from game.ui.controls import Controls
from game.ui.geometry import Box, Point
from game.ui.text import Block
from game.ui.theme import Colour, Plate, Type
from game.words.glyphs import font_for

LAYOUT_SIZE = (1280, 800)
SMALLEST_TEXT = 11

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle"]
_SHARE = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1}


class DrawnText(NamedTuple):
    """What an inspection of a frame needs to know about one piece of text."""

    text: str
    rect: Rect
    size: float
    clipped: bool
    colour: Colour
    background: Colour


class Canvas:
    def __init__(self, surface: Surface, scale: float | None = None, text_scale: float = 1) -> None:
        self.surface = surface
        self.scale = scale or min(surface.width / LAYOUT_SIZE[0], surface.height / LAYOUT_SIZE[1])
        self.text_scale = text_scale
        self.area = Box(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.controls = Controls()
        self.labels: list[Box] = []  # small tags, which the focus ring passes beneath
        self.speech: Box | None = None  # a speech bubble, to which signs give way
        self.drawn_text: list[DrawnText] | None = None  # a list turns recording on

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, box: Box) -> Rect:
        """The size does not depend on the position, so a moving box reuses its cached rendering."""
        return Rect(self.pixels(box.x), self.pixels(box.y), max(1, self.pixels(box.w)), max(1, self.pixels(box.h)))

    def blit(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        if opacity <= 0:
            return
        corner = (round(centre[0] * self.scale - image.width / 2), round(centre[1] * self.scale - image.height / 2))
        if opacity >= 1:
            self.surface.blit(image, corner)
            return
        image.set_alpha(round(255 * opacity))
        self.surface.blit(image, corner)
        image.set_alpha(255)

    def backdrop(self, name: str) -> None:
        if self.surface.get_clip():
            self.surface.blit(backdrops.get(name, self.surface.size), (0, 0))

    def picture(self, name: str, box: Box, tint: Colour | None = None, opacity: float = 1) -> None:
        self.blit(art.picture(name, self.rect(box).size, tint), box.center, opacity)

    def icon(self, name: str, box: Box, colour: Colour = theme.BRASS, opacity: float = 1) -> None:
        self.picture(f"icons/{name}", box, colour, opacity)

    def plate(self, box: Box, style: Plate = theme.PANEL) -> None:
        rect = self.rect(box)
        self.surface.blit(art.plate(style, rect.size, self.scale), rect)

    def lid(self, box: Box, style: Plate = theme.LID) -> None:
        """An opaque plate that floats over whatever was drawn there."""
        self.halo(box, (0, 0, 0), 18, 0.75)
        self.plate(box, style)
        self.covered(box)

    def covered(self, box: Box) -> None:
        """Text under this box can no longer be seen."""
        self.labels = [label for label in self.labels if not label.colliderect(box)]
        if self.drawn_text is not None:
            self.drawn_text = [drawn for drawn in self.drawn_text if not drawn.rect.colliderect(self.rect(box))]

    def halo(self, box: Box, colour: Colour, spread: float = 14, opacity: float = 1) -> None:
        self.blit(art.halo(self.rect(box).size, max(1, self.pixels(spread)), colour), box.center, opacity)

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        pygame.draw.rect(self.surface, colour, self.rect(box), border_radius=self.pixels(radius))

    def outline(self, box: Box, colour: Colour, width: float = 2, radius: float = 8) -> None:
        pygame.draw.rect(self.surface, colour, self.rect(box), max(1, self.pixels(width)), self.pixels(radius))

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        ends = [(x * self.scale, y * self.scale) for x, y in (start, end)]
        pygame.draw.aaline(self.surface, colour, ends[0], ends[1], max(1, self.pixels(width)))

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        points = [(x * self.scale, y * self.scale) for x, y in corners]
        pygame.draw.polygon(self.surface, colour, points)
        pygame.draw.aalines(self.surface, colour, True, points)

    def disc(self, centre: Point, radius: float, colour: Colour, ring: float = 0) -> None:
        position = (centre[0] * self.scale, centre[1] * self.scale)
        width = max(1, self.pixels(ring)) if ring else 0
        pygame.draw.aacircle(self.surface, colour, position, radius * self.scale, width)

    def dim(self, amount: float) -> None:
        level = round(255 * (1 - amount))
        # Blitting a strip is vectorised, while a blended fill of the whole window is not on every build.
        strip = Surface((self.surface.width, 32), 0, self.surface)
        strip.fill((level, level, level))
        self.surface.fblits([(strip, (0, y)) for y in range(0, self.surface.height, 32)], pygame.BLEND_RGB_MULT)

    def measure(self, words: str, style: Type, width: float = 10_000) -> tuple[float, float]:
        block = self._fit(words, style, Box(0, 0, width, 10_000))
        return block.width / self.scale + 2, block.height / self.scale

    def text(
        self,
        words: str,
        box: Box,
        style: Type = theme.BODY,
        colour: Colour = theme.IVORY,
        align: Align = "left",
        vertical: VerticalAlign = "middle",
    ) -> Box:
        """Wraps, and shrinks if it must, to stay inside `box`. Returns the part of the box that it took."""
        block, rect = self._fit(words, style, box, balance=align == "centre"), self.rect(box)
        taken = Rect(0, 0, block.width, block.height)
        taken.x = rect.x + round((rect.w - taken.w) * _SHARE[align])
        taken.y = rect.y + round((rect.h - taken.h) * _SHARE[vertical])
        if self.drawn_text is not None and block.width:
            inked = taken.inflate(0, -round(block.size * (text.LINE_PITCH - 1)))
            red, green, blue, _ = pygame.transform.average_color(self.surface, inked)
            size = block.size / self.scale
            self.drawn_text.append(DrawnText(words, inked, size, block.clipped, colour, (red, green, blue)))
        top = taken.y - text.line_top(block.face, block.size)
        for index, line in enumerate(block.lines):
            image = text.render_line(line, block.face, block.size, colour)
            x = taken.x + round((taken.w - image.width) * _SHARE[align])
            self.surface.blit(image, (x, top + round((index + 0.5) * block.size * text.LINE_PITCH)))
        return Box(*(value / self.scale for value in taken))

    def _fit(self, words: str, style: Type, box: Box, *, balance: bool = False) -> Block:
        size, rect = max(1, self.pixels(style.size * self.text_scale)), self.rect(box)
        return text.fit(words, font_for(style.face), size, max(1, self.pixels(SMALLEST_TEXT)), rect.w, rect.h, balance)
