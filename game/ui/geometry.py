"""Boxes in layout units, and ways to divide them."""

from pygame import FRect as Box

__all__ = ["Box", "Point", "centred_box", "columns", "inset", "rows", "split_left", "split_right", "split_top"]

Point = tuple[float, float]


def centred_box(centre: Point, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(box: Box, x: float, y: float | None = None) -> Box:
    return box.inflate(-2 * x, -2 * (x if y is None else y))


def columns(box: Box, count: int, gap: float = 0) -> list[Box]:
    width = (box.w - gap * (count - 1)) / count
    return [Box(box.x + index * (width + gap), box.y, width, box.h) for index in range(count)]


def rows(box: Box, count: int, gap: float = 0) -> list[Box]:
    height = (box.h - gap * (count - 1)) / count
    return [Box(box.x, box.y + index * (height + gap), box.w, height) for index in range(count)]


def split_left(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    """The left part, and the rest."""
    return Box(box.x, box.y, width, box.h), Box(box.x + width + gap, box.y, box.w - width - gap, box.h)


def split_right(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    """The right part, and the rest."""
    rest, part = split_left(box, box.w - width - gap, gap)
    return part, rest


def split_top(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    """The top part, and the rest."""
    return Box(box.x, box.y, box.w, height), Box(box.x, box.y + height + gap, box.w, box.h - height - gap)
