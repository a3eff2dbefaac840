"""The tests' player at a person's pace: the app as it is launched, in a real window, at sixty ticks a second."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import TypeVar

import pygame

from game import routes
from game.app.loop import FRAME_RATE
from game.ui import painter
from game.ui.art import Size
from tests.support.player import Player

REACH_TICKS = 8  # for the mouse to get to a control
CARRY_TICKS = 45  # for a die to get to a card
TITLE_SECONDS = 2  # before the first click
READING_SECONDS = 0.3  # after a click


class PacedPlayer(Player):
    step = 1 / FRAME_RATE
    mouse = (0, 0)

    def frame(self, seconds: float) -> bool:
        """One turn of the app's loop."""
        return bool(self.app.tick(seconds))

    def tick(self, seconds: float = 0) -> bool:
        """The game's clock moves on without waiting, except for work that another thread or process does meanwhile."""
        drew, count = False, max(1, round(seconds / self.step))
        for _ in range(count):
            drew |= self._paced(seconds / count)
        while self.app.worker.busy:
            drew |= self._paced(self.step)
        return drew

    def _paced(self, seconds: float) -> bool:
        due = time.perf_counter() + 1 / FRAME_RATE
        drew = self.frame(seconds)
        if painter.busy() or self.app.worker.busy:
            time.sleep(max(0, due - time.perf_counter()))
        return drew

    def glide(self, end: tuple[int, int], ticks: int) -> None:
        start, self.mouse = pygame.Vector2(self.mouse), end
        for done in range(1, ticks + 1):
            self.post(pygame.MOUSEMOTION, pos=tuple(map(round, start.lerp(end, done / ticks))))
            self._paced(self.step)

    def point(self, id: str) -> None:
        self.glide(self.place(id), REACH_TICKS)
        self.wait(READING_SECONDS)

    def click(self, *ids: str) -> None:
        for id in ids:
            self.wait_for(id)
            self.glide(self.place(id), REACH_TICKS)
            self.wait_for(id)
            self.click_at(self.place(id))
            self.wait(READING_SECONDS)

    def drag(self, source: str, target: str) -> None:
        self.wait_for(source)
        self.glide(self.place(source), REACH_TICKS)
        self.pause()
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.mouse, button=1)
        self.glide(self.place(target), CARRY_TICKS)
        self.post(pygame.MOUSEBUTTONUP, pos=self.mouse, button=1)
        self.tick()


V = TypeVar("V", bound=PacedPlayer)


@contextmanager
def opened(kind: type[V], size: Size, **settings: object) -> Iterator[V]:
    """At the title screen. For a process of its own, because the seeding of the deals is never undone."""
    # Under the home folder, as real saves are: the temporary one may be in memory, where saving costs nothing.
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.home()) as folder:
        settings = {"reduced_motion": False, "speed": "normal"} | settings
        player = kind(Path(folder), SimpleNamespace(setattr=setattr), size=size, preload=routes.preload, **settings)
        try:
            if player.app.window.surface.size != size:
                raise RuntimeError(f"the screen has no room for a window of {size[0]}×{size[1]}")
            player.wait(TITLE_SECONDS)
            yield player
        finally:
            player.close()
