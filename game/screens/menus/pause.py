"""The menu during play."""

from game.screens.menus.keys import KeysScene
from game.screens.menus.settings import SettingsScene
from game.shell.scene import Dialog
from game.ui.canvas import Canvas
from game.ui.geometry import rows
from game.ui.widgets import button
from game.words.i18n import t


class PauseScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        app = self.app
        entries = (
            ("resume", "play", self.back),
            ("rulebook", "book", app.open_rulebook),
            ("settings", "gear", lambda: app.push(SettingsScene(app))),
            ("keys", "keyboard", lambda: app.push(KeysScene(app))),
            ("leave", "door", app.home),
        )
        body = self.frame(canvas, t("app.menu.title"), 440, 126 + 62 * len(entries))
        for (id, icon, action), row in zip(entries, rows(body, len(entries), 10), strict=True):
            button(
                canvas, id, row, t(f"app.menu.{id}"), action, icon=icon, look="primary" if id == "resume" else "normal"
            )
