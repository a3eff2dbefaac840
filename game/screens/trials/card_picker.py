"""The nine cards as a row of portraits to choose from."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from engine.model.cards import CARDS, Card
from game.board.card_images import draw_face
from game.board.targets import PickerFace
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_top
from game.ui.theme import Icon
from game.ui.widgets import button
from game.words import card_text

NAMED_FROM = 90  # a narrower cell has its name as a tip


def draw_picker(
    canvas: Canvas, box: Box, chosen: Card | None, choose: Callable[[Card], object], why_not: Mapping[Card, str]
) -> None:
    for number, cell in zip(CARDS, columns(box, len(CARDS), 5), strict=True):
        name, refusal, named = card_text.name(number), why_not.get(number, ""), cell.w >= NAMED_FROM
        action, key = partial(choose, number), pygame.K_0 + number
        button(
            canvas, PickerFace(number), cell, "", action, chosen=number == chosen, why_not=refusal, tip=name, key=key
        )
        portrait, words = split_top(inset(cell, 3), cell.h - (28 if named else 6))
        face = centred_box(portrait.center, min(portrait.size) - 2)
        draw_face(canvas, number, face, 0.25 if refusal else 1)
        badge = (max(cell.left + 12, face.left), cell.top + 12)
        canvas.disc(badge, 10, theme.DISABLED if refusal else theme.BRASS)
        canvas.text(str(number), centred_box(badge, Icon.MEDIUM), theme.SMALL_LABEL, theme.INK, "centre")
        if named:
            canvas.text(name, words, theme.TINY, theme.DISABLED if refusal else theme.IVORY, "centre")
