"""The viewer's notebook, which fills itself: where every card is known to be, or can still be."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import CARDS, HAND_TOKENS, SEATS, home_side
from engine.deduction import candidates
from engine.options import NO_HIDDEN_EFFECTS, hidden_effect_in_play
from engine.view import View
from game.board.pieces import draw_emblem
from game.board.reference import draw_numbered_face, reference_row, whereabouts
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset, rows, split_left, split_top
from game.ui.theme import Colour, Gap, Icon, Line
from game.words import card_text
from game.words.i18n import t

MOST_COLUMNS = 7  # five face-down cards and two other hands


def on_wrong_side(view: View, token: int, number: int) -> bool:
    """Against the present victim: an effect may still change the victim, or the side, before the card's turn."""
    victim = view.victim_number
    return token in view.row and victim is not None and view.side(token) != home_side(number, victim)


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
            draw_emblem(canvas, HAND_TOKENS.index(token), around(cell.center, Icon.SMALL))
        else:
            canvas.text(card_text.letter(token), cell, theme.SUBHEADING, theme.BRASS, "centre")
    for number, row in zip(CARDS, rows(grid, len(CARDS)), strict=True):
        reference_row(canvas, number, row, ruled=True)
        draw_numbered_face(canvas, number, around((row.x + 28, row.centery), min(40, row.h - 4)))
        known_at = view.numbers.index(number) if number in view.numbers else None
        if known_at is not None and known_at not in places:
            canvas.text(whereabouts(view, number), split_left(row, 52)[1], theme.SMALL, theme.MUTED, "centre")
            continue
        for token, cell in zip(places, cells(row), strict=False):
            if token == known_at or number in possible.get(token, ()):
                certain = token == known_at or possible[token] == (number,)
                _draw_mark(canvas, cell, certain=certain, wrong=on_wrong_side(view, token, number))
    all_fire = all(hidden_effect_in_play(view.options, number) for number in CARDS)
    fires = "notebook.legend.fires" if all_fire else "notebook.legend.wrong"
    entries = (("notebook.legend.known", True, False), ("notebook.legend.possible", False, False), (fires, False, True))
    for (key, certain, wrong), row in zip(entries, rows(legend, len(entries)), strict=True):
        mark, words = split_left(inset(row, Gap.SNUG, 0), Icon.MEDIUM, Gap.SNUG)
        _draw_mark(canvas, mark, certain=certain, wrong=wrong, size=15)
        canvas.text(t(key), words, theme.TINY, theme.MUTED)


def _draw_mark(canvas: Canvas, cell: Box, *, certain: bool, wrong: bool, size: float = 19) -> None:
    colour = theme.HIDDEN if wrong else theme.BRASS if certain else theme.MUTED
    if certain:
        canvas.disc(cell.center, size * 0.66, colour)
        canvas.icon("star" if wrong else "check", around(cell.center, size * 0.9), theme.INK)
    elif wrong:
        canvas.icon("star", around(cell.center, size), colour)
    else:
        canvas.disc(cell.center, size * 0.3, colour, 2)


class _Group(NamedTuple):
    label: str
    colour: Colour
    numbers: list[int]


def draw_candidates(canvas: Canvas, box: Box, view: View, token: int, names: Sequence[str]) -> None:
    """What one unknown card can be, and which of those would fire where it lies."""
    numbers = list(candidates(view)[token])
    if token in HAND_TOKENS:
        words = t("notebook.hand_can_be", name=names[HAND_TOKENS.index(token)])
        groups = [_Group("", theme.MUTED, numbers)]
    else:
        words = t("notebook.can_be", letter=card_text.letter(token))
        groups = _by_fate(view, token, numbers)
    title, body = split_top(box, Line.LABEL, Gap.HAIR)
    canvas.text(words, title, theme.SUBHEADING, theme.BRASS)
    for group, row in zip(groups, rows(body, len(groups)), strict=True):
        _draw_group(canvas, row, group)


def _by_fate(view: View, token: int, numbers: list[int]) -> list[_Group]:
    """The usual fates are listed even when empty, since "none would fire" is worth knowing."""
    wrong = [number for number in numbers if on_wrong_side(view, token, number)]
    firing = [number for number in wrong if hidden_effect_in_play(view.options, number)]
    leaving = [number for number in wrong if number not in firing]
    staying = [number for number in numbers if number not in wrong]
    with_effects = NO_HIDDEN_EFFECTS not in view.options
    groups = []
    if with_effects:
        groups.append(_Group(t("notebook.would_fire"), theme.HIDDEN, firing))
    if leaving or not with_effects:
        groups.append(_Group(t("notebook.would_leave"), theme.WARNING, leaving))
    return [*groups, _Group(t("notebook.would_line_up"), theme.MUTED, staying)]


def _draw_group(canvas: Canvas, box: Box, group: _Group) -> None:
    if group.label:
        caption, box = split_left(box, 112, Gap.SNUG)
        canvas.text(group.label, caption, theme.TINY, group.colour)
    if not group.numbers:
        canvas.text(t("notebook.none"), box, theme.SMALL, theme.MUTED)
    for number, cell in zip(group.numbers, columns(box, max(MOST_COLUMNS, len(group.numbers))), strict=False):
        draw_numbered_face(canvas, number, around(cell.center, min(40, cell.w - 3, cell.h - 2)))
