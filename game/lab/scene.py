"""The lab's screen."""

from game.scenes.base import Scene
from game.ui.canvas import Canvas


class LabScene(Scene):
    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("table")
