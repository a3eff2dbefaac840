"""The coach's note, the pointer and the chapter's progress."""

import math
import re

import pygame

from game.board.targets import RowCard
from game.screens.tutorial.coach import Coach, Tone
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, inset, split_left
from game.ui.theme import Gap

# Paper is the only light surface on the table, so the eye goes to it first.
_PAPER = theme.Plate((253, 246, 224), (234, 216, 172), theme.BRASS, 1, 14)
_RED_PAPER = theme.Plate((255, 236, 222), (246, 200, 178), theme.CRIMSON, 1, 14)
_SEAL = (16, 58, 68)
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) |(?<=[。！？])(?=.)")


def draw_note(canvas: Canvas, box: Box, words: str, tone: Tone) -> None:
    """It takes the strip between the row and the console, so it covers neither."""
    canvas.halo(inset(box, 3), theme.WARNING if tone == "miss" else theme.BRASS, 14, 0.55)
    canvas.plate(box, _RED_PAPER if tone == "miss" else _PAPER)
    seal, body = split_left(inset(box, Gap.GUTTER, Gap.ROOMY), 72, 20)
    canvas.disc(seal.center, 36, theme.CRIMSON if tone == "miss" else _SEAL)
    canvas.disc(seal.center, 32, theme.BRASS, 1.5)
    canvas.icon({"coach": "cap", "miss": "bulb", "story": "eye"}[tone], around(seal.center, 40))
    # A sentence to a line, where they fit: the first tells, and the second mostly says what to do.
    lines = _BETWEEN_SENTENCES.sub("\n", words)
    canvas.text(lines if canvas.measure(lines, theme.SPEECH)[0] <= body.w else words, body, theme.SPEECH, theme.INK)


def draw_pointers(canvas: Canvas, coach: Coach) -> None:
    """Frames round what the coach is talking about, and an arrow at what to press."""
    items = canvas.controls.items
    for target in coach.saying.controls if coach.saying else ():
        if target in items:  # a portrait is not, under an open drawer
            _draw_frame(canvas, items[target].box)
    if control := items.get(coach.wanted() or ""):
        box, lift = control.box, 5 * abs(math.sin(coach.bob * math.pi * 4 / 3))
        if isinstance(control.id, RowCard):
            box = box.union(box.move(0, -Gap.WIDE)) if box.h > box.w else box  # round its tab too
        _draw_frame(canvas, box)
        if isinstance(control.id, RowCard):
            _draw_arrow(canvas, (box.right - 24, box.top + 9 - lift), 1)  # a label is above its middle
        elif box.bottom + Gap.SECTION > canvas.area.bottom:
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
    pygame.draw.polygon(canvas.surface, theme.POINTER, [(x * canvas.scale, y * canvas.scale) for x, y in points])
    for start, end in edges:
        canvas.line(start, end, theme.POINTER)
