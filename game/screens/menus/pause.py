"""The menu during play."""

from functools import partial

from game.shell import to
from game.shell.frames import Dialog
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import rows
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t


class PauseScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        entries: tuple[tuple[str, str, Action], ...] = (
            ("resume", "play", self.back),
            ("rulebook", "book", partial(self.nav.toggle, to.Rulebook())),
            ("settings", "gear", partial(self.nav.go, to.SettingsMenu())),
            ("keys", "keyboard", partial(self.nav.go, to.KeyList())),
            ("leave", "door", self.nav.home),
        )
        body = self.frame(canvas, t("app.menu.title"), 440, 126 + 62 * len(entries))
        for (id, icon, action), row in zip(entries, rows(body, len(entries), Gap.NORMAL), strict=True):
            button(
                canvas, id, row, t(f"app.menu.{id}"), action, icon=icon, look="primary" if id == "resume" else "normal"
            )
