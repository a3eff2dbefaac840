"""The nine cards at a glance."""

from engine.model.cards import CARDS, HAND_TOKENS, Card, holder_of
from engine.view import View
from game.board.card_images import draw_face
from game.board.targets import ReferenceRow
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, centred_box, columns, split_top
from game.ui.theme import Gap, Icon
from game.words import card_text
from game.words.i18n import t


def whereabouts(view: View, number: Card) -> str:
    """Where the viewer knows a card to be, in a word or two; empty if it has not seen it."""
    if number not in view.numbers:
        return ""
    token = view.token_of(number)
    if token in HAND_TOKENS:
        return t("table.where.mine" if holder_of(token) == view.viewer else "table.where.hand")
    if token == view.victim:
        return t("common.victim")
    if token not in view.row:
        return t("table.where.covered" if token in view.covered else "table.where.removed")
    return t("table.where.face_up") if view.cards[token].face_up else card_text.letter(token)


def reference_row(canvas: Canvas, number: Card, row: Box) -> None:
    """Pointing at it shows the card's details."""
    id = ReferenceRow(number)
    canvas.controls.add(Control(id, row))
    if canvas.controls.pointed == id:
        canvas.plate(row, theme.HIGHLIGHT)
    else:
        canvas.fill(Box(row.x + 4, row.y, row.w - 8, 0.5), theme.GROOVE)


def draw_numbered_face(canvas: Canvas, number: Card, box: Box) -> None:
    draw_face(canvas, number, box)
    badge, radius = (box.x + 6, box.y + 8), min(10.5, box.w * 0.24)
    canvas.disc(badge, radius, theme.BRASS)
    canvas.text(str(number), centred_box(badge, 2 * radius + 2), theme.LABEL, theme.INK, "centre")


def draw_portraits(canvas: Canvas, box: Box, view: View) -> None:
    """The nine in a strip, each over its number, and dimmed once the viewer knows where it is."""
    for number, cell in zip(CARDS, columns(box, len(CARDS)), strict=True):
        picture, figure = split_top(cell, cell.h - Icon.SMALL)
        id, seen = ReferenceRow(number), number in view.numbers
        canvas.controls.add(Control(id, cell))
        face = centred_box(picture.center, min(picture.size) - Gap.TIGHT)
        draw_face(canvas, number, face.move(0, -4 * canvas.controls.hover_amount(id)), 0.3 if seen else 1)
        canvas.text(str(number), figure, theme.LABEL, theme.MUTED if seen else theme.IVORY, "centre")
