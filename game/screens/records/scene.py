"""The records of everyone who has played here."""

from game.shell.frames import page
from game.shell.scene import Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import split_left, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t


class RecordsScene(Scene):
    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, t("records.title"), 1200, 750)
        body, footer = split_top(body, body.h - Button.TALL, Gap.WIDE)
        canvas.text(t("records.empty.title"), body, theme.LEAD, theme.MUTED, "centre")
        back = split_left(footer, Button.BACK_WIDTH)[0]
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left", default=True)
