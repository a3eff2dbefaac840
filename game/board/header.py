"""The top of the board: a title, and small buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

from engine.view import View
from game.board.layout import Regions
from game.shell import to
from game.shell.scene import Host
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import split_left, split_right
from game.ui.theme import Gap
from game.ui.widgets import button, tag
from game.words.i18n import t


class Tool(NamedTuple):
    id: str
    icon: str
    action: Action
    key: int


def cover_tool(host: Host, seat: int | None, names: to.Naming) -> Tool:
    return Tool("cover", "eye-off", partial(host.nav.go, to.Cover(seat, names)), pygame.K_h)


def rulebook_tool(host: Host) -> Tool:
    return Tool("rulebook", "book", partial(host.nav.go, to.Rulebook()), pygame.K_F1)


def language_tool(host: Host) -> Tool:
    return Tool("language", "globe", host.prefs.switch_language, pygame.K_F2)


def menu_tool(host: Host) -> Tool:
    return Tool("menu", "menu", partial(host.nav.go, to.Pause()), pygame.K_ESCAPE)


@dataclass(frozen=True)
class Header:
    title: str
    tools: Sequence[Tool]
    view: View  # for the warning that the case is about to close

    def __call__(self, canvas: Canvas, regions: Regions) -> None:
        box = regions.header
        for tool in reversed(self.tools):
            cell, box = split_right(box, 42, Gap.SNUG)
            tip = t(f"table.tool.{tool.id}")
            button(canvas, tool.id, cell, "", tool.action, icon=tool.icon, look="quiet", tip=tip, key=tool.key)
        taken = canvas.text(self.title, split_left(box, box.w - 210)[0], theme.HEADING, theme.BRASS)
        if self.view.closing and self.view.to_move is not None:
            words = t("table.last_round" if self.view.last_round else "table.ends_after_third")
            width, _ = canvas.measure(words, theme.TINY)
            tag(canvas, (taken.right + 26 + width / 2, box.centery), words, theme.WARNING)
