"""What every scene offers the app."""

from typing import TYPE_CHECKING

import pygame

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.geometry import Box, around, inset, split_top
from game.ui.widgets import button, heading
from game.words.i18n import t

if TYPE_CHECKING:
    from game.shell.app import App


class Scene:
    overlay = False  # the scene beneath shows through, dimmed

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls()

    def draw(self, canvas: Canvas) -> None:
        """Draw a whole frame from the scene's state. The widgets drawn are the ones that take input."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass; returns whether the frame changed."""
        return False

    def intercept(self, event: pygame.Event) -> bool:
        """First refusal of a fresh key or mouse press; returns whether it was used up."""
        return False

    def back(self) -> None:
        """Esc or the right mouse button."""
        self.app.pop()

    def revealed(self) -> None:
        """The scene is on top again."""

    def closed(self) -> None:
        """The scene has left the stack."""


def page(canvas: Canvas, title: str, width: float, height: float) -> Box:
    """Draws a titled panel on the bare table, and returns the room inside it."""
    canvas.backdrop("table")
    panel = around(canvas.area.center, width, height)
    canvas.plate(panel, theme.DIALOG)
    top, body = split_top(inset(panel, 40, 28), 74, 8)
    heading(canvas, top, title)
    return body


class Dialog(Scene):
    """A titled panel over the scene beneath."""

    overlay = True

    def frame(self, canvas: Canvas, title: str, width: float, height: float, *, closable: bool = True) -> Box:
        """Draws the panel and returns the room inside it."""
        box = around(canvas.area.center, width, height)
        canvas.plate(box, theme.DIALOG)
        top, body = split_top(inset(box, 34, 24), 62, 14)
        heading(canvas, inset(top, 44, 0), title, theme.TITLE._replace(size=30))
        if closable:
            corner = Box(box.right - 62, box.y + 22, 38, 38)
            button(canvas, "close", corner, "", self.back, icon="cross", look="quiet", tip=t("common.close"))
        return body
