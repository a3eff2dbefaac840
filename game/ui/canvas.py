"""Drawing in layout units on a surface of real pixels, so that everything is sharp at any window size."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui import art, backdrops, slow_art, text, theme
from game.ui.controls import Controls
from game.ui.geometry import Box, Point
from game.ui.layers import BAND, Frame, paint
from game.ui.text import Block
from game.ui.theme import Colour, Plate, Type
from game.words.glyphs import font_for

LAYOUT_SIZE = (1280, 800)
SMALLEST_TEXT = 11

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle"]
_SHARE = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1}


class DrawnText(NamedTuple):
    """One piece of text, as the checks of layout and contrast see it."""

    text: str
    rect: Rect
    size: float
    clipped: bool
    colour: Colour
    background: Callable[[], Colour]  # the mean colour beneath it


class _SetText(NamedTuple):
    """Places are in pixels, from the corner of the text's box."""

    block: Block
    taken: Rect
    inked: Rect
    lines: list[tuple[str, int, int]]


class Canvas:
    def __init__(
        self, surface: Surface, scale: float | None = None, text_scale: float = 1, frame: Frame | None = None
    ) -> None:
        """With a `frame`, drawing adds layers to it. Without one, it paints the surface directly."""
        self.surface, self.frame = surface, frame
        self.scale = scale or min(surface.width / LAYOUT_SIZE[0], surface.height / LAYOUT_SIZE[1])
        self.text_scale = text_scale
        self.area = Box(0, 0, surface.width / self.scale, surface.height / self.scale)
        self._smallest = max(1, self.pixels(SMALLEST_TEXT))
        self.controls = Controls()
        self._labels: list[Box] = []
        self.drawn_text: list[DrawnText] | None = None  # a list turns recording on

    def begin_scene(self, controls: Controls, *, record_text: bool) -> None:
        """Forgets the controls, labels and text of the scene beneath, which takes no input."""
        controls.begin_frame()
        self.controls, self._labels, self.drawn_text = controls, [], [] if record_text else None

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, box: Box) -> Rect:
        """The size does not depend on the position, so a moving box reuses its cached rendering."""
        (x, y, width, height), scale = box, self.scale
        return Rect(round(x * scale), round(y * scale), max(1, round(width * scale)), max(1, round(height * scale)))

    def _add(self, bounds: tuple[int, ...], how: Callable[..., object], *values: Hashable, whole: bool = False) -> None:
        if self.frame is None:
            how(self.surface, *values)
        else:
            self.frame.append((bounds, how, values, whole))

    def _place(self, image: Surface, corner: tuple[int, int]) -> None:
        self._add(corner + image.size, Surface.blit, image, corner)

    def blit(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        corner = (round(centre[0] * self.scale - image.width / 2), round(centre[1] * self.scale - image.height / 2))
        if opacity >= 1:
            self._place(image, corner)
        elif opacity > 0:
            self._add(corner + image.size, _paint_faintly, image, corner, round(255 * opacity))

    def backdrop(self, name: str) -> None:
        self._add((0, 0, *self.surface.size), backdrops.paint, name, backdrops.finished(name, self.surface.size))

    def picture(self, name: str, box: Box, tint: Colour | None = None, opacity: float = 1) -> None:
        self.blit(art.picture(name, self.rect(box).size, tint), box.center, opacity)

    def slow_picture(self, name: str, box: Box) -> None:
        """One that the painter makes, so it may appear a few frames late. Use each at one size only."""
        size = self.rect(box).size
        image = slow_art.get(name, size)
        self.blit(image if slow_art.ready(name) else art.fitted(image, size), box.center)

    def icon(self, name: str, box: Box, colour: Colour = theme.BRASS, opacity: float = 1) -> None:
        self.picture(f"icons/{name}", box, colour, opacity)

    def plate(self, box: Box, style: Plate = theme.PANEL) -> None:
        rect = self.rect(box)
        narrow, middle = art.plate(style, rect.size, self.scale)
        if middle:
            bounds = (rect.x, rect.y, rect.w, narrow.height)
            self._add(bounds, _paint_plate, bounds, narrow, middle)
        else:
            self._place(narrow, rect.topleft)

    def covered(self, box: Box) -> None:
        """Text under this box can no longer be seen."""
        self._labels = [label for label in self._labels if not label.colliderect(box)]
        if self.drawn_text is not None:
            self.drawn_text = [drawn for drawn in self.drawn_text if not drawn.rect.colliderect(self.rect(box))]

    def halo(self, box: Box, colour: Colour, spread: float = 14, opacity: float = 1) -> None:
        self.blit(art.halo(self.rect(box).size, max(1, self.pixels(spread)), colour), box.center, opacity)

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        rect = tuple(self.rect(box))
        self._add(rect, pygame.draw.rect, colour, rect, 0, self.pixels(radius))

    def outline(
        self, box: Box, colour: Colour, width: float = 2, radius: float = 8, *, beneath: Sequence[Box] = ()
    ) -> None:
        rect, crossed = tuple(self.rect(box)), tuple(tuple(self.rect(other)) for other in beneath)
        self._add(rect, _paint_outline, colour, rect, max(1, self.pixels(width)), self.pixels(radius), crossed)

    def label_plate(self, box: Box, style: Plate) -> None:
        """A small plate that the focus ring will not be drawn across."""
        self.plate(box, style)
        self._labels.append(box)

    def focus_ring(self, box: Box) -> None:
        self.outline(box, theme.IVORY, 2.5, 10, beneath=box.collideobjectsall(self._labels))

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        ends, pixels = self._scaled((start, end)), max(1, self.pixels(width))
        self._add(_bounds(ends, pixels), pygame.draw.aaline, colour, *ends, pixels, whole=True)

    def polygon(self, corners: Sequence[Point], colour: Colour, *, smooth: bool = True) -> None:
        points = self._scaled(corners)
        self._add(_bounds(points, 1), pygame.draw.polygon, colour, points, whole=True)
        if smooth:
            self._add(_bounds(points, 1), pygame.draw.aalines, colour, True, points, whole=True)

    def disc(self, centre: Point, radius: float, colour: Colour, ring: float = 0) -> None:
        middle, radius = self._scaled([centre]), radius * self.scale
        width = max(1, self.pixels(ring)) if ring else 0
        self._add(_bounds(middle, radius), pygame.draw.aacircle, colour, *middle, radius, width)

    def _scaled(self, points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple((x * self.scale, y * self.scale) for x, y in points)

    def dim(self, amount: float) -> None:
        self._add((0, 0, *self.surface.size), _paint_dim, round(255 * (1 - amount)))

    def measure(self, words: str, style: Type, width: float = 10_000) -> tuple[float, float]:
        block = self._set(words, style, self.rect(Box(0, 0, width, 10_000)), "left", "top").block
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
        rect, scale = self.rect(box), self.scale
        block, taken, inked, lines = self._set(words, style, rect, align, vertical)
        left, top = rect.topleft
        if self.drawn_text is not None and block.width:
            inked, size = inked.move(left, top), block.size / scale
            self.drawn_text.append(DrawnText(words, inked, size, block.clipped, colour, self._beneath(inked)))
        for line, x, y in lines:
            self._place(text.render_line(line, block.face, block.size, colour), (left + x, top + y))
        return Box((left + taken.x) / scale, (top + taken.y) / scale, taken.w / scale, taken.h / scale)

    def _beneath(self, rect: Rect) -> Callable[[], Colour]:
        if self.frame is not None:
            return partial(_mean_colour_of_frame, self.frame, len(self.frame), self.surface.size, rect)
        colour = _mean_colour(self.surface, rect)
        return lambda: colour

    def _set(self, words: str, style: Type, rect: Rect, align: Align, vertical: VerticalAlign) -> _SetText:
        size = round(style.size * self.text_scale * self.scale) or 1
        return _set_text(words, font_for(style.face), size, self._smallest, rect.size, align, vertical)


@lru_cache(maxsize=512)  # most of a frame's text is as it was in the last one
def _set_text(
    words: str, face: str, size: int, smallest: int, room: art.Size, align: Align, vertical: VerticalAlign
) -> _SetText:
    block = text.fit(words, face, size, smallest, *room, align == "centre")
    taken, size = Rect(0, 0, block.width, block.height), block.size
    taken.x = round((room[0] - taken.w) * _SHARE[align])
    taken.y = round((room[1] - taken.h) * _SHARE[vertical])
    top, lines = taken.y - text.line_top(face, size), []
    for index, line in enumerate(block.lines):
        x = taken.x + round((taken.w - text.width_of(line, face, size)) * _SHARE[align])
        lines.append((line, x, top + round((index + 0.5) * size * text.LINE_PITCH)))
    return _SetText(block, taken, taken.inflate(0, -round(size * (text.LINE_PITCH - 1))), lines)


def _bounds(points: Sequence[Point], reach: float) -> tuple[int, ...]:
    """With a margin for anti-aliasing."""
    xs, ys = zip(*points, strict=True)
    left, top = int(min(xs) - reach) - 2, int(min(ys) - reach) - 2
    return left, top, int(max(xs) + reach) + 3 - left, int(max(ys) + reach) + 3 - top


def _paint_faintly(surface: Surface, image: Surface, corner: tuple[int, int], alpha: int) -> None:
    image.set_alpha(alpha)
    surface.blit(image, corner)
    image.set_alpha(255)


def _paint_plate(surface: Surface, bounds: tuple[int, ...], narrow: Surface, middle: Surface) -> None:
    (x, y, width, height), end = bounds, narrow.width // 2
    right = x + width - end
    surface.blit(narrow, (x, y), (0, 0, end, height))
    for left in range(x + end, right, middle.width):
        surface.blit(middle, (left, y), (0, 0, right - left, height))
    surface.blit(narrow, (right, y), (narrow.width - end, 0, end, height))


def _paint_outline(
    surface: Surface, colour: Colour, rect: Sequence[int], width: int, radius: int, beneath: Sequence[Sequence[int]]
) -> None:
    crossed = filter(None, map(surface.get_clip().clip, beneath))
    kept = [(surface.subsurface(part).copy(), part) for part in crossed]
    pygame.draw.rect(surface, colour, rect, width, radius)
    surface.blits(kept)


def _paint_dim(surface: Surface, level: int) -> None:
    # Blitting a strip is vectorised, while a blended fill is not on every build.
    region, strip = surface.get_clip(), _grey_strip(surface.width, level)
    surface.fblits([(strip, (0, y)) for y in range(region.top, region.bottom, BAND)], pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=3)
def _grey_strip(width: int, level: int) -> Surface:
    strip = art.opaque((width, BAND))
    strip.fill((level, level, level))
    return strip


def _mean_colour(surface: Surface, rect: Rect) -> Colour:
    red, green, blue, _ = pygame.transform.average_color(surface, rect)
    return red, green, blue


def _mean_colour_of_frame(frame: Frame, layers: int, size: art.Size, rect: Rect) -> Colour:
    surface = _scratch(size)
    paint(surface, frame[:layers], rect.clip(surface.get_rect()))
    return _mean_colour(surface, rect)


@lru_cache(maxsize=1)
def _scratch(size: art.Size) -> Surface:
    return art.opaque(size)
