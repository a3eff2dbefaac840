"""What menus are built on: a page on the bare table, a dialog over another scene, and a yes-or-no question."""

from game.app.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, centred_box, columns, inset, split_top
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


class ConfirmScene(Dialog):
    def __init__(self, host: Host, key: str, action: Action, *, safe: bool = False, **values: object) -> None:
        """`key` names a table of the locale with a `title`, a `question` and a `yes`. Enter agrees only if `safe`."""
        super().__init__(host)
        self._key, self._action, self._values = key, action, values
        self._safe = safe

    def _agree(self) -> None:
        self.nav.pop()
        self._action()

    def draw(self, canvas: Canvas) -> None:
        question, buttons = split_top(self.frame(canvas, t(f"{self._key}.title"), 720, 350), 160, Gap.ROOMY)
        canvas.text(t(f"{self._key}.question", **self._values), question, align="centre")
        yes, no = columns(buttons, 2, Gap.ROOMY)
        button(canvas, "yes", yes, t(f"{self._key}.yes"), self._agree, look="primary" if self._safe else "normal")
        button(canvas, "no", no, t("common.cancel"), self.back, look="normal" if self._safe else "primary")
