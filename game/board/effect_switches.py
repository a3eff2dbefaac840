"""The nine cards, with a switch under each for every kind of effect."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from engine.formats.options import NO_AID_OF, NO_HIDDEN_OF
from engine.model.cards import CARDS, Card
from engine.model.rule_set import STANDARD, Rules
from game.board.card_images import EFFECT_COLOURS
from game.board.reference import draw_numbered_face
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_top
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words import card_text
from game.words.card_text import EffectKind
from game.words.i18n import t

_CUTS: dict[EffectKind, dict[Card, str]] = {"hidden": NO_HIDDEN_OF, "aid": NO_AID_OF}
_LABEL_WIDTH = 112


def draw_effect_switches(
    canvas: Canvas,
    box: Box,
    kinds: Sequence[EffectKind],
    mode: Rules,
    chosen: Collection[str],
    switch: Callable[[str], object],
) -> None:
    """`chosen` are the options that are on, and `switch` is given the one to turn on or off."""
    faces, switches = split_top(box, 108, Gap.TIGHT)
    for number, cell in zip(
        CARDS, columns(split_left(faces, _LABEL_WIDTH, Gap.CLOSE)[1], len(CARDS), Gap.SNUG), strict=True
    ):
        portrait, name = split_top(cell, 76)
        draw_numbered_face(canvas, number, centred_box(portrait.center, 66))
        canvas.text(card_text.name(number), inset(name, -2, 3), theme.SMALL_LABEL, align="centre")
    for kind, row in zip(kinds, rows(switches, len(kinds), Gap.CLOSE), strict=True):
        label, row = split_left(row, _LABEL_WIDTH, Gap.CLOSE)
        canvas.text(t(f"cards.{kind}_effect"), label, theme.SMALL, EFFECT_COLOURS[kind])
        for number, cell in zip(CARDS, columns(row, len(CARDS), Gap.SNUG), strict=True):
            option, effect = _CUTS[kind][number], card_text.effect(kind, number, STANDARD)
            in_mode = kind in card_text.kinds_in_play(number, mode)
            on = in_mode and option not in chosen
            button(
                canvas,
                option,
                cell,
                t("lab.cuts.in_play" if on else "lab.cuts.off"),
                partial(switch, option),
                icon=effect.icon if on else "ban",
                look="normal" if on else "quiet",
                why_not="" if in_mode else t("lab.cuts.mode_has_none"),
                tip=effect.full,
                style=theme.SMALL,
            )
            if in_mode and not on:
                canvas.outline(cell, theme.WARNING, 2)
