"""How any screen saves a file for the player, and then shows where it went."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import click
from pygame import Surface

from game.app.dialog import Dialog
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
    """Drawn on the painter's thread, so that the window stays responsive."""

    def make() -> bytes:
        with cache.one_off():
            return art.png(draw())

    painter.submit(make, partial(export, host, stem, ".png"))


def refuse_export(host: Host, error: OSError) -> None:
    host.feedback.refuse(t("export.failed", cause=cause_of(error)))


class ExportedScene(Dialog):
    def __init__(self, host: Host, paths: Sequence[Path], note: str = "", *, quitting: bool = False) -> None:
        super().__init__(host)
        self._paths, self._note, self._quitting = paths, note, quitting

    def _open_folder(self) -> None:
        folder = self._paths[-1].parent.absolute()
        opened = False
        with _system_libraries(), suppress(OSError):
            opened = folder.is_dir() and click.launch(str(folder)) == 0
        if not opened:
            self.feedback.refuse(t("export.not_opened"))

    def draw(self, canvas: Canvas) -> None:
        note_height = 60 if self._note else 0
        body = self.frame(canvas, t("export.title"), 820, 290 + note_height)
        well, body = split_top(body, 92)
        note, buttons = split_top(body, body.h - Button.LARGE)
        canvas.plate(well, theme.WELL)
        canvas.text("\n".join(map(str, self._paths)), inset(well, Gap.WIDE, Gap.SNUG), theme.COMPACT, align="centre")
        if self._note:
            canvas.text(self._note, inset(note, 0, Gap.CLOSE), theme.COMPACT, theme.MUTED, "centre")
        folder, done = columns(buttons, 2, Gap.ROOMY)
        button(canvas, "open_folder", folder, t("export.open_folder"), self._open_folder, icon="folder")
        if self._quitting:
            button(canvas, "quit", done, t("app.title.quit"), self.nav.quit, icon="door", look="primary")
        else:
            button(canvas, "done", done, t("export.done"), self.back, look="primary")


@contextmanager
def _system_libraries() -> Iterator[None]:
    """PyInstaller points LD_LIBRARY_PATH at the game's own libraries, with which a file manager may not start."""
    bundled = os.environ.get("LD_LIBRARY_PATH") if getattr(sys, "frozen", False) else None
    if bundled:
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        yield
    finally:
        if bundled:
            os.environ["LD_LIBRARY_PATH"] = bundled
