"""The two things to share: a picture of one case, and a report of the match."""

from functools import partial

from engine.model.events import CaseClosed
from engine.view import index_of
from game.app.dialog import ConfirmScene, Dialog
from game.app.exporting import export, export_picture
from game.app.scene import Host
from game.board.case_picture import PicturedCase, picture_of
from game.match.results.archive import Archive
from game.match.results.report import match_report
from game.ui import clipboard
from game.ui.canvas import Canvas
from game.ui.geometry import rows
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t


class ShareScene(Dialog):
    def __init__(self, host: Host, archive: Archive, case: int) -> None:
        super().__init__(host)
        self._archive, self._case = archive, case

    def _save_picture(self) -> None:
        archive, number = self._archive, self._case + 1
        steps = archive.casebook.steps(self._case, None)
        title = t("evening.cases.case", case=number)
        case = PicturedCase(title, steps[index_of(steps, CaseClosed) :], archive.names(), archive.saved.portraits)
        self.nav.pop()
        export_picture(self.host, f"case-{number}", partial(picture_of, case))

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
        body = self.frame(canvas, t("share.title"), 560, 262)
        entries = (("save_picture", "picture", self._save_picture), ("copy_report", "copy", self._copy_report))
        for (id, icon, action), row in zip(entries, rows(body, len(entries), Gap.NORMAL), strict=True):
            label, note = t(f"share.{id}", case=self._case + 1), t(f"share.{id}_note")
            button(canvas, id, row, label, action, icon=icon, note=note, default=id == "save_picture")
