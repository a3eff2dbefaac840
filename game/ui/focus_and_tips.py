"""What is drawn over every scene: the focus ring, and one bubble with a notice or a tip."""

from dataclasses import dataclass

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset
from game.ui.theme import Gap
from game.ui.widgets import bubble

NOTICE_SECONDS = 5
READING_SPEED = 20  # characters a second


@dataclass
class Notice:
    words: str = ""
    beside: Box | None = None  # else at the top of the window
    age: float = 0

    def update(self, seconds: float) -> bool:
        """Returns whether it has just expired."""
        self.age += seconds
        expired = bool(self.words) and self.age > NOTICE_SECONDS + len(self.words) / READING_SPEED
        if expired:
            self.words = ""
        return expired


def draw_focus_and_tips(canvas: Canvas, notice: Notice) -> None:
    controls = canvas.controls
    if controls.focused and controls.keyboard:
        canvas.focus_ring(inset(controls.focused.box, -Gap.TIGHT))
    pointed = controls.items.get(controls.pointed_on_purpose or "")
    if notice.words:
        bubble(canvas, notice.words, notice.beside or Box(canvas.area.centerx, 0, 0, 0), theme.WARNING)
    elif pointed and (tip := pointed.why_not or pointed.tip) and not (pointed.explained or controls.dragged):
        bubble(canvas, tip, pointed.box)
