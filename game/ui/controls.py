"""Hover, press and keyboard focus for the controls that a scene drew in its last frame."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

import pygame

from game.ui.control_id import ControlId
from game.ui.geometry import Box, Point
from game.ui.keys import ACTIVATORS, ARROWS, Stroke

Action = Callable[[], object]

HOVER_SECONDS = 0.12
DRAG_DISTANCE = 10  # a press that moves less is a click


class TextEditor(Protocol):
    """Receives typed text while its control has the focus."""

    def compose(self, text: str) -> None: ...

    def type(self, text: str) -> None: ...

    def press(self, stroke: Stroke) -> bool: ...


@dataclass
class Control:
    id: ControlId
    box: Box
    action: Action | None = None
    why_not: str = ""  # a disabled control says why
    tip: str = ""
    keys: tuple[int, ...] = ()
    default: bool = False  # takes the focus when nothing else has it
    repeats: bool = False  # a quick second press counts, as when turning pages
    focusable: bool = True
    explained: bool = False  # the scene shows details of it, so its tip is left out
    slide: Callable[[Point], None] | None = None  # follows the mouse while it is held
    drop: Callable[[ControlId | None], object] | None = None  # makes it draggable; called with the control under it
    scroll: Callable[[int], bool] | None = None  # returns whether it moved
    editor: TextEditor | None = None


class Controls:
    def __init__(self) -> None:
        self.items: dict[ControlId, Control] = {}
        self.hovered: ControlId | None = None
        self.pressed: ControlId | None = None
        self.just_used: ControlId | None = None  # its tip is hidden, or it would cover the result
        self.hover_is_accidental = False  # a control appeared under a mouse that had not moved
        self.keyboard = False  # the focus shows only while the keyboard is in use
        self.on_back: Action | None = None  # what Esc does before it reaches the scene
        self.on_wheel: Callable[[int], object] | None = None  # when the mouse is over no list
        self.mouse: Point = (0, 0)
        self._press_point: Point | None = None  # where the press began, until it becomes a drag
        self._focus: ControlId | None = None
        self._hover_amount: dict[ControlId, float] = {}

    def begin_frame(self) -> None:
        self.items, self.on_back, self.on_wheel = {}, None, None

    def add(self, control: Control) -> None:
        self.items[control.id] = control

    @property
    def focused(self) -> Control | None:
        if self._focus in self.items:
            return self.items[self._focus]
        return next((control for control in self.items.values() if control.default), None)

    def focus(self, id: ControlId | None) -> None:
        self._focus = id

    @property
    def pointed(self) -> ControlId | None:
        """The focused or the hovered control, by whether the keyboard or the mouse was used last."""
        return self._focus if self.keyboard else self.hovered

    @property
    def pointed_on_purpose(self) -> ControlId | None:
        """Like `pointed`, unless by accident or just used. Details and tips cover things, so only it shows them."""
        accidental = self.pointed == self.just_used or (self.hover_is_accidental and not self.keyboard)
        return None if accidental else self.pointed

    @property
    def dragged(self) -> ControlId | None:
        """The control that is being dragged."""
        return self.pressed if self._press_point is None else None

    def hover_amount(self, id: ControlId) -> float:
        """Eases from 0 to 1 while the control is pointed at."""
        return self._hover_amount.get(id, 0)

    def update(self, seconds: float) -> bool:
        pointed, step = self.pointed, seconds / HOVER_SECONDS
        if pointed != self.just_used:
            self.just_used = None
        hover_amount = {id: level - step for id, level in self._hover_amount.items() if id != pointed and level > step}
        if pointed:
            hover_amount[pointed] = min(1, self.hover_amount(pointed) + step)
        changed, self._hover_amount = hover_amount != self._hover_amount, hover_amount
        return changed

    def at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.items.values()) if control.box.collidepoint(point)), None)

    def hover(self, point: Point | None, *, moved: bool = False) -> bool:
        """Returns whether anything changed."""
        control, before = self.at(point) if point else None, (self.hovered, self.hover_is_accidental)
        self.hovered = control.id if control else None
        self.hover_is_accidental = not moved and (self.hover_is_accidental or self.hovered != before[0])
        return before != (self.hovered, self.hover_is_accidental)

    def drag(self, point: Point) -> bool:
        """Returns whether a control that is held follows the mouse."""
        self.mouse, held = point, self.items.get(self.pressed or "")
        if held and held.drop and self._press_point and math.dist(point, self._press_point) > DRAG_DISTANCE:
            self._press_point = None
        if held and held.slide:
            held.slide(point)
        return bool(held and (held.slide or held.drop))

    def press(self, point: Point) -> None:
        control = self.at(point)
        self.pressed, self._press_point = control.id if control else None, point
        self.focus(self.pressed if control and control.editor else None)
        self.drag(point)

    def release(self, point: Point) -> Control | None:
        """The control that was clicked, or one whose action is to drop what was dragged."""
        control, dragged = self.at(point), self.items.get(self.dragged or "")
        pressed, self.pressed = self.pressed, None
        if control and control.id == pressed:
            return control
        if dragged and dragged.drop:
            return replace(dragged, action=partial(dragged.drop, control.id if control else None))
        return None

    def wheel(self, point: Point, lines: int) -> None:
        lists = [
            control.scroll for control in self.items.values() if control.scroll and control.box.collidepoint(point)
        ]
        for scroll in lists or filter(None, [self.on_wheel]):
            scroll(lines)

    def for_key(self, key: int) -> Control | None:
        if key in ACTIVATORS:
            return self.focused
        return next((control for control in self.items.values() if key in control.keys), None)

    def navigate(self, key: int, *, shift: bool) -> None:
        """Tab follows the drawing order; the arrows go to the nearest control in their direction."""
        ids, current = [control.id for control in self._focusable()], self.focused
        if not ids:
            return
        if current is None:
            self.focus(ids[0])
        elif key == pygame.K_TAB:
            self.focus(ids[(ids.index(current.id) + (-1 if shift else 1)) % len(ids)])
        elif not (current.scroll and ARROWS[key][1] and current.scroll(ARROWS[key][1])):
            self.focus(self._neighbour(current, *ARROWS[key]).id)

    def _focusable(self) -> list[Control]:
        return [control for control in self.items.values() if control.focusable]

    def _neighbour(self, current: Control, right: int, down: int) -> Control:
        def cost(control: Control) -> float:
            here, there = current.box, control.box
            x, y = there.centerx - here.centerx, there.centery - here.centery
            gap_x, gap_y = abs(x) - (here.w + there.w) / 2, abs(y) - (here.h + there.h) / 2
            ahead, gap, aside = (x * right, gap_x, gap_y) if right else (y * down, gap_y, gap_x)
            if ahead <= 0 or gap < -8:
                return float("inf")
            return gap + 4 * max(0, aside + 4) + 0.05 * abs(y if right else x)

        nearest = min(self._focusable(), key=cost)
        return current if cost(nearest) == float("inf") else nearest
