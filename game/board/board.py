"""The screen that every scene with a row of cards shares: header, plaques, row, strip and sidebar."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from engine.cards import HAND_TOKENS
from engine.view import View
from game.board.layout import Regions
from game.board.log import draw_log
from game.board.notebook import draw_candidates, draw_notebook
from game.board.plaques import draw_plaques
from game.board.reel import Reel
from game.board.reference import draw_dossier, draw_reference
from game.board.stage import Marks, draw_stage
from game.screens.menus.pause import PauseScene
from game.shell.scene import Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, columns, inset, split_left, split_right, split_top
from game.ui.hush import Hush
from game.ui.scroll_list import ScrollList
from game.ui.widgets import button, tag
from game.words.i18n import t
from game.words.narration import narrate

if TYPE_CHECKING:
    from game.shell.app import App

HUSH_SECONDS = 0.4


class Tool(NamedTuple):
    """A small button in the header."""

    id: str
    icon: str
    action: Action
    key: int


class BoardScene(Scene):
    """Draws whatever its reel shows. Subclasses fill in the footer, and may change the strip above it."""

    TABS: tuple[str, ...] = ("cards", "notebook")

    def __init__(self, app: "App", reel: Reel) -> None:
        super().__init__(app)
        self.reel = reel
        self.log = ScrollList(from_end=True)
        self.tab = self.TABS[0]
        self.hush = Hush(HUSH_SECONDS)  # begun by a press that hurries, in case more are on their way

    @property
    def names(self) -> Sequence[str]:
        raise NotImplementedError

    def draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        raise NotImplementedError

    def title(self) -> str:
        view = self.reel.view
        return t("table.case_round" if view.round else "table.case", case=view.case, round=view.round)

    def tools(self) -> list[Tool]:
        return [
            Tool("rulebook", "book", self.app.open_rulebook, pygame.K_F1),
            Tool("language", "globe", self.app.switch_language, pygame.K_F2),
            Tool("menu", "menu", self.open_menu, pygame.K_ESCAPE),
        ]

    def marks(self) -> Marks:
        return Marks()

    def card_control(self, token: int, box: Box) -> Control:
        return Control(f"card.{token}", box)

    def open_menu(self) -> None:
        self.app.push(PauseScene(self.app))

    def back(self) -> None:
        self.open_menu()

    def update(self, seconds: float) -> bool:
        self.hush.update(seconds)
        return self.reel.update(seconds, self.app.settings, self.app.audio.play)

    def draw(self, canvas: Canvas) -> None:
        regions = Regions(canvas.area)
        canvas.backdrop("table")
        view = self.reel.view
        for token, pose in regions.stage.poses(view).items():
            if token not in view.covered:
                canvas.controls.add(self.card_control(token, pose.box))
        self.draw_footer(canvas, regions)
        self.draw_strip(canvas, regions.strip)
        self._draw_header(canvas, regions.header)
        self.draw_seats(canvas, regions)
        self.draw_sidebar(canvas, regions)
        draw_stage(canvas, regions.stage, self.reel, self.marks())

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        for tool in reversed(self.tools()):
            cell, box = split_right(box, 42, 6)
            tip = t(f"table.tool.{tool.id}")
            button(canvas, tool.id, cell, "", tool.action, icon=tool.icon, look="quiet", tip=tip, key=tool.key)
        taken = canvas.text(self.title(), split_left(box, box.w - 210)[0], theme.HEADING, theme.BRASS)
        view = self.reel.settled
        if view.closing and view.to_move is not None:
            words = t("table.last_round" if view.last_round else "table.ends_after_third")
            tag(
                canvas, (taken.right + 26 + canvas.measure(words, theme.TINY)[0] / 2, box.centery), words, theme.WARNING
            )

    def draw_seats(self, canvas: Canvas, regions: Regions) -> None:
        draw_plaques(canvas, regions.plaques, self.reel, self.names)

    def draw_sidebar(self, canvas: Canvas, regions: Regions) -> None:
        canvas.plate(regions.reference)
        tabs, page = split_top(inset(regions.reference, 6), 32, 4)
        following = self.TABS[(self.TABS.index(self.tab) + 1) % len(self.TABS)]
        for id, cell in zip(self.TABS, columns(tabs, len(self.TABS), 6), strict=True):
            label, turn = t(f"notebook.tab.{id}"), partial(setattr, self, "tab", id)
            icon, key = id if len(self.TABS) < 3 else "", pygame.K_n if id == following else None
            button(
                canvas,
                id,
                cell,
                label,
                turn,
                icon=icon,
                look="quiet",
                chosen=id == self.tab,
                key=key,
                style=theme.SMALL,
            )
        self.draw_page(canvas, page)
        self.draw_case_log(canvas, regions.log)

    def draw_case_log(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box)
        title, body = split_top(inset(box, 10, 6), 24, 2)
        canvas.text(t("table.log"), title, theme.SUBHEADING._replace(size=15), theme.BRASS)
        shown = self.reel.index + (self.reel.settled is self.reel.view)
        draw_log(canvas, "log", body, self.log, self.reel.steps[:shown], self.names, theme.TINY)

    def draw_page(self, canvas: Canvas, box: Box) -> None:
        (draw_notebook if self.tab == "notebook" else draw_reference)(canvas, box, self.reel.settled)

    def draw_pile(self, canvas: Canvas, regions: Regions, *, label: bool = True) -> None:
        """The place where removed cards go."""
        canvas.plate(regions.pile, theme.WELL._replace(chamfer=12, edge=theme.DIM_BRASS))
        if label:
            canvas.text(t("table.removed"), split_top(regions.stage.pile, 22)[0], theme.SMALL, theme.MUTED)

    def draw_strip(self, canvas: Canvas, box: Box) -> None:
        """What is happening on the left, and the card under the pointer on the right."""
        dossier, story = split_right(box, box.w * 0.45, 10)
        canvas.plate(story)
        self.draw_story(canvas, inset(story, 16, 8))
        canvas.plate(dossier)
        self.draw_pointed(canvas, inset(dossier, 14, 8))

    def draw_story(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self.caption(), box, theme.LEAD, align="centre")

    def caption(self) -> str:
        """The latest event that has words. A card is not named before it has turned."""
        reel = self.reel
        turning = reel.progress < 0.5 and reel.view.numbers != reel.before.numbers
        told = reversed(reel.steps[: max(1, reel.index + 1 - turning)])
        return next(filter(None, (narrate(step, self.names) for step in told)), "")

    def draw_pointed(self, canvas: Canvas, box: Box) -> None:
        view = self.reel.settled
        token = self.pointed_token()
        kind, _, index = (self.controls.pointed or "").partition(".")
        number = int(index) if kind == "reference" else None if token is None else view.numbers[token]
        if number:
            draw_dossier(canvas, box, number, view.options, view.victim_number)
        elif token is not None:
            self.draw_unknown(canvas, box, view, token)
        else:
            canvas.text(t("table.point_at_a_card"), box, theme.SMALL, theme.MUTED, "centre")

    def draw_unknown(self, canvas: Canvas, box: Box, view: View, token: int) -> None:
        draw_candidates(canvas, box, view, token, self.names)

    def pointed_token(self) -> int | None:
        """The card that the dossier is about: the one pointed at, else the one that matters now."""
        kind, _, index = (self.controls.pointed or "").partition(".")
        if kind == "card":
            return int(index)
        if kind == "seat":
            return HAND_TOKENS[int(index)]
        return self.featured_token()

    def featured_token(self) -> int | None:
        event = self.reel.step.event
        return getattr(event, "by", getattr(event, "token", None))
