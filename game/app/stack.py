"""The scenes that are open, of which the top one takes the input."""

from collections.abc import Callable

from game.app.scene import Scene
from game.app.to import Route
from game.ui.controls import Action

FADE_SECONDS = 0.25


class SceneStack:
    def __init__(self, build: Callable[[Route], Scene | None], redraw: Action) -> None:
        """`build` gives None for a screen that could not be opened, and has then told the player why."""
        self.scenes: list[Scene] = []
        self.running = True
        self.fade = 0.0  # 1 is black
        self._build, self._redraw = build, redraw
        self._reached_by: dict[Scene, type[Route]] = {}

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        first = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        return self.scenes[first:]

    def go(self, route: Route) -> None:
        if scene := self._build(route):
            self._reached_by[scene] = type(route)
            self.push(scene)

    def show(self, route: Route) -> None:
        """Goes there, or back to it if it is open already."""
        if opened := [scene for scene, kind in self._reached_by.items() if kind is type(route)]:
            self.back_to(opened[0])
        else:
            self.go(route)

    def toggle(self, route: Route) -> None:
        if self._reached_by.get(self.top) is type(route):
            self.pop()
        elif type(route) not in self._reached_by.values():
            self.go(route)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            if not scene.private:
                self.interrupt()
            self.top.controls.pressed = self.top.controls.hovered = None
            self._fade_for(scene)
        self.scenes.append(scene)
        self._redraw()
        scene.revealed()

    def interrupt(self) -> None:
        """Takes every secret off the screen."""
        while self.top.private:
            self._close_top()
        for scene in self.scenes:
            scene.interrupted()
        self._redraw()

    def pop(self) -> None:
        self.back_to(self.scenes[-2])

    def leave(self, scene: Scene) -> None:
        self.back_to(scene)
        self.pop()

    def back_to(self, scene: Scene) -> None:
        if self.top is not scene:
            while self.top is not scene:
                self._close_top()
            scene.revealed()

    def home(self) -> None:
        self.back_to(self.scenes[0])

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.scenes:
            self._close_top()

    def update_fade(self, seconds: float) -> bool:
        before, self.fade = self.fade, max(0, self.fade - seconds / FADE_SECONDS)
        return before > 0

    def _fade_for(self, scene: Scene) -> None:
        if scene.fades:
            self.fade = 0 if scene.overlay else 1

    def _close_top(self) -> None:
        leaving = self.scenes.pop()
        self._reached_by.pop(leaving, None)
        self._fade_for(leaving)
        self._redraw()
        leaving.closed()
