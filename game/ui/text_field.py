"""A one-line text field that works with input methods."""

from collections.abc import Callable

import pygame

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, inset
from game.ui.text import clean
from game.ui.theme import Gap


class TextField:
    def __init__(self, value: str, fits: Callable[[str], bool], too_long: Action) -> None:
        # A suggestion read from a file may hold what could not be typed.
        value = clean(value)
        while value and not fits(value):
            value = value[:-1]
        self.value = value
        self._fits = fits
        self._too_long = too_long
        self._cursor = len(value)
        self._selected = bool(value)  # all of it, so that typing replaces a suggestion
        self._composing = ""

    def handle(self, event: pygame.Event) -> bool:
        """Whether the field used the event."""
        if event.type == pygame.TEXTEDITING:
            self._composing = clean(event.text)
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._insert(event.text)
        elif event.type == pygame.KEYDOWN:
            # While it composes, every key belongs to the input method.
            return bool(self._composing) or self._edit(event.key, event.mod)
        return True

    def blur(self) -> None:
        self._composing = ""

    def _edit(self, key: int, modifiers: int) -> bool:
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            if key == pygame.K_a:
                self._selected = True
            elif key == pygame.K_c:
                pygame.scrap.put_text(self.value)
            elif key == pygame.K_v:
                self._insert(" ".join(pygame.scrap.get_text().split()))
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            start = max(0, self._cursor - 1) if key == pygame.K_BACKSPACE else self._cursor
            end = self._cursor + (key == pygame.K_DELETE)
            if self._selected:
                start, end = 0, len(self.value)
            self.value, self._cursor, self._selected = self.value[:start] + self.value[end:], start, False
        elif key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END):
            step = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -len(self.value)}.get(key, len(self.value))
            self._cursor, self._selected = min(len(self.value), max(0, self._cursor + step)), False
        else:
            # A printable key arrives again as text, and must not act as a hotkey.
            return pygame.K_SPACE <= key < pygame.K_DELETE
        return True

    def _insert(self, typed: str) -> None:
        before, after = ("", "") if self._selected else (self.value[: self._cursor], self.value[self._cursor :])
        before += clean(typed)
        if self._fits(before + after):
            self.value, self._cursor, self._selected = before + after, len(before), False
        else:
            self._too_long()

    def draw(self, canvas: Canvas, id: str, box: Box, placeholder: str = "", submit: Action | None = None) -> None:
        """Enter calls `submit`, or moves on to the next control."""
        controls = canvas.controls

        def activate() -> None:
            if not controls.keyboard:
                self._cursor, self._selected = len(self.value), bool(self.value) and not self._selected
            elif submit:
                submit()
            else:
                controls.navigate(pygame.K_TAB, shift=False)

        controls.add(Control(id, box, activate, editor=self))
        editing = controls.focused is not None and controls.focused.id == id
        canvas.plate(box, theme.WELL._replace(edge=theme.BRASS if editing else theme.DIM_BRASS))
        inner = inset(box, Gap.ROOMY, Gap.TIGHT)
        head = self.value[: self._cursor]
        shown = head + self._composing + self.value[self._cursor :]
        if not shown:
            canvas.text(placeholder, inner.move(4, 0), theme.LEAD, theme.DISABLED)
        full_width = canvas.measure(shown, theme.LEAD)[0]
        if editing and self._selected and shown:
            canvas.fill(Box(inner.x - 2, inner.y + 4, min(inner.w, full_width) + 2, inner.h - 8), theme.GROOVE, 3)
        taken = canvas.text(shown, inner, theme.LEAD)
        if editing:
            squeeze = taken.w / full_width
            start, caret = (canvas.measure(part, theme.LEAD)[0] * squeeze for part in (head, head + self._composing))
            canvas.fill(Box(inner.x + caret, inner.y + 5, 2, inner.h - 10), theme.BRASS)
            if self._composing:
                canvas.fill(Box(inner.x + start, inner.bottom - 4, caret - start, 2), theme.BRASS)
