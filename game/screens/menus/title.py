"""The first screen. Other scenes are imported when they are opened, so that this one appears sooner."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game import __version__
from game.screens.menus.keys import KeysScene
from game.screens.menus.settings import SettingsScene
from game.shell.scene import Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, split_top
from game.ui.widgets import Look, button
from game.words import i18n
from game.words.i18n import t

if TYPE_CHECKING:
    from game.shell.app import App


class TitleScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._unfinished: Path | None = None
        self.revealed()

    def revealed(self) -> None:
        self._unfinished = self.app.store.unfinished()
        self.controls.focus(None)

    def back(self) -> None:
        """There is nothing beneath the title."""

    def draw(self, canvas: Canvas) -> None:
        app, area = self.app, canvas.area
        canvas.backdrop("title")
        column = around((max(280, area.w * 0.22), area.centery), 440, 720)
        logo, column = split_top(column, 96)
        other, column = split_top(column, 36, 6)
        rule, column = split_top(column, 24, 6)
        tagline, column = split_top(column, 54, 16)
        canvas.text(t("common.title"), logo, theme.LOGO, theme.BRASS, "centre")
        canvas.text(t("app.title.other_name"), other, theme.HEADING, theme.IVORY, "centre")
        canvas.picture("ornament", rule)
        canvas.text(t("app.title.tagline"), tagline, theme.BODY, theme.MUTED, "centre")
        self._draw_menu(canvas, column.inflate(-80, 0))
        footer = Box(24, area.bottom - 40, 640, 28)
        canvas.text(t("app.title.credit", version=__version__), footer, theme.TINY, theme.MUTED)
        keys, language = columns(Box(area.right - 324, 20, 300, 42), 2, 8)
        other_language = next(name for code, name in i18n.LANGUAGES.items() if code != i18n.language())
        button(canvas, "keys", keys, t("app.menu.keys"), self._keys, icon="keyboard", look="quiet", key=pygame.K_F3)
        button(canvas, "language", language, other_language, app.switch_language, icon="globe", look="quiet")

    def update(self, seconds: float) -> bool:
        if self.app.settings.tutorial_offered:
            return False
        from game.screens.tutorial.menu import WelcomeScene

        self.app.push(WelcomeScene(self.app))
        return True

    def _draw_menu(self, canvas: Canvas, box: Box) -> None:
        app = self.app
        first = "continue" if self._unfinished else "new"
        for id, icon, action in (
            ("continue", "play", self._continue),
            ("new", "cards", self._new_match),
            ("tutorial", "cap", self._tutorial),
        ):
            row, box = split_top(box, 54, 10)
            why_not = t("app.title.nothing_saved") if id == "continue" and not self._unfinished else ""
            look: Look = "primary" if id == first else "normal"
            button(
                canvas, id, row, t(f"app.title.{id}"), action, icon=icon, look=look, why_not=why_not, style=theme.LEAD
            )
        box = box.move(0, 8)
        for entries in (
            (("rulebook", "book", app.open_rulebook), ("puzzles", "puzzle", self._puzzles)),
            (("matches", "list", self._matches), ("sandbox", "flask", self._sandbox)),
            (("lab", "chart", self._lab), ("settings", "gear", self._settings)),
            (("quit", "door", app.quit),),
        ):
            row, box = split_top(box, 44, 8)
            for (id, icon, action), cell in zip(entries, columns(row, len(entries), 8), strict=True):
                button(canvas, id, cell, t(f"app.title.{id}"), action, icon=icon, look="quiet")

    def _settings(self) -> None:
        self.app.push(SettingsScene(self.app))

    def _tutorial(self) -> None:
        from game.screens.tutorial.menu import TutorialMenuScene

        self.app.push(TutorialMenuScene(self.app))

    def _matches(self) -> None:
        from game.screens.menus.match_list import MatchListScene

        self.app.push(MatchListScene(self.app))

    def _lab(self) -> None:
        from game.screens.lab.scene import LabScene

        self.app.push(LabScene(self.app))

    def _puzzles(self) -> None:
        from game.screens.trials.puzzles import PuzzleScene

        self.app.push(PuzzleScene(self.app))

    def _sandbox(self) -> None:
        from game.screens.trials.sandbox import SandboxScene

        self.app.push(SandboxScene(self.app))

    def _keys(self) -> None:
        self.app.push(KeysScene(self.app))

    def _new_match(self) -> None:
        from game.screens.menus.setup import SetupScene

        self.app.push(SetupScene(self.app))

    def _continue(self) -> None:
        from game.screens.match import opening as matches

        if self._unfinished:
            matches.resume(self.app, self._unfinished)
