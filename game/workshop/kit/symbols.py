"""The small things that pages share: icons, dice, emblems, arrows and headings."""

import math
import re
from functools import cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

import assets
from engine.model.cards import Card, Seat
from game.words.card_text import EffectKind
from game.workshop.kit import colours
from game.workshop.kit.colours import BRONZE, INK, TEAL, WHITE, Colour
from game.workshop.kit.figure import Area, Figure, Paint, Picture, Point, Shape, Style
from game.workshop.kit.typesetting import SMALLEST, pitch_of, width_of

ICON_UNITS = 64
DIE_EMBLEM = 2  # under a seat's die, to tell whose it is in grey
ART_WIDTH, ART_HEIGHT = 300, 420
_FACE = Area(48, 52, 204, 204)  # in the art's units


class _Outline(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.contours: list[list[list[Point]]] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([[point]])

    def _lineTo(self, point: Point) -> None:
        self.contours[-1].append([point])

    def _curveToOne(self, *points: Point) -> None:
        self.contours[-1].append(list(points))


@cache
def _icon(name: str) -> list[Shape]:
    shapes = []
    for path, rest in re.findall('<path d="(.*?)"(.*?)/>', assets.read(f"art/icons/{name}.svg").decode()):
        parse_path(path, outline := _Outline())
        contours = [[[_moved(point, rest) for point in piece] for piece in run] for run in outline.contours]
        shapes.append(Shape(contours, Paint(), even_odd="evenodd" in rest))
    return shapes


def _moved(point: Point, attributes: str) -> Point:
    """Icons use no transforms but these two."""
    at = complex(*point)
    for kind, numbers in reversed(re.findall(r"(translate|rotate)\((.*?)\)", attributes)):
        *degrees, x, y = map(float, numbers.split())
        pivot = complex(x, y)
        at = pivot + (at - pivot) * 1j ** (degrees[0] / 90) if kind == "rotate" else at + pivot
    return at.real, at.imag


def icon(figure: Figure, name: str, centre: Point, size: float, colour: Colour) -> None:
    scale = size / ICON_UNITS
    for shape in _icon(name):
        contours = [[[(x * scale, y * scale) for x, y in piece] for piece in run] for run in shape.contours]
        figure.add(shape._replace(contours=contours, paint=Paint(colour)), centre[0] - size / 2, centre[1] - size / 2)


def of_action(name: str) -> str:
    return {"lock": "aid-2", "pass": "skip"}.get(name, name)


def die(figure: Figure, seat: Seat | None, face: int, centre: Point, size: float) -> None:
    """It shows a digit, since pips would be too small to count. `seat` None is the die that is rolled."""
    fill, ink = (WHITE, INK) if seat is None else (colours.SEATS[seat], colours.ON_SEATS[seat])
    figure.box(Area.around(centre, size), Paint(fill, INK, 0.18), size / 5)
    figure.text(str(face), centre, Style("serif", max(SMALLEST, size * 2.1), ink))
    if seat is not None:
        emblem(figure, seat, (centre[0], centre[1] + size / 2 + DIE_EMBLEM * 0.65), DIE_EMBLEM)


def emblem(figure: Figure, seat: Seat, centre: Point, size: float, paint: Paint | None = None) -> None:
    """A disc, a triangle or a diamond, so that colour is never the only cue."""
    (x, y), reach, paint = centre, size / 2, paint or Paint(colours.SEATS[seat], INK, 0.18)
    if seat == 0:
        figure.disc(centre, reach * 0.88, paint)
    elif seat == 1:
        figure.polygon([(x, y - reach), (x + reach, y + reach * 0.8), (x - reach, y + reach * 0.8)], paint)
    else:
        figure.plate(Area.around(centre, size), paint, reach)


def arrow(figure: Figure, start: Point, end: Point, colour: Colour, rise: float = 0, width: float = 0.45) -> None:
    """Straight, or an arch that is `rise` higher than its higher end."""
    (x0, y0), (x1, y1) = start, end
    top, lean = min(y0, y1) - rise * 4 / 3, (x1 - x0) * 0.14
    first, second = ((x0 + lean, top), (x1 - lean, top)) if rise else (start, start)
    angle, head = math.atan2(y1 - second[1], x1 - second[0]), width * 4
    back = [(x1 - head * math.cos(angle + turn), y1 - head * math.sin(angle + turn)) for turn in (-0.45, 0.45)]
    neck = (x1 - head * 0.8 * math.cos(angle), y1 - head * 0.8 * math.sin(angle))
    figure.add(Shape([[[start], [first, second, neck]]], Paint(None, colour, width), closed=False))
    figure.polygon([end, *back], Paint(colour))


def medallion(figure: Figure, number: Card, centre: Point, size: float) -> None:
    scale, window = size / _FACE.w, Area.around(centre, size)
    whole = Area(window.x - _FACE.x * scale, window.y - _FACE.y * scale, ART_WIDTH * scale, ART_HEIGHT * scale)
    figure.add(Picture(f"portraits/{number}", whole, window, round=True))
    figure.disc(centre, size / 2, Paint(None, BRONZE, 0.35))


def effect(figure: Figure, kind: EffectKind, symbol: str, centre: Point, size: float) -> None:
    """Light on dark for a hidden effect and dark on light for an aid, so that they differ in grey."""
    colour, hidden = colours.EFFECTS[kind], kind == "hidden"
    figure.disc(centre, size / 2, Paint(colour if hidden else WHITE, colour, 0.2))
    icon(figure, symbol, centre, size * 0.68, WHITE if hidden else colour)


def ornament(figure: Figure, centre: Point, width: float, colour: Colour = BRONZE) -> None:
    x, y = centre
    for side in (-1, 1):
        figure.line((x + side * 4.5, y), (x + side * width / 2, y), colour)
        figure.plate(Area.around((x + side * 3.2, y), 1.2), Paint(colour), 0.6)
    figure.plate(Area.around(centre, 3), Paint(colour), 1.5)


def heading(words: str, symbol: str, size: float, width: float) -> Figure:
    """With an icon before it, and a rule that runs on to the margin."""
    style = Style("serif", size, TEAL)
    pitch = pitch_of(style)
    figure, middle = Figure(width, pitch * 1.15), pitch / 2
    icon(figure, symbol, (pitch * 0.38, middle), pitch * 0.76, BRONZE)
    figure.text(words, (pitch * 1.05, middle), style, "left")
    figure.line((pitch * 1.5 + width_of(words, style), middle), (width, middle), colours.BRASS, 0.3)
    return figure
