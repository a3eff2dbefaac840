"""A question to be answered before something is done."""

from game.app.dialog import Dialog
from game.app.scene import Host
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import columns, split_top
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t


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
