"""How any screen saves a file for the player, and then shows where it went."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import Surface

from game.app.dialog import Dialog
from game.app.file_manager import open_folder
from game.app.scene import Host
from game.storage.trouble import cause_of
from game.ui import art, cache, painter, theme
from game.ui.canvas import Canvas
from game.ui.geometry import columns, inset, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t


def export(host: Host, stem: str, suffix: str, data: bytes, note: str = "") -> None:
    """Saves `detective-game-<stem><suffix>` and says where, with `note` beneath; or says why it could not."""
    try:
        path = host.exports.save(stem, suffix, data)
    except OSError as error:
        refuse_export(host, error)
    else:
        host.nav.push(ExportedScene(host, [path], note))


def export_picture(host: Host, stem: str, draw: Callable[[], Surface]) -> None:
    """The painter draws it, so the window goes on meanwhile."""

    def make() -> bytes:
        with cache.one_off():
            return art.png(draw())

    painter.order(make, partial(export, host, stem, ".png"))


def refuse_export(host: Host, error: OSError) -> None:
    host.feedback.refuse(t("export.failed", cause=cause_of(error)))


class ExportedScene(Dialog):
    def __init__(self, host: Host, paths: Sequence[Path], note: str = "", *, quitting: bool = False) -> None:
        super().__init__(host)
        self._paths, self._note, self._quitting = paths, note, quitting
        self._failures: list[str] = []

    def _open_folder(self) -> None:
        open_folder(self._paths[-1].parent, self._failures.append)

    def update(self, seconds: float) -> bool:
        if self._failures:
            self.feedback.refuse(t("export.not_opened", cause=self._failures.pop()))
        return False

    def draw(self, canvas: Canvas) -> None:
        note_height = 60 if self._note else 0
        body = self.frame(canvas, t("export.title"), 820, 290 + note_height)
        well, body = split_top(body, 92)
        note, buttons = split_top(body, body.h - Button.LARGE)
        canvas.plate(well, theme.WELL)
        canvas.text("\n".join(map(str, self._paths)), inset(well, Gap.WIDE, Gap.SNUG), theme.COMPACT, align="centre")
        if self._note:
            canvas.text(self._note, inset(note, 0, Gap.CLOSE), theme.COMPACT, theme.MUTED, "centre")
        folder, onward = columns(buttons, 2, Gap.ROOMY)
        button(canvas, "open_folder", folder, t("export.open_folder"), self._open_folder, icon="folder")
        if self._quitting:
            button(canvas, "quit", onward, t("app.title.quit"), self.nav.quit, icon="door", look="primary")
        else:
            button(canvas, "done", onward, t("export.done"), self.back, look="primary")
