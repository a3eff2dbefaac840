"""The first screen: a few entries, of which the gold one says what to do next."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.app import to
from game.app.scene import Host, Scene
from game.progress.next_step import Entry, next_step
from game.storage.store import MatchStore
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button
from game.words import i18n
from game.words.i18n import t

COLUMN_WIDTH, MENU_WIDTH = 470, 390
LOGO_HEIGHT, MASTHEAD_HEIGHT = 116, 250
ENTRY_HEIGHT, GOLD_HEIGHT = 58, 88


class MenuEntry(NamedTuple):
    id: Entry
    icon: str
    route: to.Route


class TitleScene(Scene):
    def __init__(self, host: Host, store: MatchStore) -> None:
        super().__init__(host)
        self._unfinished: Path | None = None
        self._store = store

    def revealed(self) -> None:
        self._unfinished = self._store.unfinished()
        self._store.saved_as_copy = False  # that warning was about the match that has just been left
        self.controls.focus(None)

    def back(self) -> None:
        """There is nothing beneath the title."""

    @property
    def _entries(self) -> list[MenuEntry]:
        resume = [MenuEntry("continue", "play", to.Resume(self._unfinished))] if self._unfinished else []
        return [
            *resume,
            MenuEntry("new", "cards", to.Setup()),
            MenuEntry("campaign", "folder", to.Campaign()),
            MenuEntry("puzzles", "puzzle", to.Puzzles()),
            MenuEntry("more", "menu", to.More()),
        ]

    def draw(self, canvas: Canvas) -> None:
        area, entries = canvas.area, self._entries
        canvas.backdrop("title")
        height = MASTHEAD_HEIGHT + GOLD_HEIGHT + (len(entries) - 1) * (ENTRY_HEIGHT + Gap.ROOMY)
        column = centred_box((max(280, area.w * 0.22), area.centery - Gap.MARGIN), COLUMN_WIDTH, height)
        masthead, menu = split_top(column, MASTHEAD_HEIGHT)
        _draw_masthead(canvas, masthead)
        self._draw_menu(canvas, centred_box(menu.center, MENU_WIDTH, menu.h), entries)
        credit = centred_box((column.centerx, area.bottom - Gap.MARGIN - Gap.CLOSE), COLUMN_WIDTH, Line.BODY)
        canvas.text(t("app.title.credit"), credit, theme.SMALL, theme.MUTED, "centre")
        self._draw_corner(canvas, split_top(inset(area, Gap.GUTTER, Gap.SECTION), Button.SMALL)[0])

    def _draw_menu(self, canvas: Canvas, box: Box, entries: list[MenuEntry]) -> None:
        step = next_step(self.progress.profile, date.today(), match_under_way=self._unfinished is not None)
        for entry in entries:
            note = step.words if entry.id == step.entry else ""
            row, box = split_top(box, GOLD_HEIGHT if note else ENTRY_HEIGHT, Gap.ROOMY)
            self._draw_entry(canvas, row, entry, note)

    def _draw_entry(self, canvas: Canvas, box: Box, entry: MenuEntry, note: str) -> None:
        """The one with a `note` is gold."""
        if note:
            canvas.halo(inset(box, Gap.SNUG), theme.BRASS, 24, 0.35)
        button(canvas, entry.id, box, "", partial(self.nav.go, entry.route), look="primary" if note else "normal")
        picture, words = split_left(inset(box, Gap.GUTTER, Gap.CLOSE), Icon.FACE, Gap.WIDER)
        label = t(f"app.title.{entry.id}")
        if note:
            name, second_line = split_top(words, words.h - Line.LARGE + Gap.TIGHT)
            canvas.icon(entry.icon, centred_box(picture.center, Icon.FACE), theme.INK)
            canvas.text(label, name, theme.PANEL_TITLE, theme.INK)
            canvas.text(note, split_top(second_line, Line.LABEL)[0], theme.BODY, theme.INK)
        else:
            canvas.icon(entry.icon, centred_box(picture.center, Icon.BADGE))
            canvas.text(label, words, theme.HEADING)

    def _draw_corner(self, canvas: Canvas, strip: Box) -> None:
        """Only the language is spelt out, for someone who cannot read the tips."""
        tools = (
            ("keys", "keyboard", to.KeyList(), t("app.menu.keys"), pygame.K_F3),
            ("settings", "gear", to.SettingsMenu(), t("app.menu.settings"), None),
            ("quit", "door", to.Quit(), t("app.title.quit"), None),
        )
        strip = split_right(strip, 136 + len(tools) * (Button.NORMAL + Gap.SNUG))[0]
        cell, strip = split_left(strip, 136, Gap.SNUG)
        name, open_list = i18n.LANGUAGES[i18n.language()], partial(self.nav.go, to.Languages())
        button(canvas, "language", cell, name, open_list, icon="globe", look="quiet", style=theme.SMALL)
        for id, icon, route, tip, key in tools:
            cell, strip = split_left(strip, Button.NORMAL, Gap.SNUG)
            button(canvas, id, cell, "", partial(self.nav.go, route), icon=icon, look="quiet", tip=tip, key=key)


def _draw_masthead(canvas: Canvas, box: Box) -> None:
    logo, box = split_top(box, LOGO_HEIGHT)
    other, box = split_top(box, Line.LARGE, Gap.SNUG)
    rule, box = split_top(box, Line.SMALL, Gap.CLOSE)
    canvas.text(t("common.title"), logo, theme.MASTHEAD, theme.BRASS, "centre")
    canvas.text(t("app.title.other_name"), other, theme.HEADING, theme.IVORY, "centre")
    canvas.picture("ornament", rule)
    canvas.text(t("app.title.tagline"), split_top(box, Line.LARGE)[0], theme.READING, theme.MUTED, "centre")
