"""Quitting, with a question first if that would lose moves."""

from game.saves.store import MatchStore
from game.saves.trouble import cause_of
from game.shell.exporting import ExportedScene, refuse_export
from game.shell.frames import Dialog
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import columns, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t


def quit_or_ask(host: Host, store: MatchStore) -> Scene | None:
    store.flush()
    if store.failure:
        return QuitScene(host, store, store.failure)
    host.nav.quit()
    return None


class QuitScene(Dialog):
    def __init__(self, host: Host, store: MatchStore, failure: OSError) -> None:
        super().__init__(host)
        self._store, self._failure = store, failure

    def _export(self) -> None:
        try:
            copies = self._store.export_unsaved()
        except OSError as error:
            refuse_export(self.host, error)
        else:
            self.nav.pop()
            if copies:  # or the disk has taken them since the question was asked
                self.nav.push(ExportedScene(self.host, copies, t("app.quit.exported"), quitting=True))

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, t("app.quit.title"), 820, 380)
        words, buttons = split_top(body, body.h - Button.LARGE - Gap.ROOMY, Gap.ROOMY)
        canvas.text(t("app.quit.question", cause=cause_of(self._failure)), words, theme.LEAD, align="centre")
        stay, leave, export = columns(buttons, 3, Gap.ROOMY)
        button(canvas, "export", export, t("app.quit.export"), self._export, icon="export", look="primary")
        button(canvas, "quit", leave, t("app.quit.anyway"), self.nav.quit, icon="door")
        button(canvas, "stay", stay, t("common.cancel"), self.back, look="quiet")
