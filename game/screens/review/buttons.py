"""The review's small buttons: whose eyes, and the steps through a case and from one case to another."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from engine.model.cards import SEATS, Seat
from game.board.pieces import draw_emblem
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right
from game.ui.theme import Gap, Icon
from game.ui.widgets import button
from game.words.i18n import t

VIEWERS_WIDTH = 640

_STEPPERS = {
    "start": ("skip-back", pygame.K_HOME),
    "back": ("step-back", pygame.K_z),
    "step": ("step", pygame.K_x),
    "end": ("skip", pygame.K_s),
    "earlier": ("arrow-left", pygame.K_PAGEUP),
    "later": ("arrow-right", pygame.K_PAGEDOWN),
}


def draw_viewer_choice(
    canvas: Canvas, box: Box, viewer: Seat | None, names: Sequence[str], set_viewer: Callable[[Seat | None], None]
) -> None:
    icon, box = split_left(split_left(box, min(box.w, VIEWERS_WIDTH))[0], Icon.BADGE, Gap.CLOSE)
    canvas.icon("eye", centred_box(icon.center, Icon.NORMAL))
    last, seats = split_right(box, 108, Gap.SNUG)
    for seat, cell in zip(SEATS, columns(seats, len(SEATS), Gap.SNUG), strict=True):
        choose, tip, key = partial(set_viewer, seat), t("review.through", name=names[seat]), pygame.K_1 + seat
        button(canvas, f"eyes.{seat}", cell, "", choose, look="quiet", chosen=seat == viewer, tip=tip, key=key)
        emblem, name = split_left(inset(cell, Gap.CLOSE, Gap.HAIR), 18, Gap.SNUG)
        draw_emblem(canvas, seat, centred_box(emblem.center, 18))
        canvas.text(names[seat], name, theme.SMALL)
    label, choose, chosen = t("review.every_card"), partial(set_viewer, None), viewer is None
    button(canvas, "eyes.all", last, label, choose, look="quiet", chosen=chosen, key=pygame.K_0, style=theme.SMALL)


def draw_stepper(canvas: Canvas, id: str, box: Box, action: Action, *, blocked: bool, default: bool = False) -> None:
    (icon, key), why_not = _STEPPERS[id], t(f"review.blocked.{id}") if blocked else ""
    tip, repeats = t(f"review.button.{id}"), id not in ("start", "end")
    button(
        canvas,
        id,
        box,
        "",
        action,
        icon=icon,
        look="quiet",
        tip=tip,
        why_not=why_not,
        key=key,
        default=default,
        repeats=repeats,
    )
