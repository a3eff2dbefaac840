"""The viewer's notebook, which fills itself: where every card is known to be, or can still be."""

from engine.analysis.deduction import candidates, on_wrong_side
from engine.model.cards import CARDS, HAND_TOKENS, SEATS, holder_of
from engine.view import View
from game.board.pieces import draw_emblem
from game.board.reference import draw_numbered_face, reference_row, whereabouts
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_top
from game.ui.theme import Gap, Icon, Line
from game.words import card_text
from game.words.i18n import t

MOST_COLUMNS = 7  # five face-down cards and two other hands


def draw_notebook(canvas: Canvas, box: Box, view: View) -> None:
    """A row for each card, and a column for each face-down card and each other hand."""
    possible = candidates(view)
    places = [token for token in view.row if not view.cards[token].face_up]
    places += [HAND_TOKENS[seat] for seat in SEATS if seat != view.viewer]
    header, box = split_top(box, Line.BODY)
    grid, legend = split_top(box, box.h - 62, Gap.TIGHT)

    def cells(row: Box) -> list[Box]:
        return columns(split_left(row, 52)[1], max(len(places), MOST_COLUMNS - 2))

    for token, cell in zip(places, cells(header), strict=False):
        if token in HAND_TOKENS:
            draw_emblem(canvas, holder_of(token), centred_box(cell.center, Icon.SMALL))
        else:
            canvas.text(card_text.letter(token), cell, theme.SUBHEADING, theme.BRASS, "centre")
    for number, row in zip(CARDS, rows(grid, len(CARDS)), strict=True):
        reference_row(canvas, number, row)
        draw_numbered_face(canvas, number, centred_box((row.x + 28, row.centery), min(40, row.h - 4)))
        known_at = view.numbers.index(number) if number in view.numbers else None
        if known_at is not None and known_at not in places:
            canvas.text(whereabouts(view, number), split_left(row, 52)[1], theme.SMALL, theme.MUTED, "centre")
            continue
        for token, cell in zip(places, cells(row), strict=False):
            if token == known_at or number in possible.get(token, ()):
                certain = token == known_at or possible[token] == (number,)
                _draw_mark(canvas, cell, certain=certain, wrong=on_wrong_side(view, token, number))
    entries = (("known", True, False), ("possible", False, False), ("wrong", False, True))
    for (key, certain, wrong), row in zip(entries, rows(legend, len(entries)), strict=True):
        mark, words = split_left(inset(row, Gap.SNUG, 0), Icon.MEDIUM, Gap.SNUG)
        _draw_mark(canvas, mark, certain=certain, wrong=wrong, size=15)
        canvas.text(t(f"notebook.legend.{key}"), words, theme.TINY, theme.MUTED)


def _draw_mark(canvas: Canvas, cell: Box, *, certain: bool, wrong: bool, size: float = 19) -> None:
    colour = theme.HIDDEN if wrong else theme.BRASS if certain else theme.MUTED
    if certain:
        canvas.disc(cell.center, size * 0.66, colour)
        canvas.icon("check", centred_box(cell.center, size * 0.9), theme.INK)
    elif wrong:
        canvas.icon("star", centred_box(cell.center, size), colour)
    else:
        canvas.disc(cell.center, size * 0.3, colour, 2)
