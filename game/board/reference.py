"""The nine cards at a glance."""

from engine.model.cards import CARDS, HAND_TOKENS, Card, holder_of
from engine.view import View
from game.board.card_images import EFFECT_COLOURS, draw_face
from game.board.targets import ReferenceRow
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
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


def reference_row(canvas: Canvas, number: Card, row: Box, *, ruled: bool) -> None:
    """Pointing at it shows the card's details."""
    id = ReferenceRow(number)
    canvas.controls.add(Control(id, row))
    if canvas.controls.pointed == id:
        canvas.plate(row, theme.HIGHLIGHT)
    elif ruled:
        canvas.fill(Box(row.x + 4, row.y, row.w - 8, 0.5), theme.GROOVE)


def draw_numbered_face(canvas: Canvas, number: Card, box: Box, *, seen: bool = False) -> None:
    draw_face(canvas, number, box, 0.4 if seen else 1)
    if seen:
        tick = box.move(-7, -7).bottomright
        canvas.disc(tick, 9, theme.INK)
        canvas.icon("check", centred_box(tick, Icon.TINY - Gap.HAIR), theme.AID)
    badge = (box.x + 6, box.y + 8)
    canvas.disc(badge, 10.5, theme.DISABLED if seen else theme.BRASS)
    canvas.text(str(number), centred_box(badge, 21), theme.LABEL, theme.INK, "centre")


def draw_portraits(canvas: Canvas, box: Box, view: View) -> None:
    """The nine in a strip, each ticked off once the viewer knows where it is."""
    for number, cell in zip(CARDS, columns(box, len(CARDS)), strict=True):
        face, seen = centred_box(cell.center, min(cell.size) - Gap.TIGHT), number in view.numbers
        canvas.controls.add(Control(ReferenceRow(number), cell))
        draw_numbered_face(
            canvas, number, face.move(0, -4 * canvas.controls.hover_amount(ReferenceRow(number))), seen=seen
        )


def draw_reference(canvas: Canvas, box: Box, view: View) -> None:
    """Every card with the effects in play, ticked off as the viewer sees it."""
    kinds = [kind for kind in EFFECT_COLOURS if any(kind in card_text.kinds_in_play(n, view.rules) for n in CARDS)]
    box, key = split_top(box, box.h - 19)
    for kind, cell in zip(kinds, columns(inset(key, Gap.SNUG, 0), 2), strict=False):
        swatch, words = split_left(cell, 9, Gap.TIGHT)
        canvas.fill(centred_box(swatch.center, 9), EFFECT_COLOURS[kind], 2)
        canvas.text(t(f"table.key_{kind}"), words, theme.FOOTNOTE, theme.MUTED)
    for number, row in zip(CARDS, rows(box, len(CARDS)), strict=True):
        reference_row(canvas, number, row, ruled=number > 1)
        portrait, words = split_left(inset(row, Gap.TIGHT, 1), 48, Gap.CLOSE)
        draw_numbered_face(canvas, number, centred_box(portrait.center, 46))
        effects = card_text.effects(number, view.rules)
        title, *lines = rows(centred_box(words.center, words.w, words.h * (1 + len(effects)) / 3), 1 + len(effects))
        if where := whereabouts(view, number):
            place, title = split_right(title, 96)
            taken = canvas.text(where, place, theme.TINY, theme.BRASS, "right")
            canvas.icon("check", centred_box((taken.left - 10, place.centery), 13))
        taken = canvas.text(card_text.name(number), split_right(title, 16)[1], theme.LABEL)
        canvas.icon(card_text.sex(number), centred_box((taken.right + 10, title.centery), 13), theme.MUTED)
        for effect, line in zip(effects, lines, strict=True):
            icon, line = split_left(line, Icon.TINY, 5)
            canvas.icon(effect.icon, centred_box(icon.center, Icon.TINY), EFFECT_COLOURS[effect.kind])
            canvas.text(effect.short, line, theme.TINY, EFFECT_COLOURS[effect.kind])
