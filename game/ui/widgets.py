"""Buttons and other widgets. Each call draws the widget and registers it with the canvas's controls."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

import pygame

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.control_id import ControlId
from game.ui.controls import Action, Control
from game.ui.geometry import Box, Point, centred_box, columns, inset, split_left, split_top
from game.ui.theme import Gap, Icon, Line, Type
from game.words.i18n import t

T = TypeVar("T")
ButtonLook = Literal["normal", "primary", "quiet"]

_LOOKS = {"normal": theme.BUTTON, "primary": theme.BUTTON_PRIMARY, "quiet": theme.BUTTON_QUIET}


def button(
    canvas: Canvas,
    id: ControlId,
    box: Box,
    label: str,
    action: Action,
    *,
    icon: str = "",
    note: str = "",
    look: ButtonLook = "normal",
    chosen: bool = False,
    why_not: str = "",
    tip: str = "",
    key: int | None = None,
    default: bool | None = None,
    repeats: bool = False,
    style: Type = theme.BODY,
) -> None:
    """`why_not` disables it. A primary button takes the focus by default. `note` is a second, smaller line."""
    if key is not None:
        tip = t("app.with_key", tip=tip or label, key=key_name(key))
    default = look == "primary" and not why_not if default is None else default
    canvas.controls.add(Control(id, box, action, why_not, tip, () if key is None else (key,), default, repeats))

    plate = theme.BUTTON_DISABLED if why_not else theme.BUTTON_CHOSEN if chosen else _LOOKS[look]
    ink = theme.DISABLED if why_not else theme.INK if plate is theme.BUTTON_PRIMARY else theme.IVORY
    if not why_not and (hover_amount := round(canvas.controls.hover_amount(id) * 3) / 3):
        pressed = canvas.controls.pressed == id
        lit = theme.mix(plate.top, theme.IVORY, 0.1 * hover_amount)
        plate = plate._replace(
            top=plate.bottom if pressed else lit, edge=theme.mix(plate.edge, theme.BRASS, hover_amount)
        )
        canvas.halo(inset(box, 3), theme.BRASS, 11, 0.4 * hover_amount)
        box = box.move(0, 1.5 if pressed else 0)
    if chosen and not why_not:
        canvas.halo(inset(box, Gap.HAIR), theme.BRASS, 8, 0.85)
    canvas.plate(box, plate)

    icon_colour = theme.BRASS if ink == theme.IVORY else ink
    if not label:
        if icon:
            canvas.icon(icon, centred_box(box.center, min(box.size) * 0.56), icon_colour)
    elif note:
        picture, inner = split_left(inset(box, Gap.NORMAL, Gap.SNUG), Icon.LARGE, Gap.CLOSE)
        top, bottom = split_top(inner, min(Line.BODY, inner.h * 0.54))
        canvas.icon(icon, centred_box(picture.center, Icon.LARGE), icon_colour)
        canvas.text(label, top, theme.SUBHEADING, ink)
        canvas.text(note, bottom, theme.TINY, theme.MUTED if ink == theme.IVORY and not chosen else ink)
    else:
        side = min(24, box.h * 0.5) if icon else 0
        gap = 8 if icon else 0
        taken = canvas.text(label, split_left(inset(box, Gap.NORMAL, Gap.HAIR), side, gap)[1], style, ink, "centre")
        if icon:
            canvas.icon(icon, centred_box((taken.left - gap - side / 2, box.centery), side), icon_colour)


def tile(
    canvas: Canvas, id: str, box: Box, icon: str, title: str, note: str, action: Action, *, chosen: bool = False
) -> None:
    """A large button with a picture, a title and a few lines."""
    button(canvas, id, box, "", action, chosen=chosen, look="quiet")
    picture, words = split_top(inset(box, Gap.WIDE), 48, Gap.TIGHT)
    name, words = split_top(words, Line.HEADING, Gap.TIGHT)
    canvas.icon(icon, centred_box(picture.center, 42))
    canvas.text(title, name, theme.PROMPT, align="centre")
    canvas.text(note, words, theme.SMALL, theme.IVORY if chosen else theme.MUTED, "centre", "top")
    if chosen:
        canvas.icon("check", centred_box((box.right - 24, box.y + 24), Icon.MEDIUM))


def key_name(key: int) -> str:
    return "Esc" if key == pygame.K_ESCAPE else pygame.key.name(key).title()


def choice(
    canvas: Canvas,
    id: str,
    box: Box,
    labels: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    style: Type = theme.BODY,
) -> None:
    """One of a few values, side by side. The chosen one is ticked as well as coloured."""
    for (option, label), cell in zip(labels.items(), columns(box, len(labels), Gap.SNUG), strict=True):
        chosen = option == value
        icon = "check" if chosen else ""
        button(
            canvas,
            f"{id}.{option}",
            cell,
            label,
            partial(choose, option),
            chosen=chosen,
            icon=icon,
            look="quiet",
            style=style,
        )


def checkbox(canvas: Canvas, id: str, box: Box, label: str, value: bool, change: Callable[[bool], object]) -> None:
    canvas.controls.add(Control(id, box, lambda: change(not value)))
    if canvas.controls.pointed == id:
        canvas.plate(box, theme.HIGHLIGHT)
    mark, words = split_left(inset(box, Gap.CLOSE, Gap.HAIR), Icon.BADGE, Gap.NORMAL)
    mark = centred_box(mark.center, Icon.BADGE)
    canvas.plate(mark, (theme.BUTTON_PRIMARY if value else theme.TAG)._replace(chamfer=4))
    if value:
        canvas.icon("check", inset(mark, Gap.TIGHT), theme.INK)
    canvas.text(label, words)


def heading(canvas: Canvas, box: Box, words: str, style: Type = theme.TITLE) -> None:
    """A centred title over a brass ornament."""
    title, rule = split_top(box, box.h - 18)
    canvas.text(words, title, style, theme.BRASS, "centre")
    canvas.picture("ornament", centred_box(rule.center, 300, 18))


def tag(canvas: Canvas, centre: Point, words: str, colour: theme.Colour = theme.BRASS, style: Type = theme.TINY) -> Box:
    """A small label that sizes itself."""
    width, height = canvas.measure(words, style)
    box = centred_box(centre, width + 18, height + 6)
    canvas.label_plate(box, theme.TAG._replace(edge=colour))
    canvas.text(words, box, style, colour, "centre")
    return box


def bubble(canvas: Canvas, words: str, anchor: Box, colour: theme.Colour = theme.IVORY) -> None:
    """A tip above `anchor`, or below it where there is no room."""
    width, height = canvas.measure(words, theme.SMALL, 420)
    box = Box(0, 0, width + 26, height + 14)
    box.midbottom = (anchor.centerx, anchor.top - 8)
    if box.top < 4:
        box.top = anchor.bottom + 8
    box.clamp_ip(inset(canvas.area, Gap.SNUG))
    canvas.halo(box, (0, 0, 0), 12, 0.7)
    canvas.plate(box, theme.TAG)
    canvas.text(words, inset(box, 11, 5), theme.SMALL, colour, "centre")
