"""The real app in a real window, worked by posted input, with the time of every frame kept."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game import routes
from game.saves.match_format import SavedMatch
from game.saves.settings import SettingsFile
from game.saves.store import MatchStore
from game.shell import to
from game.shell.app import FRAME_RATE, App
from game.shell.echoes import PAUSE_SECONDS
from game.ui import backdrops
from game.ui.controls import Control
from tools.benchmark.bare import FULL_HD

PATIENCE = 20_000  # ticks


class Driver:
    def __init__(self, app: App) -> None:
        self.app = app
        self.frames: list[float] = []  # milliseconds
        self.step = 1 / FRAME_RATE

    @property
    def controls(self) -> dict[str, Control]:
        """Of the top scene, by name."""
        return {str(id): control for id, control in self.app.stack.top.controls.items.items()}

    def tick(self) -> None:
        """The game's clock moves on by one step without waiting, so the frames are those that a player gets."""
        start = time.perf_counter()
        if self.app.tick(self.step):
            self.frames.append(1000 * (time.perf_counter() - start))
        if backdrops.drafting():
            # The painter's thread works in real time, so the game must not run ahead of it.
            time.sleep(max(0, start + 1 / FRAME_RATE - time.perf_counter()))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self.step)):
            self.tick()

    def until(self, done: Callable[[], object]) -> None:
        for _ in range(PATIENCE):
            if done():
                return
            self.tick()
        raise RuntimeError(f"stuck in {type(self.app.stack.top).__name__} with {list(self.controls)}")

    def wait_for(self, *ids: str) -> str:
        """Until one of these controls is on screen; returns which."""
        self.until(lambda: self.controls.keys() & ids)
        return next(id for id in ids if id in self.controls)

    def click(self, *ids: str) -> None:
        for id in ids:
            self.wait_for(id)
            self.app.input.echoes.update(PAUSE_SECONDS)  # as a person would stop between clicks
            position = self.app.canvas.rect(self.controls[id].box).center
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=position, button=1))
                self.tick()

    def take_frames(self) -> list[float]:
        frames, self.frames = self.frames, []
        return frames


@contextmanager
def opened(size: tuple[int, int] = FULL_HD, saved: SavedMatch | None = None, **settings: object) -> Iterator[Driver]:
    """At the title screen, where Continue opens `saved`."""
    # Under the home folder, as real saves are: the temporary one may be in memory, where saving costs nothing.
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.home()) as name:
        folder = Path(name)
        SettingsFile(folder).change({"language": "en", "window_size": size, "mode": "full"} | settings)
        if saved:
            store = MatchStore(folder)
            store.save(store.new_path(), saved)
        app = App(folder, routes.open_route, routes.prepare_table)
        try:
            if app.window.native.size != size:
                raise RuntimeError(f"the screen has no room for a window of {size[0]}×{size[1]}")
            app.stack.go(to.Title())
            driver = Driver(app)
            driver.wait(1)
            driver.take_frames()
            yield driver
        finally:
            app.close()
