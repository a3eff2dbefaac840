"""A player who times every turn of the app's loop, and resizes the window once on each screen."""

from collections import defaultdict
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

import pygame

from game.match.flow import BotThinking, Showing
from game.ui import painter
from tools.benchmark.paced_player import PacedPlayer

RESIZE_AFTER = 20  # frames, by when a screen has faded in and shows all that it has


@dataclass
class Times:
    """Of one screen, in milliseconds."""

    frames: list[float] = field(default_factory=list)  # all that are drawn, except on entering and after a resize
    answering: list[float] = field(default_factory=list)  # those of them that answer a click or a key
    entering: list[float] = field(default_factory=list)  # the first frame of each visit
    resized: list[float] = field(default_factory=list)  # from a resize until the art is sharp again
    unseen: list[float] = field(default_factory=list)  # turns that draw nothing, but keep input waiting


class Stopwatch(PacedPlayer):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        self.times: dict[str, Times] = defaultdict(Times)
        self._shown: object = None
        self._resizing = self._pressed = False
        super().__init__(*arguments, **options)

    @property
    def screen(self) -> str:
        """The scene, or what is going on at the table."""
        flow = getattr(self.scene, "flow", None)
        if str(self.scene.controls.dragged).startswith("bet."):
            return "a dragged die"
        if flow and isinstance(flow.state, Showing | BotThinking) and flow.session.bot_to_move:
            return "a bot's turn"
        return type(self.scene).__name__.removesuffix("Scene")

    def post(self, kind: int, **values: object) -> None:
        self._pressed |= kind != pygame.MOUSEMOTION
        super().post(kind, **values)

    def frame(self, seconds: float) -> bool:
        answering, self._pressed = self._pressed, False
        start = perf_counter()
        drew = super().frame(seconds)
        spent, times = 1000 * (perf_counter() - start), self.times[self.screen]
        if self._resizing:
            times.resized.append(spent)
        elif self.scene is not self._shown:
            if self._shown:  # the very first frame is measured by `startup`
                times.entering.append(spent)
            self._shown = self.scene
        elif not drew:
            times.unseen.append(spent)
        else:
            times.frames.append(spent)
            if answering:
                times.answering.append(spent)
            if len(times.frames) == RESIZE_AFTER:
                self._resize_once()
        return drew

    def glide(self, end: tuple[int, int], ticks: int) -> None:
        self._resize_once()
        super().glide(end, ticks)

    def _resize_once(self) -> None:
        """Shrinks the window and restores it, once for each screen."""
        if self.times[self.screen].resized:
            return
        window, self._resizing = self.app.window.native, True
        width, height = window.size
        for size in ((width - 32, height - 20), (width, height)):
            window.size = size
            while self.app.renderer.drawn_size != size:
                self._paced(self.step)
        while painter.busy():
            self._paced(0)
        self._resizing = False
