"""Hover, press and keyboard focus for the controls that a scene drew in its last frame."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import pygame

from game.ui.geometry import Box, Point
from game.ui.keys import ACTIVATORS, ARROWS, Stroke
from game.ui.targets import ControlId

Action = Callable[[], object]

HOVER_SECONDS = 0.12


class Editor(Protocol):
    """What takes the typing while its control has the focus."""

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
    repeats: bool = False  # pressing it again at once is meant, as with a step or a page
    focusable: bool = True
    slide: Callable[[Point], None] | None = None  # follows the mouse while it is held
    scroll: Callable[[int], bool] | None = None  # returns whether it moved
    editor: Editor | None = None


class Controls:
    def __init__(self) -> None:
        self.items: dict[ControlId, Control] = {}
        self.hovered: ControlId | None = None
        self.pressed: ControlId | None = None
        self.used: ControlId | None = None  # its tip has served, and would only cover what comes next
        self.keyboard = False  # the focus shows only while the keyboard is in use
        self._focus: ControlId | None = None
        self._warmth: dict[ControlId, float] = {}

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
        """The id under the player's attention: the focus or the mouse, whichever was used last."""
        return self._focus if self.keyboard else self.hovered

    def warmth(self, id: ControlId) -> float:
        """Eases from 0 to 1 while the control is pointed at."""
        return self._warmth.get(id, 0)

    def update(self, seconds: float) -> bool:
        pointed, step = self.pointed, seconds / HOVER_SECONDS
        if pointed != self.used:
            self.used = None
        warmth = {id: level - step for id, level in self._warmth.items() if id != pointed and level > step}
        if pointed:
            warmth[pointed] = min(1, self.warmth(pointed) + step)
        changed, self._warmth = warmth != self._warmth, warmth
        return changed

    def at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.items.values()) if control.box.collidepoint(point)), None)

    def hover(self, point: Point | None) -> bool:
        control = self.at(point) if point else None
        before, self.hovered = self.hovered, control.id if control else None
        return before != self.hovered

    def drag(self, point: Point) -> bool:
        """Returns whether a control that is held follows the mouse."""
        held = self.items.get(self.pressed or "")
        if held and held.slide:
            held.slide(point)
        return bool(held and held.slide)

    def press(self, point: Point) -> None:
        control = self.at(point)
        self.pressed = control.id if control else None
        self.focus(self.pressed if control and control.editor else None)
        self.drag(point)

    def release(self, point: Point) -> Control | None:
        """The control that was clicked: pressed and released on."""
        control, pressed, self.pressed = self.at(point), self.pressed, None
        return control if control and control.id == pressed else None

    def wheel(self, point: Point, lines: int) -> None:
        for control in self.items.values():
            if control.scroll and control.box.collidepoint(point):
                control.scroll(lines)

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
