"""The coach's frames and arrow."""

import math

from game.board.targets import RowCard
from game.screens.campaign.coach import Coach
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset
from game.ui.theme import Button, Gap


def draw_pointers(canvas: Canvas, coach: Coach) -> None:
    """Frames round what the coach is talking about, and an arrow at what to press."""
    items = canvas.controls.items
    for target in coach.saying.controls if coach.saying else ():
        if target in items:  # an open drawer hides the portraits
            _draw_frame(canvas, items[target].box)
    if control := items.get(coach.wanted() or ""):
        box, lift = control.box, 5 * abs(math.sin(coach.arrow_seconds * math.pi * 4 / 3))
        if isinstance(control.id, RowCard):
            box = box.union(box.move(0, -Gap.WIDE)) if box.h > box.w else box  # round its tab too
        _draw_frame(canvas, box)
        if isinstance(control.id, RowCard):
            _draw_arrow(canvas, (box.right - 24, box.bottom - 9 + lift), -1)  # clear of the signs, and of its dice
        elif box.bottom + Gap.SECTION > canvas.area.bottom or box.h <= Button.SMALL:
            _draw_arrow(canvas, (box.centerx, box.top + 4 - lift), 1)
        else:
            _draw_arrow(canvas, (box.centerx, box.bottom - 11 + lift), -1)


def _draw_frame(canvas: Canvas, box: Box) -> None:
    canvas.outline(inset(box, -3), theme.POINTER, 3, 10)


def _draw_arrow(canvas: Canvas, tip: tuple[float, float], direction: int) -> None:
    """`direction` is 1 to point down and -1 to point up."""
    shape = ((0, 0), (17, 17), (7, 17), (7, 27), (-7, 27), (-7, 17), (-17, 17))
    points = [(tip[0] + x, tip[1] - direction * y) for x, y in shape]
    edges = list(zip(points, [*points[1:], points[0]], strict=True))
    for start, end in edges:
        canvas.line(start, end, theme.INK, 6)
    canvas.polygon(points, theme.POINTER, smooth=False)
    for start, end in edges:
        canvas.line(start, end, theme.POINTER)
