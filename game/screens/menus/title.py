"""The first screen."""

from functools import partial
from pathlib import Path

import pygame

from game import __version__
from game.saves.store import MatchStore
from game.shell import to
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, around, columns, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import ButtonLook, button
from game.words import i18n
from game.words.i18n import t


class TitleScene(Scene):
    def __init__(self, host: Host, store: MatchStore) -> None:
        super().__init__(host)
        self._unfinished: Path | None = None
        self._store = store

    def revealed(self) -> None:
        self._unfinished = self._store.unfinished()
        self._store.branched = False  # the match that it was said of has been left
        self.controls.focus(None)

    def back(self) -> None:
        """There is nothing beneath the title."""

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        canvas.backdrop("title")
        column = around((max(280, area.w * 0.22), area.centery), 440, 720)
        logo, column = split_top(column, 96)
        other, column = split_top(column, 36, Gap.SNUG)
        rule, column = split_top(column, Line.SMALL, Gap.SNUG)
        tagline, column = split_top(column, Button.MAIN, Gap.WIDER)
        canvas.text(t("common.title"), logo, theme.LOGO, theme.BRASS, "centre")
        canvas.text(t("app.title.other_name"), other, theme.HEADING, theme.IVORY, "centre")
        canvas.picture("ornament", rule)
        canvas.text(t("app.title.tagline"), tagline, theme.BODY, theme.MUTED, "centre")
        self._draw_menu(canvas, column.inflate(-80, 0))
        footer = Box(24, area.bottom - 40, 640, 28)
        canvas.text(t("app.title.credit", version=__version__), footer, theme.TINY, theme.MUTED)
        keys, language = columns(Box(area.right - 324, 20, 300, 42), 2, Gap.CLOSE)
        other_language = next(name for code, name in i18n.LANGUAGES.items() if code != i18n.language())
        button(
            canvas,
            "keys",
            keys,
            t("app.menu.keys"),
            self._going(to.KeyList()),
            icon="keyboard",
            look="quiet",
            key=pygame.K_F3,
        )
        button(canvas, "language", language, other_language, self.prefs.switch_language, icon="globe", look="quiet")

    def update(self, seconds: float) -> bool:
        if self.prefs.settings.tutorial_offered:
            return False

        self.nav.go(to.Welcome())
        return True

    def _draw_menu(self, canvas: Canvas, box: Box) -> None:
        first = "continue" if self._unfinished else "new"
        for id, icon, action in (
            ("continue", "play", self._continue),
            ("new", "cards", self._going(to.Setup())),
            ("tutorial", "cap", self._going(to.Tutorial())),
        ):
            row, box = split_top(box, Button.MAIN, Gap.NORMAL)
            why_not = t("app.title.nothing_saved") if id == "continue" and not self._unfinished else ""
            look: ButtonLook = "primary" if id == first else "normal"
            button(
                canvas, id, row, t(f"app.title.{id}"), action, icon=icon, look=look, why_not=why_not, style=theme.LEAD
            )
        box = box.move(0, 8)
        for entries in (
            (("rulebook", "book", self._going(to.Rulebook())), ("puzzles", "puzzle", self._going(to.Puzzles()))),
            (("matches", "list", self._going(to.MatchList())), ("sandbox", "flask", self._going(to.Sandbox()))),
            (("lab", "chart", self._going(to.Lab())), ("settings", "gear", self._going(to.SettingsMenu()))),
            (("quit", "door", self._going(to.Quit())),),
        ):
            row, box = split_top(box, Button.NORMAL, Gap.CLOSE)
            for (id, icon, action), cell in zip(entries, columns(row, len(entries), Gap.CLOSE), strict=True):
                button(canvas, id, cell, t(f"app.title.{id}"), action, icon=icon, look="quiet")

    def _going(self, route: to.Route) -> Action:
        return partial(self.nav.go, route)

    def _continue(self) -> None:
        if self._unfinished:
            self.nav.go(to.Resume(self._unfinished))
