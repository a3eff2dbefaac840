"""Measuring text and setting it in paragraphs, by the widths in the game's own fonts."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from typing import TypeVar

from fontTools.ttLib import TTFont

import assets
from game.words.glyphs import font_for
from game.words.line_breaks import unbroken_parts, without_orphan
from game.workshop.kit.colours import BRONZE
from game.workshop.kit.figure import MM_PER_POINT, Align, Area, Figure, Paint, Style

T = TypeVar("T")

SMALLEST = 7  # points
LINE_PITCH = 1.36


@cache
def _advances(name: str) -> dict[str, float]:
    font = TTFont(BytesIO(assets.read(f"fonts/{name}.otf")), lazy=True)
    widths, em = font["hmtx"].metrics, font["head"].unitsPerEm
    return {chr(code): widths[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def width_of(text: str, style: Style) -> float:
    advances = _advances(font_for(style.face))
    return sum(advances[char] for char in text) * style.size * MM_PER_POINT


def pitch_of(style: Style) -> float:
    return style.size * MM_PER_POINT * LINE_PITCH


def wrap(text: str, style: Style, width: float, indent: float = 0) -> list[str]:
    lines, used = [""], indent
    for unit in without_orphan(unbroken_parts(text)):
        if used and used + width_of(unit.rstrip(), style) > width:
            lines.append("")
            used = 0
        lines[-1] += unit
        used += width_of(unit, style)
    return [line.rstrip() for line in lines]


def paragraph(
    text: str,
    style: Style,
    width: float,
    align: Align = "left",
    lead: tuple[str, Style] | None = None,
    indent: float = 0,
) -> Figure:
    """A `lead` is a heading that runs into the first line."""
    figure, pitch = Figure(width), pitch_of(style)
    if lead:
        figure.text(lead[0], (indent, pitch / 2), lead[1], "left")
        indent += width_of(*lead) + pitch * 0.4
    x = {"left": 0, "centre": width / 2, "right": width}[align]
    for line in wrap(text, style, width, indent):
        if line:
            figure.text(line, (x + indent, figure.height + pitch / 2), style, align)
        figure.height, indent = figure.height + pitch, 0
    return figure


def listing(lines: Sequence[str], style: Style, width: float, *, numbered: bool = False) -> Figure:
    figure, pitch = Figure(width), pitch_of(style)
    indent = pitch * (1 if numbered else 0.8)
    for index, line in enumerate(lines):
        gap = pitch * 0.22 if index else 0
        middle = figure.height + gap + pitch / 2
        if numbered:
            figure.text(str(index + 1), (0, middle), Style("serif", style.size, BRONZE), "left")
        else:
            figure.plate(Area.around((0.7, middle), 1.4), Paint(BRONZE), 0.7)
        figure.append(paragraph(line, style, width - indent), gap, indent)
    return figure


def at_largest(largest: float, lay_out: Callable[[float], T], fits: Callable[[T], bool]) -> T:
    """Laid out in the largest type that fits. Text is never cut, nor set smaller than can be read."""
    for quarters in range(round(largest * 4), SMALLEST * 4 - 1, -1):
        if fits(result := lay_out(quarters / 4)):
            return result
    raise OverflowError(f"the text does not fit in {SMALLEST} point type")
