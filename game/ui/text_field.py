"""A one-line text field that works with input methods."""

from collections.abc import Callable

import pygame
from unicode_segmentation_rs import graphemes

from game.ui import clipboard, theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, inset
from game.ui.keys import Stroke
from game.ui.text import clean
from game.ui.theme import Gap

# Every other key types, or edits, and so is never a hotkey.
_KEYS_FOR_THE_SCENE = {
    pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, *range(pygame.K_F1, pygame.K_F12 + 1),
}  # fmt: skip


class TextField:
    def __init__(
        self, value: str, fits: Callable[[str], bool], limit: Callable[[], str], refuse: Callable[[str], object]
    ) -> None:
        """`limit` describes the limit that `fits` checks. `refuse` shows the player why input was rejected."""
        self._fits, self._limit, self._refuse = fits, limit, refuse
        self._composing = ""
        self.set(value)

    def set(self, value: str) -> None:
        # A suggestion read from a file may hold what could not be typed.
        self.value = self._what_fits(clean(value))
        self._cursor = len(self.value)
        self._selected = bool(self.value)  # all of it, so that typing replaces a suggestion

    def compose(self, text: str) -> None:
        self._composing = clean(text)

    def type(self, text: str) -> None:
        """Inserts as much of it as fits."""
        self._composing, text = "", clean(text)
        before, after = ("", "") if self._selected else (self.value[: self._cursor], self.value[self._cursor :])
        if taken := self._what_fits(text, before, after):
            self.value, self._cursor, self._selected = before + taken + after, len(before + taken), False
        if taken != text:
            self._refuse(self._limit())

    def press(self, stroke: Stroke) -> bool:
        """Returns whether the field used the key."""
        if self._composing:  # every key belongs to the input method
            return True
        if stroke.chord == "command":
            self._command(stroke.key)
        elif stroke.key in _KEYS_FOR_THE_SCENE:
            return False
        elif stroke == Stroke(pygame.K_INSERT, shift=True):
            self._command(pygame.K_v)
        elif not stroke.chord:
            self._edit(stroke.key)
        return True

    def _what_fits(self, text: str, before: str = "", after: str = "") -> str:
        taken = ""
        for character in graphemes(text, True):
            if not self._fits(before + taken + character + after):
                break
            taken += character
        return taken

    def _command(self, key: int) -> None:
        try:
            if key == pygame.K_a:
                self._selected = True
            elif key == pygame.K_v:
                self.type(clipboard.paste())
            elif key in (pygame.K_c, pygame.K_x):
                clipboard.copy(self.value)
                if key == pygame.K_x and self._selected:
                    self.set("")
        except clipboard.ClipboardError as error:
            self._refuse(str(error))

    def _edit(self, key: int) -> None:
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            start = max(0, self._cursor - 1) if key == pygame.K_BACKSPACE else self._cursor
            end = self._cursor + (key == pygame.K_DELETE)
            if self._selected:
                start, end = 0, len(self.value)
            self.value, self._cursor, self._selected = self.value[:start] + self.value[end:], start, False
        elif key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END):
            step = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -len(self.value)}.get(key, len(self.value))
            self._cursor, self._selected = min(len(self.value), max(0, self._cursor + step)), False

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

        controls.add(Control(id, box, activate, repeats=True, editor=self))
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
