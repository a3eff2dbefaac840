"""How each kind of page is laid out."""

from collections.abc import Callable
from functools import partial

from engine.model.cards import Card
from engine.model.rule_set import Rules
from game.board.card_images import ASPECT, EFFECT_COLOURS, draw_card, face
from game.screens.rulebook import contents, example_view
from game.screens.rulebook.illustrations import FIGURES, Illustrated
from game.screens.rulebook.text_columns import Column, draw_columns
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button
from game.words import card_text
from game.words.i18n import t

FIGURE_HEIGHTS = {"turns": 250, "options": 290}


def draw_overview(canvas: Canvas, box: Box, shown: Illustrated) -> None:
    idea, box = split_top(box, Button.LARGE, Gap.NORMAL)
    canvas.plate(idea, theme.TAG._replace(chamfer=12))
    canvas.text(t("rulebook.overview.idea"), inset(idea, Gap.SECTION, Gap.TIGHT), theme.LEAD, theme.BRASS, "centre")
    cells = [cell for row in rows(box, 2, Gap.NORMAL) for cell in columns(row, 2, Gap.NORMAL)]
    for number, (step, cell) in enumerate(zip(contents.OVERVIEW_STEPS, cells, strict=True), 1):
        canvas.plate(cell)
        heading, rest = split_top(inset(cell, Gap.WIDER, Gap.NORMAL), Line.HEADING, Gap.HAIR)
        badge, heading = split_left(heading, Icon.LARGE, Gap.NORMAL)
        canvas.disc(badge.center, 15, theme.BRASS)
        canvas.text(str(number), centred_box(badge.center, Icon.BADGE), theme.SUBHEADING, theme.INK, "centre")
        canvas.text(t(f"rulebook.overview.{step}.title"), heading, theme.PROMPT, theme.BRASS)
        figure, words = split_top(rest, rest.h - 98, Gap.SNUG)
        FIGURES[step](canvas, figure, shown)
        canvas.text(contents.overview(step, shown.rules), words, theme.READING, vertical="top")


def draw_chapter(canvas: Canvas, box: Box, page: str, shown: Illustrated) -> Box:
    """Returns the room left for the page's example; a page without one fills it with a figure."""
    example = contents.CHAPTERS[page].example
    top, bottom = split_top(box, box.h - Gap.NORMAL - FIGURE_HEIGHTS.get(page, example_view.HEIGHT), Gap.NORMAL)
    sections = contents.chapter_columns(page, shown.rules)
    cells = columns(top, len(sections), Gap.NORMAL)
    for cell in cells:
        canvas.plate(cell)
    draw_columns(
        canvas,
        [(inset(cell, Gap.WIDE, Gap.NORMAL), each, theme.BRASS) for cell, each in zip(cells, sections, strict=True)],
    )
    if not example:
        canvas.plate(bottom, example_view.FELT)
        FIGURES[page](canvas, inset(bottom, 20, Gap.WIDER), shown)
    return bottom


def draw_card_page(
    canvas: Canvas, box: Box, number: Card, rules: Rules, example: str, watch: Callable[[str], None]
) -> Box:
    """Returns the room left for the example."""
    top, bottom = split_top(box, box.h - Gap.NORMAL - example_view.HEIGHT, Gap.NORMAL)
    height = min(top.h, 380)
    card, effects = split_left(top, height * ASPECT, Gap.NORMAL + 2)
    draw_card(canvas, face(number, rules), centred_box(card.center, card.w, height))
    prose: list[Column] = []
    for kind, cell in zip(contents.KINDS, columns(effects, 2, Gap.NORMAL), strict=True):
        name, colour = f"{kind}.{number}", EFFECT_COLOURS[kind]
        chosen = name == example
        canvas.plate(cell, theme.PANEL._replace(edge=colour) if chosen else theme.PANEL)
        words, foot = split_top(inset(cell, Gap.WIDE, Gap.NORMAL), cell.h - 62, Gap.SNUG)
        prose.append((words, [contents.effect_section(kind, number, rules)], colour))
        if kind in card_text.kinds_in_play(number, rules):
            label = t(f"rulebook.watch.{kind}")
            button(canvas, f"watch.{kind}", foot, label, partial(watch, name), icon="play", chosen=chosen)
    draw_columns(canvas, prose, theme.BODY.size)
    return bottom
