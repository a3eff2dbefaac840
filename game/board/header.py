"""The top of the board: a title, and small buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

from game.app import to
from game.app.scene import Host
from game.board.layout import Regions
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import centred_box, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import t


class Tool(NamedTuple):
    id: str
    icon: str
    action: Action
    key: int | None = None


def rulebook_tool(host: Host) -> Tool:
    return Tool("rulebook", "book", partial(host.nav.go, to.Rulebook()), pygame.K_F1)


def language_tool(host: Host) -> Tool:
    return Tool("language", "globe", partial(host.nav.go, to.Languages()), pygame.K_F2)


def menu_tool(open_menu: Action) -> Tool:
    return Tool("menu", "menu", open_menu, pygame.K_ESCAPE)


@dataclass(frozen=True)
class Header:
    title: str
    tools: Sequence[Tool]
    note: str = ""  # under the title
    note_colour: theme.Colour = theme.WARNING

    def __call__(self, canvas: Canvas, regions: Regions) -> None:
        box = centred_box(regions.header.center, regions.header.w, Button.NORMAL)
        for tool in reversed(self.tools):
            cell, box = split_right(box, Button.NORMAL, Gap.SNUG)
            tip = t(f"table.tool.{tool.id}")
            button(canvas, tool.id, cell, "", tool.action, icon=tool.icon, look="quiet", tip=tip, key=tool.key)
        title = split_left(regions.header, regions.seats[0].x - regions.header.x - Gap.ROOMY)[0]
        title = split_left(title, Gap.CLOSE)[1]
        if self.note:
            title, note = split_top(inset(title, 0, Gap.TIGHT), Line.HEADING)
            canvas.text(self.note, note, theme.SMALL, self.note_colour)
        canvas.text(self.title, title, theme.PROMPT, theme.BRASS)
