"""What comes up beside a card that is pointed at: its effects, or what it can still be."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.analysis.deduction import candidates, on_wrong_side
from engine.model.cards import HAND_TOKENS, LEFT, Card, Token, holder_of, home_side
from engine.view import View
from game.board.card_images import ASPECT, EFFECT_COLOURS, draw_card, face
from game.board.parts import Panel
from game.board.reference import draw_numbered_face
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_top
from game.ui.theme import Colour, Gap, Icon, Line, Type
from game.words import card_text
from game.words.i18n import t

WIDTH = 300  # of the words
CARD_HEIGHT = 300
FACES_A_ROW = 7
FACE_SIZE = 40


class Entry(NamedTuple):
    height: float
    draw: Panel


def about_number(canvas: Canvas, view: View, number: Card) -> list[Entry]:
    entries = [_heading(card_text.numbered(number), theme.BRASS, theme.PROMPT)]
    if (victim := view.victim_number) and victim != number:
        key = "table.belongs_left" if home_side(number, victim) == LEFT else "table.belongs_right"
        entries.append(paragraph(canvas, t(key), theme.MUTED, theme.SMALL))
    effects = card_text.effects(number, view.rules)
    for effect in effects:
        colour = EFFECT_COLOURS[effect.kind]
        entries += [
            _heading(t(f"table.key_{effect.kind}"), colour, theme.LABEL, effect.icon),
            paragraph(canvas, effect.full),
        ]
    return entries if effects else [*entries, paragraph(canvas, t("table.no_effects"))]


def about_unknown(view: View, token: Token, names: Sequence[str]) -> list[Entry]:
    numbers = list(candidates(view)[token])
    if token in HAND_TOKENS:
        title = t("notebook.hand_can_be", name=names[holder_of(token)])
        return [_heading(title, theme.BRASS, theme.SUBHEADING), *_faces(numbers)]
    entries = [_heading(t("notebook.can_be", letter=card_text.letter(token)), theme.BRASS, theme.PROMPT)]
    wrong = [number for number in numbers if on_wrong_side(view, token, number)]
    firing = [number for number in wrong if view.rules.fires(number)]
    fates = (
        ("would_line_up", theme.MUTED, [number for number in numbers if number not in wrong]),
        ("would_fire", theme.HIDDEN, firing),
        ("would_leave", theme.WARNING, [number for number in wrong if number not in firing]),
    )
    for fate, colour, members in fates:
        if members:
            entries += [_heading(t(f"notebook.{fate}"), colour, theme.LABEL), *_faces(members)]
    return entries


def paragraph(canvas: Canvas, words: str, colour: Colour = theme.IVORY, style: Type = theme.COMPACT) -> Entry:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.text(words, box, style, colour, vertical="top")

    return Entry(canvas.measure(words, style, WIDTH - Gap.HAIR)[1] + Gap.CLOSE, draw)


def draw_card_details(
    canvas: Canvas, entries: Sequence[Entry], anchor: Box, view: View, card: Card | None, *, beside: bool
) -> None:
    """Next to `anchor`: `beside` it, or else over or under it. `card` is shown large too."""
    card_room = CARD_HEIGHT * ASPECT + Gap.WIDE if card else 0
    height = max(sum(entry.height for entry in entries), CARD_HEIGHT if card else 0)
    box = _place(canvas.area, (card_room + WIDTH + 2 * Gap.WIDE, height + 2 * Gap.ROOMY), anchor, beside)
    canvas.popup(box)
    picture, words = split_left(inset(box, Gap.WIDE, Gap.ROOMY), card_room)
    if card:
        draw_card(canvas, face(card, view.rules), Box(picture.topleft, (CARD_HEIGHT * ASPECT, CARD_HEIGHT)))
    for entry in entries:
        row, words = split_top(words, entry.height)
        entry.draw(canvas, row)


def _place(area: Box, size: tuple[float, float], anchor: Box, beside: bool) -> Box:
    box = centred_box(anchor.center, *size)
    if beside and anchor.centerx < area.centerx:
        box.left = anchor.right + Gap.CLOSE
    elif beside:
        box.right = anchor.left - Gap.CLOSE
    elif anchor.centery < area.centery:
        box.top = anchor.bottom + Gap.CLOSE
    else:
        box.bottom = anchor.top - Gap.CLOSE
    return box.clamp(inset(area, Gap.SNUG))


def _heading(words: str, colour: Colour, style: Type, icon: str = "") -> Entry:
    def draw(canvas: Canvas, box: Box) -> None:
        if icon:
            picture, box = split_left(box, Icon.MEDIUM, Gap.SNUG)
            canvas.icon(icon, centred_box(picture.center, Icon.MEDIUM), colour)
        canvas.text(words, box, style, colour)

    return Entry(Line.HEADING, draw)


def _faces(numbers: list[Card]) -> list[Entry]:
    def draw(row: list[Card], canvas: Canvas, box: Box) -> None:
        for number, cell in zip(row, columns(box, FACES_A_ROW), strict=False):
            draw_numbered_face(canvas, number, centred_box(cell.center, FACE_SIZE))

    rows = (numbers[start : start + FACES_A_ROW] for start in range(0, len(numbers), FACES_A_ROW))
    return [Entry(FACE_SIZE + Gap.CLOSE, partial(draw, row)) for row in rows]
