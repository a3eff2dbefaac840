"""The nine portraits at the foot of the board, and the drawers that open over them: the notebook and the log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

import pygame

from engine.view import View
from game.app.preferences import Preferences
from game.board.layout import HANDLE_WIDTH, Regions
from game.board.log import Note, draw_log
from game.board.notebook import draw_notebook
from game.board.playback import Playback
from game.board.reference import draw_portraits
from game.storage.settings import Drawer
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, columns, inset, split_right, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t

EVERY_DRAWER: tuple[str, ...] = get_args(Drawer)
_KEYS = {"notebook": pygame.K_n, "log": pygame.K_l}
_ICONS = {"notebook": "notebook", "log": "scroll"}


class Drawers:
    def __init__(
        self,
        prefs: Preferences,
        offered: Sequence[str] = EVERY_DRAWER,
        *,
        seen: View | None = None,
        notes: Callable[[], Sequence[Note]] = tuple,
    ) -> None:
        """`seen` is what is ticked off, if not the row as it is shown."""
        self._prefs, self._seen, self._notes = prefs, seen, notes
        self._names = offered
        self.open: str | None = prefs.settings.pinned_drawer if prefs.settings.pinned_drawer in offered else None
        self.pinned = self.open is not None
        self.remembers_pin = True  # in the settings
        self.log = ScrollList(from_end=True)

    def close_unless_pinned(self) -> None:
        if not self.pinned:
            self.open = None

    def draw(self, canvas: Canvas, regions: Regions, playback: Playback, names: Sequence[str]) -> None:
        view = self._seen or playback.settled
        if self.open is None:
            handles, portraits = split_top(regions.side, Button.SMALL, Gap.TIGHT)
            if self._names:
                self._draw_handles(canvas, split_right(handles, HANDLE_WIDTH * len(self._names) - Gap.SNUG)[0])
            draw_portraits(canvas, portraits, view)
            return
        page = self._draw_frame(canvas, regions.drawer)
        if self.open == "notebook":
            draw_notebook(canvas, page, view)
        else:
            steps = playback.steps[: playback.landed + 1]
            draw_log(canvas, "entries", inset(page, Gap.TIGHT), self.log, steps, names, theme.SMALL, self._notes())

    def _draw_frame(self, canvas: Canvas, box: Box) -> Box:
        """Returns the room for the page."""
        canvas.plate(box)
        if not self.pinned:
            canvas.controls.on_back = self.close_unless_pinned
        canvas.controls.add(Control("drawer", box, focusable=False))
        top, page = split_top(inset(box, Gap.CLOSE), Button.SMALL, Gap.SNUG)
        pin, top = split_right(top, Button.SMALL, Gap.SNUG)
        handles, title = split_right(top, (Button.SMALL + Gap.SNUG) * len(self._names) - Gap.SNUG, Gap.SNUG)
        canvas.text(t(f"notebook.tab.{self.open}"), inset(title, Gap.TIGHT, 0), theme.SUBHEADING, theme.BRASS)
        self._draw_handles(canvas, handles)
        tip = t("notebook.unpin" if self.pinned else "notebook.pin")
        button(canvas, "pin", pin, "", self._switch_pin, icon="pin", look="quiet", chosen=self.pinned, tip=tip)
        return page

    def _draw_handles(self, canvas: Canvas, box: Box) -> None:
        for name, cell in zip(self._names, columns(box, len(self._names), Gap.SNUG), strict=True):
            icon, tip, switch = _ICONS[name], t(f"notebook.tab.{name}"), partial(self._switch, name)
            button(
                canvas,
                name,
                cell,
                "",
                switch,
                icon=icon,
                look="quiet",
                chosen=name == self.open,
                tip=tip,
                key=_KEYS.get(name),
            )

    def _switch(self, name: str) -> None:
        self.open = None if name == self.open else name
        self._pin(self.pinned and self.open is not None)

    def _switch_pin(self) -> None:
        self._pin(not self.pinned)

    def _pin(self, pinned: bool) -> None:
        if self.remembers_pin and (pinned or self.pinned):
            self._prefs.change(pinned_drawer=self.open if pinned else None)
        self.pinned = pinned
