"""The side of the board: the nine cards or the notebook, over the log."""

from collections.abc import Mapping
from functools import partial

import pygame

from engine.view import View
from game.board.board import Board, Panel
from game.board.layout import Regions
from game.board.log import draw_log
from game.board.notebook import draw_notebook
from game.board.reference import draw_reference
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, inset, split_top
from game.ui.theme import Gap, Line
from game.ui.widgets import button
from game.words.i18n import t


class Drawers:
    def __init__(self, board: Board, own_pages: Mapping[str, Panel] | None = None) -> None:
        """A screen's `own_pages` come first."""
        self._board = board
        self._icons = not own_pages  # more tabs leave no room for them
        self._pages: dict[str, Panel] = {
            **(own_pages or {}),
            "cards": lambda canvas, box: draw_reference(canvas, box, board.reel.settled),
            "notebook": lambda canvas, box: draw_notebook(canvas, box, board.reel.settled),
        }
        self.open = next(iter(self._pages))

    def __call__(self, canvas: Canvas, regions: Regions) -> None:
        canvas.plate(regions.reference)
        tabs, page = split_top(inset(regions.reference, Gap.SNUG), Line.HEADING, Gap.TIGHT)
        self._draw_tabs(canvas, tabs)
        self._pages[self.open](canvas, page)
        draw_case_log(canvas, regions.log, self._board)

    def _draw_tabs(self, canvas: Canvas, box: Box) -> None:
        pages = list(self._pages)
        following = pages[(pages.index(self.open) + 1) % len(pages)]
        for page, cell in zip(pages, columns(box, len(pages), Gap.SNUG), strict=True):
            button(
                canvas,
                page,
                cell,
                t(f"notebook.tab.{page}"),
                partial(setattr, self, "open", page),
                icon=page if self._icons else "",
                look="quiet",
                chosen=page == self.open,
                key=pygame.K_n if page == following else None,
                style=theme.SMALL,
            )


def draw_reference_alone(canvas: Canvas, regions: Regions, view: View) -> None:
    """For a board without a notebook."""
    canvas.plate(regions.reference)
    draw_reference(canvas, inset(regions.reference, Gap.SNUG, Gap.CLOSE), view)


def draw_case_log(canvas: Canvas, box: Box, board: Board) -> None:
    reel = board.reel
    canvas.plate(box)
    title, body = split_top(inset(box, Gap.NORMAL, Gap.SNUG), Line.SMALL, Gap.HAIR)
    canvas.text(t("table.log"), title, theme.LABEL, theme.BRASS)
    landed = reel.index + (reel.settled is reel.view)
    draw_log(canvas, "log", body, board.log, reel.steps[:landed], board.names, theme.TINY)
