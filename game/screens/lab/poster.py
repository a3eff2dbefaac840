"""A whole run as one picture: the verdict, and beneath it every page of charts."""

import pygame

from game.screens.lab.chart_pages import CHARTS, draw_page, draw_rule_sets
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import columns, inset, rows, split_top
from game.ui.theme import Gap
from game.words.i18n import t
from game.workshop.lab.experiment import Experiment

_SIZE = (1800, 2400)
_SCALE = 1.25


def poster(experiment: Experiment, saved: tuple[object, ...]) -> pygame.Surface:
    canvas = Canvas(pygame.Surface([round(length * _SCALE) for length in _SIZE]), _SCALE)
    canvas.surface.fill(theme.PANEL.top)
    results = experiment.results
    title, box = split_top(inset(canvas.area, 36, Gap.MARGIN), 56, Gap.TIGHT)
    canvas.text(t("lab.export.title"), title, theme.TITLE, theme.BRASS)
    canvas.text(experiment.progress(), title, theme.LEAD, align="right")
    rules, box = split_top(box, 44, Gap.SNUG)
    draw_rule_sets(canvas, rules, results, saved)
    verdict, box = split_top(box, 500, Gap.SECTION)
    draw_page(canvas, verdict, results, "verdict")
    cells = [cell for row in rows(box, len(CHARTS) // 2, Gap.SECTION) for cell in columns(row, 2, Gap.GUTTER)]
    for page, cell in zip(CHARTS, cells, strict=True):
        draw_page(canvas, cell, results, page)
    return canvas.surface
