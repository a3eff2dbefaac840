"""Quitting, with a question first if that would lose moves or progress."""

from game.app.dialog import Dialog
from game.app.exporting import ExportedScene, refuse_export
from game.app.scene import Host, Scene
from game.storage.store import MatchStore
from game.storage.trouble import cause_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import columns, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import sentences, t


def quit_or_ask(host: Host, store: MatchStore) -> Scene | None:
    store.flush()
    host.progress.flush()
    if store.failure:
        return QuitScene(host, store, "app.quit", store.failure)
    if not host.progress.saved and isinstance(host.progress.failure, OSError):
        return QuitScene(host, store, "records.quit", host.progress.failure)
    host.nav.quit()
    return None


class QuitScene(Dialog):
    def __init__(self, host: Host, store: MatchStore, words: str, failure: OSError) -> None:
        """`words` is the prefix of its locale keys: for an unsaved match, or for unsaved progress."""
        super().__init__(host)
        self._store, self._words, self._failure = store, words, failure

    def _export(self) -> None:
        try:
            copies = self._store.export_unsaved()
            notes = [t("app.quit.exported")] if copies else []
            if not self.progress.saved:
                copies.append(self.host.exports.save("profile", ".json", self.progress.profile.to_json().encode()))
                notes.append(t("records.quit.exported"))
        except OSError as error:
            refuse_export(self.host, error)
        else:
            self.nav.pop()
            if copies:  # none if saving has succeeded since the question was asked
                self.nav.push(ExportedScene(self.host, copies, sentences(*notes), quitting=True))

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, t("app.quit.title"), 820, 380)
        words, buttons = split_top(body, body.h - Button.LARGE - Gap.ROOMY, Gap.ROOMY)
        canvas.text(t(f"{self._words}.question", cause=cause_of(self._failure)), words, theme.LEAD, align="centre")
        stay, leave, export = columns(buttons, 3, Gap.ROOMY)
        button(canvas, "export", export, t("app.quit.export"), self._export, icon="export", look="primary")
        button(canvas, "quit", leave, t(f"{self._words}.anyway"), self.nav.quit, icon="door")
        button(canvas, "stay", stay, t("common.cancel"), self.back, look="quiet")
