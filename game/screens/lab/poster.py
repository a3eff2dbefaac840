"""A run as one picture: the ranking, and beneath it the verdict."""

import pygame

from game.screens.lab.pages import draw_rule_sets, draw_verdict
from game.screens.lab.ranking import draw_ranking
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset, rows, split_top
from game.ui.theme import Gap, Line
from game.words import lab_text
from game.words.i18n import t
from game.workshop.lab.experiment import Experiment

_SIZE = (1080, 1400)
_SCALE = 2


def poster(experiment: Experiment, saved: tuple[object, ...]) -> pygame.Surface:
    canvas = Canvas(pygame.Surface([length * _SCALE for length in _SIZE]), _SCALE)
    canvas.surface.fill(theme.PANEL.top)
    results = experiment.results
    title, box = split_top(inset(canvas.area, 36, Gap.MARGIN), 56, Gap.TIGHT)
    canvas.text(t("lab.export.title"), title, theme.TITLE, theme.BRASS)
    status, box = split_top(box, Line.SMALL)
    canvas.text(experiment.progress(), status, theme.SMALL)
    canvas.text(t("lab.caveat", bots=lab_text.bots(results.plan.bots)), status, theme.TINY, theme.MUTED, "right")
    rules, box = split_top(box, 44, Gap.SNUG)
    draw_rule_sets(canvas, rules, results, saved)
    pages = (draw_ranking, draw_verdict) if results.ranking else (draw_verdict,)
    for draw, cell in zip(pages, rows(box, len(pages), Gap.SECTION), strict=True):
        draw(canvas, cell, results)
    return canvas.surface
