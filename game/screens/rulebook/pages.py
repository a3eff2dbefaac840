"""How each kind of page is laid out."""

from collections.abc import Callable
from functools import partial

from game.board.card_images import ASPECT, EFFECT_COLOURS, draw_card, face
from game.screens.rulebook import contents, theatre
from game.screens.rulebook.figures import FIGURES
from game.screens.rulebook.prose import Column, draw_columns
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset, rows, split_left, split_top
from game.ui.widgets import button
from game.words.i18n import t

GAP = 10
FIGURE_HEIGHTS = {"turns": 250, "options": 330}


def draw_overview(canvas: Canvas, box: Box) -> None:
    idea, box = split_top(box, 56, GAP)
    canvas.plate(idea, theme.TAG._replace(chamfer=12))
    canvas.text(t("rulebook.overview.idea"), inset(idea, 18, 4), theme.LEAD, theme.BRASS, "centre")
    cells = [cell for row in rows(box, 2, GAP) for cell in columns(row, 2, GAP)]
    for number, (step, cell) in enumerate(zip(contents.OVERVIEW_STEPS, cells, strict=True), 1):
        canvas.plate(cell)
        heading, rest = split_top(inset(cell, 16, 10), 32, 2)
        badge, heading = split_left(heading, 30, 10)
        canvas.disc(badge.center, 15, theme.BRASS)
        canvas.text(str(number), around(badge.center, 26), theme.SUBHEADING, theme.INK, "centre")
        canvas.text(t(f"rulebook.overview.{step}.title"), heading, theme.HEADING._replace(size=21), theme.BRASS)
        figure, words = split_top(rest, rest.h - 98, 6)
        FIGURES[step](canvas, figure)
        canvas.text(t(f"rulebook.overview.{step}.body"), words, theme.BODY._replace(size=18), vertical="top")


def draw_chapter(canvas: Canvas, box: Box, page: str) -> Box:
    """Returns the room left for the page's example; a page without one fills it with a figure."""
    example = contents.CHAPTERS[page].example
    top, bottom = split_top(box, box.h - GAP - FIGURE_HEIGHTS.get(page, theatre.HEIGHT), GAP)
    sections = contents.chapter_columns(page)
    cells = columns(top, len(sections), GAP)
    for cell in cells:
        canvas.plate(cell)
    draw_columns(canvas, [(inset(cell, 14, 10), each, theme.BRASS) for cell, each in zip(cells, sections, strict=True)])
    if not example:
        canvas.plate(bottom, theatre.FELT)
        FIGURES[page](canvas, inset(bottom, 20, 16))
    return bottom


def draw_card_page(canvas: Canvas, box: Box, number: int, example: str, watch: Callable[[str], None]) -> Box:
    """Returns the room left for the example."""
    top, bottom = split_top(box, box.h - GAP - theatre.HEIGHT, GAP)
    height = min(top.h, 380)
    card, effects = split_left(top, height * ASPECT, GAP + 2)
    draw_card(canvas, face(number, frozenset()), around(card.center, card.w, height))
    prose: list[Column] = []
    for kind, cell in zip(contents.KINDS, columns(effects, 2, GAP), strict=True):
        name, colour = f"{kind}.{number}", EFFECT_COLOURS[kind]
        chosen = name == example
        canvas.plate(cell, theme.PANEL._replace(edge=colour) if chosen else theme.PANEL)
        words, foot = split_top(inset(cell, 14, 10), cell.h - 62, 6)
        prose.append((words, [contents.effect_section(kind, number)], colour))
        label = t(f"rulebook.watch.{kind}")
        button(canvas, f"watch.{kind}", foot, label, partial(watch, name), icon="play", chosen=chosen)
    draw_columns(canvas, prose, 17)
    return bottom
