"""What a card does, or what an unknown one can still be."""

from collections.abc import Sequence
from functools import partial

from engine.analysis.deduction import candidates, on_wrong_side
from engine.model.cards import HAND_TOKENS, Card, Token, holder_of
from engine.view import View
from game.board.band.frame import draw_title
from game.board.card_images import ASPECT, EFFECT_COLOURS, draw_card, face
from game.board.parts import Panel
from game.board.reference import draw_numbered_face
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_top
from game.ui.theme import Colour, Gap, Icon
from game.words import card_text
from game.words.card_text import Effect
from game.words.i18n import t

WIDE = 600  # from here on, things lie side by side
NARROW = 220
LABEL_HEIGHT = 21


def about_token(view: View, token: Token, names: Sequence[str]) -> Panel:
    if number := view.numbers[token]:
        spent = token in view.row and view.cards[token].face_up and view.to_move is not None
        return about_number(view, number, spent=spent)
    numbers = candidates(view)[token]
    if token in HAND_TOKENS:
        title = t("notebook.hand_can_be", name=names[holder_of(token)])
        return partial(_draw_groups, title=title, groups=[("", theme.MUTED, list(numbers))])
    wrong = [number for number in numbers if on_wrong_side(view, token, number)]
    groups = [
        (t("notebook.would_line_up"), theme.MUTED, [number for number in numbers if number not in wrong]),
        (t("notebook.would_be_wrong"), theme.WARNING, wrong),
    ]
    title = t("notebook.can_be", letter=card_text.letter(token))
    return partial(_draw_groups, title=title, groups=[group for group in groups if group[2]])


def about_number(view: View, number: Card, *, spent: bool = False) -> Panel:
    """`spent` says that it lies face up, and so will never fire."""

    def draw(canvas: Canvas, box: Box) -> None:
        wide, effects = box.w > WIDE, card_text.effects(number, view.rules)
        if wide:
            picture, box = split_left(box, box.h * ASPECT, Gap.GUTTER)
            draw_card(canvas, face(number, view.rules), picture)
        box = draw_title(canvas, box, card_text.numbered(number))
        if not effects:
            canvas.text(t("table.no_effects"), box, theme.COMPACT, vertical="top")
        elif wide:
            for effect, cell in zip(effects, columns(box, 2, Gap.MARGIN), strict=False):
                _draw_effect(canvas, cell, effect, effect.full, theme.READING, spent=spent)
        else:
            # A card in the row is nobody's aid, so that gets one line, if there is room.
            main, *aid = effects
            if aid and box.w > NARROW:
                box, line = split_top(box, box.h - 2 * LABEL_HEIGHT + Gap.HAIR)
                _draw_effect(canvas, line, aid[0], aid[0].short, theme.SMALL)
            _draw_effect(canvas, box, main, main.full, theme.SMALL, spent=spent)

    return draw


def about_aid(view: View, number: Card, title: str) -> Panel:
    def draw(canvas: Canvas, box: Box) -> None:
        picture, box = split_left(box, box.h * ASPECT, Gap.GUTTER)
        draw_card(canvas, face(number, view.rules), picture)
        words = card_text.effect("aid", number, view.rules).full
        canvas.text(words, draw_title(canvas, box, title, theme.AID), theme.SPEECH)

    return draw


def _draw_effect(
    canvas: Canvas, box: Box, effect: Effect, words: str, style: theme.Type, *, spent: bool = False
) -> None:
    spent = spent and effect.kind == "hidden"
    label, body = split_top(box, LABEL_HEIGHT)
    icon, label = split_left(label, Icon.TINY + Gap.HAIR, Gap.SNUG)
    colour = theme.MUTED if spent else EFFECT_COLOURS[effect.kind]
    canvas.icon(effect.icon, centred_box(icon.center, icon.w), colour)
    canvas.text(t("table.key_spent" if spent else f"table.key_{effect.kind}"), label, theme.SMALL_LABEL, colour)
    canvas.text(words, body, style, theme.MUTED if spent else theme.IVORY, vertical="top")


def _draw_groups(canvas: Canvas, box: Box, title: str, groups: list[tuple[str, Colour, list[Card]]]) -> None:
    box = draw_title(canvas, box, title)
    cells = columns(box, len(groups), Gap.MARGIN) if box.w > WIDE else rows(box, len(groups))
    for (words, colour, numbers), cell in zip(groups, cells, strict=True):
        label, faces = split_top(cell, LABEL_HEIGHT)
        canvas.text(words, label, theme.SMALL_LABEL, colour)
        side = int(min(faces.h, faces.w / len(numbers), 76))
        stride = min(side + Gap.NORMAL, faces.w / len(numbers))
        for index, number in enumerate(numbers):
            draw_numbered_face(
                canvas, number, inset(Box(faces.x + index * stride, faces.centery - side / 2, side, side), 1)
            )
