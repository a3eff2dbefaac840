"""The band's plate and its columns."""

from collections.abc import Sequence

from game.board.parts import Panel
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, split_left, split_top
from game.ui.theme import Colour, Gap, Line
from game.ui.widgets import tag

PLATE = theme.PANEL._replace(opacity=1)
FIRST_COLUMN = 0.8  # of the width of the others


def draw_columns(canvas: Canvas, box: Box, panels: Sequence[Panel], note: str = "") -> None:
    """Opaque, since some screens have something else there. `note` is a warning, on its lower edge."""
    canvas.plate(box, PLATE)
    canvas.covered(box)
    shares = [FIRST_COLUMN, *[1.0] * (len(panels) - 1)]
    rest = box
    for index, (panel, share) in enumerate(zip(panels, shares, strict=True)):
        column, rest = split_left(rest, box.w * share / sum(shares))
        if index:
            canvas.fill(Box(column.x, column.y + Gap.WIDE, 1, column.h - 2 * Gap.WIDE), theme.DIM_BRASS)
        panel(canvas, inset(column, Gap.WIDE, Gap.CLOSE))
    if note:
        width, height = canvas.measure(note, theme.SMALL)
        canvas.covered(
            centred_box(
                spot := (box.centerx, min(box.bottom + Gap.TIGHT, canvas.area.bottom - Gap.GUTTER)), width, height
            )
        )
        tag(canvas, spot, note, theme.WARNING, theme.SMALL)


def draw_title(canvas: Canvas, box: Box, words: str, colour: Colour = theme.BRASS) -> Box:
    """Returns the room under it."""
    title, rest = split_top(box, Line.LABEL)
    canvas.text(words, title, theme.SUBHEADING, colour)
    return rest


def words_panel(title: str, words: str) -> Panel:
    def draw(canvas: Canvas, box: Box) -> None:
        style = theme.LARGE if box.w > 600 else theme.COMPACT
        canvas.text(words, draw_title(canvas, box, title).move(0, Gap.HAIR), style, vertical="top")

    return draw
