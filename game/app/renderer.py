"""Turns the open scenes into pixels on the screen, and preloads while the game is idle."""

import time
from collections.abc import Callable, Iterator

from pygame import Surface

from game.app import save_warning
from game.app.feedback import Feedback
from game.app.input import Input
from game.app.preferences import Preferences
from game.app.scene import Scene
from game.app.stack import SceneStack
from game.app.window import Window
from game.ui import cache, theme
from game.ui.canvas import Canvas
from game.ui.focus_and_tips import draw_focus_and_tips
from game.ui.layers import Display, Frame

PRELOAD_SECONDS = 0.008  # of each idle tick
LARGE_TEXT = 1.2

Preload = Callable[[Canvas], Iterator[None]]


class Renderer:
    def __init__(
        self,
        window: Window,
        stack: SceneStack,
        input: Input,
        prefs: Preferences,
        feedback: Feedback,
        preload: Preload | None,
    ) -> None:
        self._window, self._stack, self._input, self._prefs, self._feedback = window, stack, input, prefs, feedback
        self.canvas = Canvas(window.surface)  # of the latest frame
        self.record_text = False  # keep each frame's text on the canvas, for checks of layout and contrast
        self.warning = ""  # about saving; unlike a notice, it stays for as long as it is true
        self.drawn_size = (0, 0)
        self._display = Display()
        self._preload = preload
        self._left_to_preload: Iterator[None] = iter(())

    @property
    def size_changed(self) -> bool:
        """Since the last frame. False before the first."""
        return self.drawn_size not in ((0, 0), self._window.surface.size)

    def show(self) -> bool:
        """Returns whether the frame brought another control under the mouse, and so needs one more."""
        surface = self._window.surface
        frame: Frame = []
        if surface.size != self.drawn_size:
            self._adopt_size(surface)
        canvas = self.canvas = self._draw(self._stack.visible, frame, record_text=self.record_text)
        if self.warning:
            save_warning.draw(canvas, self.warning)
        hover_changed = canvas.controls.hover(self._input.mouse)
        scene_text, canvas.drawn_text = canvas.drawn_text, None
        draw_focus_and_tips(canvas, self._feedback.notice)
        canvas.drawn_text = scene_text
        unfaded = len(frame)
        # Scenes fade in from black and never into each other, so nothing of the last one lingers.
        if self._stack.fade > 0:
            canvas.dim(self._stack.fade)
        cache.trim()
        if self._display.show(surface, frame[:unfaded], frame[unfaded:]):
            self._window.native.flip()
        return hover_changed

    def show_blank(self, colour: theme.Colour) -> None:
        self._window.surface.fill(colour)
        self._window.native.flip()
        self.forget()

    def forget(self) -> None:
        """The window's pixels were changed or lost, so the next frame is painted whole."""
        self._display.forget()

    def lay_out(self) -> None:
        """Brings the controls up to date without painting, so that a burst of events costs only one painted frame."""
        with cache.blanks():
            self._draw([self._stack.top], [])

    def preload_a_little(self) -> None:
        deadline = time.perf_counter() + PRELOAD_SECONDS
        for _ in self._left_to_preload:
            if time.perf_counter() > deadline:
                break

    def _adopt_size(self, surface: Surface) -> None:
        """Art is rasterised for one size of window, so it is all made again."""
        self.drawn_size = surface.size
        self.forget()
        cache.reset(surface.size)
        if self._preload:
            self._left_to_preload = self._preload(Canvas(surface))

    def _draw(self, scenes: list[Scene], frame: Frame, *, record_text: bool = False) -> Canvas:
        text_scale = LARGE_TEXT if self._prefs.settings.large_text else 1
        canvas = Canvas(self._window.surface, text_scale=text_scale, frame=frame)
        if self.warning:
            canvas = save_warning.with_room(canvas)
        for scene in scenes:
            if scene.overlay:
                canvas.dim(0.55)
            canvas.begin_scene(scene.controls, record_text=record_text)
            scene.controls.keyboard = self._input.keyboard
            scene.draw(canvas)
        self._input.after_frame(canvas)
        return canvas
