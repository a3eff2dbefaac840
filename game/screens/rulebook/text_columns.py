"""Columns of headed, bulleted rules, all set at one size: the largest at which every column fits."""

from collections.abc import Sequence

from game.screens.rulebook.contents import Section
from game.ui import theme
from game.ui.canvas import SMALLEST_TEXT, Canvas
from game.ui.geometry import Box, centred_box
from game.ui.text import LINE_PITCH
from game.ui.theme import Colour, Gap, Icon, Line, Type

HEADING_HEIGHT = Line.LARGE
INDENT = 16
LINE_GAP = SECTION_GAP = Gap.SNUG

Column = tuple[Box, Sequence[Section], Colour]


def draw_columns(canvas: Canvas, columns: Sequence[Column], largest: float = theme.LARGE.size) -> None:
    size = largest
    while size * canvas.text_scale > SMALLEST_TEXT and any(
        _height(canvas, sections, box.w, size) > box.h for box, sections, _ in columns
    ):
        size -= 0.5
    for box, sections, colour in columns:
        y = box.y
        for section in sections:
            y = _draw_section(canvas, Box(box.x, y, box.w, 0), section, size, colour) + SECTION_GAP


def _paragraphs(section: Section, size: float) -> list[tuple[str, Type, float]]:
    """Each with its type and its indent."""
    lead = [(section.lead, Type("sans", size + 2), 0.0)] if section.lead else []
    return lead + [(line, Type("sans", size), INDENT) for line in section.lines]


def _height(canvas: Canvas, sections: Sequence[Section], width: float, size: float) -> float:
    text = sum(
        canvas.measure(line, style, width - indent)[1] + LINE_GAP
        for section in sections
        for line, style, indent in _paragraphs(section, size)
    )
    return text + len(sections) * (HEADING_HEIGHT + SECTION_GAP) - SECTION_GAP - LINE_GAP


def _draw_section(canvas: Canvas, box: Box, section: Section, size: float, colour: Colour) -> float:
    """Returns where it ends."""
    canvas.icon(section.icon, centred_box((box.x + 12, box.y + 14), Icon.NORMAL), colour)
    canvas.text(section.title, Box(box.x + 32, box.y, box.w - 32, 28), theme.SUBHEADING, colour)
    y = box.y + HEADING_HEIGHT
    for line, style, indent in _paragraphs(section, size):
        height = canvas.measure(line, style, box.w - indent)[1]
        pitch = style.size * canvas.text_scale * LINE_PITCH
        if indent:
            canvas.disc((box.x + 5, y + pitch / 2), 2.5, colour)
        ink = theme.MUTED if indent and section.lead else theme.IVORY
        canvas.text(line, Box(box.x + indent, y, box.w - indent, height + 2), style, ink, vertical="top")
        y += height + LINE_GAP
    return y
