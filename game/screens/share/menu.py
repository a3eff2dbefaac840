"""Sharing a match: a picture of its result or of one case, shown before it is saved, or a report."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Surface

from engine.model.events import CaseClosed
from engine.view import index_of
from game.app.dialog import ConfirmScene, Dialog
from game.app.exporting import export, export_picture
from game.app.scene import Host
from game.board.case_picture import PicturedCase, picture_of
from game.match.results.archive import Archive
from game.match.results.report import match_report
from game.ui import art, cache, clipboard, painter, theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button, choice
from game.words.i18n import t

PREVIEW_HEIGHT = 540


class ShareScene(Dialog):
    def __init__(self, host: Host, archive: Archive, case: int, result: Callable[[], Surface] | None) -> None:
        super().__init__(host)
        self._archive, self._case = archive, case
        steps, title = archive.casebook.steps(case, None), t("evening.cases.case", case=case + 1)
        pictured = PicturedCase(title, steps[index_of(steps, CaseClosed) :], archive.names(), archive.saved.portraits)
        self._painters = ({"result": result} if result else {}) | {"case": partial(picture_of, pictured)}
        self._pictures: dict[str, Surface | None] = {}  # None while it is being painted
        self._fitted = lru_cache(maxsize=2)(art.fitted)
        self._show(next(iter(self._painters)))

    def _show(self, which: str) -> None:
        def paint() -> Surface:
            with cache.one_off():
                return self._painters[which]()

        self._shown = which
        if which not in self._pictures:
            self._pictures[which] = None
            painter.submit(paint, partial(self._pictures.__setitem__, which))

    def _save_picture(self) -> None:
        which = self._shown
        self.nav.pop()
        stem = f"case-{self._case + 1}" if which == "case" else which
        picture = self._pictures[which]
        export_picture(self.host, stem, picture.copy if picture else self._painters[which])

    def _copy_report(self) -> None:
        report = match_report(self._archive)
        self.nav.pop()
        try:
            clipboard.copy(report)
        except clipboard.ClipboardError as error:
            save = partial(export, self.host, "report", ".txt", report.encode())
            self.feedback.play("deny")
            self.nav.push(ConfirmScene(self.host, "share.not_copied", save, safe=True, cause=error))
        else:
            self.feedback.notify(t("share.copied"))

    def draw(self, canvas: Canvas) -> None:
        preview, footer = split_top(self.frame(canvas, t("share.title"), 960, 734), PREVIEW_HEIGHT, Gap.WIDER)
        canvas.plate(preview, theme.WELL)
        if picture := self._pictures[self._shown]:
            canvas.blit(self._fitted(picture, canvas.rect(inset(preview, Gap.SNUG)).size), preview.center)
        else:
            canvas.text(t("share.painting"), preview, theme.LEAD, theme.MUTED, "centre")
        save, footer = split_right(footer, Button.MAIN_WIDTH, Gap.ROOMY)
        copy, footer = split_right(footer, Button.MAIN_WIDTH, Gap.MARGIN)
        if len(self._painters) > 1:
            labels = {"result": t("share.result"), "case": t("evening.cases.case", case=self._case + 1)}
            choice(canvas, "picture", split_left(footer, 330)[0], labels, self._shown, self._show)
        tip = t("share.copy_report_note")
        button(canvas, "copy_report", copy, t("share.copy_report"), self._copy_report, icon="copy", tip=tip)
        button(
            canvas, "save_picture", save, t("share.save_picture"), self._save_picture, icon="picture", look="primary"
        )
