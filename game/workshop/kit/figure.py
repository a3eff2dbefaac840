"""A drawing as plain data, in millimetres from its top left. The PDF and the manual's SVG are both made from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.workshop.kit.colours import INK, Colour

Point = tuple[float, float]
# One run of an outline: its start, then for each piece either its end, or two control points and its end.
Contour = Sequence[Sequence[Point]]
Face = Literal["sans", "serif"]
Align = Literal["left", "centre", "right"]

MM_PER_POINT = 25.4 / 72
_KAPPA = 0.5523  # how far a curve's handles reach to make a quarter circle


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Area":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, margin: float) -> "Area":
        return Area.around(self.centre, self.w - 2 * margin, self.h - 2 * margin)


class Paint(NamedTuple):
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.25
    dash: float = 0


class Style(NamedTuple):
    face: Face
    size: float  # in points
    colour: Colour = INK


class Shape(NamedTuple):
    contours: Sequence[Contour]
    paint: Paint
    closed: bool = True
    even_odd: bool = False


class Label(NamedTuple):
    text: str
    at: Point  # on the baseline
    style: Style
    align: Align = "left"


class Picture(NamedTuple):
    """The whole of a piece of art lies over `area`, and what is inside `window` shows."""

    art: str
    area: Area
    window: Area
    round: bool = False


Mark = Shape | Label | Picture


@dataclass
class Figure:
    width: float
    height: float = 0
    _parts: list[tuple[Point, "Mark | Figure"]] = field(default_factory=list)

    @property
    def area(self) -> Area:
        return Area(0, 0, self.width, self.height)

    def marks(self, x: float = 0, y: float = 0) -> Iterator[tuple[Point, Mark]]:
        """From the back to the front, each with the origin that it is measured from."""
        for (right, down), part in self._parts:
            if isinstance(part, Figure):
                yield from part.marks(x + right, y + down)
            else:
                yield (x + right, y + down), part

    def add(self, part: "Mark | Figure", x: float = 0, y: float = 0) -> None:
        self._parts.append(((x, y), part))

    def append(self, part: "Figure", gap: float = 0, x: float = 0) -> None:
        """Below all that is there, growing to hold it."""
        self.add(part, x, self.height + gap)
        self.height += gap + part.height

    def text(self, text: str, at: Point, style: Style, align: Align = "centre") -> None:
        """One line, whose middle is at the height of `at`."""
        self.add(Label(text, (at[0], at[1] + 0.37 * style.size * MM_PER_POINT), style, align))

    def line(self, start: Point, end: Point, colour: Colour, width: float = 0.25, dash: float = 0) -> None:
        self.add(Shape([[[start], [end]]], Paint(None, colour, width, dash), closed=False))

    def polygon(self, points: Sequence[Point], paint: Paint, *, closed: bool = True) -> None:
        self.add(Shape([[[point] for point in points]], paint, closed))

    def box(self, area: Area, paint: Paint, radius: float = 0) -> None:
        contour: list[list[Point]] = []
        for (x, y), before, after in _corners(area):
            contour.append([(x + before[0] * radius, y + before[1] * radius)])
            if radius:
                handle = radius * (1 - _KAPPA)
                reaches = ((before, handle), (after, handle), (after, radius))
                contour.append([(x + way[0] * reach, y + way[1] * reach) for way, reach in reaches])
        self.add(Shape([contour], paint))

    def plate(self, area: Area, paint: Paint, cut: float = 1.5) -> None:
        """With its corners cut off, like the plates on the table."""
        self.polygon([(x + a * cut, y + b * cut) for (x, y), *ways in _corners(area) for a, b in ways], paint)

    def disc(self, centre: Point, radius: float, paint: Paint) -> None:
        self.box(Area.around(centre, 2 * radius), paint, radius)


def _corners(area: Area) -> list[tuple[Point, Point, Point]]:
    """Clockwise, each with the directions of the two edges that meet there."""
    return [
        ((area.x, area.y), (0, 1), (1, 0)),
        ((area.right, area.y), (-1, 0), (0, 1)),
        ((area.right, area.bottom), (0, -1), (-1, 0)),
        ((area.x, area.bottom), (1, 0), (0, -1)),
    ]


def stack(parts: Sequence[Figure], gap: float) -> Figure:
    whole = Figure(max(part.width for part in parts))
    for index, part in enumerate(parts):
        whole.append(part, gap if index else 0)
    return whole


def beside(parts: Sequence[Figure], gap: float) -> Figure:
    whole = Figure(-gap, max(part.height for part in parts))
    for part in parts:
        whole.add(part, whole.width + gap)
        whole.width += gap + part.width
    return whole


def spread(parts: Sequence[Figure], height: float, widest_gap: float) -> Figure:
    """Stacked, with the height that is left over shared between them."""
    spare = height - sum(part.height for part in parts)
    return stack(parts, min(widest_gap, spare / max(1, len(parts) - 1)))


def share(width: float, count: int, gap: float) -> float:
    """The width of each of `count` columns."""
    return (width - gap * (count - 1)) / count
