"""The two frames that menus come in: a page on the bare table, and a dialog over another scene."""

from game.app.scene import Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, centred_box, inset, split_top
from game.ui.theme import Gap
from game.ui.widgets import button, heading
from game.words.i18n import t


def page(canvas: Canvas, title: str, width: float, height: float) -> Box:
    """Draws a titled panel on the bare table, and returns the room inside it."""
    canvas.backdrop("table")
    panel = centred_box(canvas.area.center, width, height)
    canvas.plate(panel, theme.DIALOG)
    top, body = split_top(inset(panel, 40, Gap.MARGIN), 74, Gap.CLOSE)
    heading(canvas, top, title)
    return body


class Dialog(Scene):
    """A titled panel over the scene beneath."""

    overlay = True

    def frame(self, canvas: Canvas, title: str, width: float, height: float) -> Box:
        """Draws the panel and returns the room inside it."""
        box = centred_box(canvas.area.center, width, height)
        canvas.controls.add(Control("outside", canvas.area, self.back, focusable=False))
        canvas.controls.add(Control("inside", box, focusable=False))
        canvas.plate(box, theme.DIALOG)
        top, body = split_top(inset(box, 34, 24), 62, Gap.WIDE)
        heading(canvas, inset(top, 44, 0), title, theme.DIALOG_TITLE)
        corner = Box(box.right - 62, box.y + 22, 38, 38)
        button(canvas, "close", corner, "", self.back, icon="cross", look="quiet", tip=t("common.close"))
        return body
