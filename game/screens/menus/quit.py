"""Quitting, with a question first if that would lose moves."""

from game.saves.store import MatchStore
from game.saves.trouble import cause_of
from game.shell.frames import Dialog
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import columns, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import listed, t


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
        self._exported: list[str] = []

    def _export(self) -> None:
        try:
            self._exported = [str(path) for path in self._store.export_unsaved()]
        except OSError as error:
            self.feedback.refuse(t("matches.not_exported", cause=cause_of(error)))

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, t("app.quit.title"), 820, 380)
        words, buttons = split_top(body, body.h - Button.LARGE - Gap.ROOMY, Gap.ROOMY)
        if self._exported:
            canvas.text(t("app.quit.exported", paths=listed(self._exported)), words, theme.BODY, align="centre")
            stay, leave = columns(buttons, 2, Gap.ROOMY)
            button(canvas, "quit", leave, t("app.title.quit"), self.nav.quit, icon="door", look="primary")
        else:
            canvas.text(t("app.quit.question", cause=cause_of(self._failure)), words, theme.LEAD, align="centre")
            stay, leave, export = columns(buttons, 3, Gap.ROOMY)
            button(canvas, "export", export, t("app.quit.export"), self._export, icon="export", look="primary")
            button(canvas, "quit", leave, t("app.quit.anyway"), self.nav.quit, icon="door")
        button(canvas, "stay", stay, t("common.cancel"), self.back, look="quiet")
