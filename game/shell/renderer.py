"""Turns the open scenes into pixels on the screen, and makes their pictures ahead where there is time."""

import time
from collections.abc import Callable, Iterator

from game.shell import save_warning
from game.shell.feedback import Feedback
from game.shell.input import Input
from game.shell.preferences import Preferences
from game.shell.scene import Scene
from game.shell.stack import SceneStack
from game.shell.window import Window
from game.ui import cache, theme
from game.ui.attention import draw_attention
from game.ui.canvas import Canvas
from game.ui.frame import Display, Frame

CHORE_SECONDS = 0.008  # of each idle tick
LARGE_TEXT = 1.2

Chores = Callable[[Canvas], Iterator[None]]


class Renderer:
    def __init__(
        self,
        window: Window,
        stack: SceneStack,
        input: Input,
        prefs: Preferences,
        feedback: Feedback,
        chores: Chores | None,
    ) -> None:
        self._window, self._stack, self._input, self._prefs, self._feedback = window, stack, input, prefs, feedback
        self.canvas = Canvas(window.surface)  # of the latest frame
        self.record_text = False  # keep each frame's text on the canvas, for checks of layout and contrast
        self.warning = ""  # about saving; unlike a notice, it stays for as long as it is true
        self.drawn_size = self._art_size = (0, 0)
        self._display = Display()
        self._chores = chores
        self._chores_left: Iterator[None] = iter(())

    def show(self) -> bool:
        """Returns whether the frame brought another control under the mouse, and so needs one more."""
        surface = self._window.surface
        frame: Frame = []
        if surface.size != self.drawn_size:
            self.drawn_size = surface.size
            self.forget()
        self._fit_art()
        canvas = self.canvas = self._draw(self._stack.visible, frame, record_text=self.record_text)
        if self.warning:
            save_warning.draw(canvas, self.warning)
        outdated = canvas.controls.hover(self._input.mouse)
        scene_text, canvas.drawn_text = canvas.drawn_text, None
        draw_attention(canvas, self._feedback.notice)
        canvas.drawn_text = scene_text
        unfaded = len(frame)
        # Scenes fade in from black and never into each other, so nothing of the last one lingers.
        if self._stack.fade > 0:
            canvas.dim(self._stack.fade)
        cache.trim()
        self._window.show(self._display.show(surface, frame[:unfaded], frame[unfaded:]))
        return outdated

    def show_blank(self, colour: theme.Colour) -> None:
        self._window.surface.fill(colour)
        self._window.native.flip()
        self.forget()

    def forget(self) -> None:
        """The window's pixels can no longer be relied on."""
        self._display.forget()

    def lay_out(self) -> None:
        """Brings the controls up to date without painting, so that a burst of events costs one real frame."""
        with cache.blanks():
            self._draw([self._stack.top], [])

    def do_chores(self) -> None:
        deadline = time.perf_counter() + CHORE_SECONDS
        for _ in self._chores_left:
            if time.perf_counter() > deadline:
                break

    def _fit_art(self) -> None:
        surface = self._window.surface
        if surface.size != self._art_size:
            self._art_size = surface.size
            cache.reset(surface.size)
            if self._chores:
                self._chores_left = self._chores(Canvas(surface))

    def _draw(self, scenes: list[Scene], frame: Frame, *, record_text: bool = False) -> Canvas:
        text_scale = LARGE_TEXT if self._prefs.settings.large_text else 1
        canvas = Canvas(self._window.surface, text_scale=text_scale, frame=frame)
        if self.warning:
            canvas = save_warning.with_room(canvas)
        for scene in scenes:
            if scene.overlay:
                canvas.dim(0.55)
            canvas.controls, canvas.labels = scene.controls, []
            canvas.controls.begin_frame()
            canvas.controls.keyboard = self._input.keyboard
            canvas.drawn_text = [] if record_text else None
            scene.draw(canvas)
        self._input.follow_frame(canvas)
        return canvas
