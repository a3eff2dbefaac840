"""The saved runs, to open or to delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.errors import GameError
from game.app.dialog import ConfirmScene, Dialog
from game.app.scene import Host
from game.match.named_rules import titled
from game.storage.trouble import cause_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, split_right, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words import lab_text
from game.words.errors import explain
from game.words.i18n import capitalised, t
from game.workshop.lab.experiment import Experiment
from game.workshop.lab.runs import LabRuns, read_run, started

_ROW_HEIGHT = 84
_ROWS_IN_VIEW = 6


def open_run(path: Path) -> Experiment | str:
    """The run, or why it cannot be read."""
    try:
        return Experiment(path, read_run(path))
    except GameError as error:
        error.source = path.name
        return t("lab.runs.unreadable", cause=explain(error))


class RunListScene(Dialog):
    def __init__(
        self, host: Host, runs: LabRuns, show: Callable[[Experiment], None], deleted: Callable[[Path], None]
    ) -> None:
        super().__init__(host)
        self._runs, self._show, self._deleted = runs, show, deleted
        self._paths = runs.paths()
        self._read: dict[Path, Experiment | str] = {}  # only those that have come into view
        self._list = ScrollList()

    def revealed(self) -> None:
        self._read_rows_in_view()

    def update(self, seconds: float) -> bool:
        return self._read_rows_in_view()

    def _read_rows_in_view(self) -> bool:
        """Returns whether any was new."""
        unread = [path for path in self._list.in_view(self._paths, _ROWS_IN_VIEW) if path not in self._read]
        self._read |= {path: open_run(path) for path in unread}
        return bool(unread)

    def _open(self, run: Experiment | str) -> None:
        if isinstance(run, str):
            self.feedback.refuse(run)
        else:
            self.nav.pop()
            self._show(run)

    def _delete(self, path: Path) -> None:
        try:
            self._runs.delete(path)
        except OSError as error:
            self.feedback.refuse(t("lab.runs.not_deleted", cause=cause_of(error)))
        else:
            self._paths.remove(path)
            self._deleted(path)

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, t("lab.runs.title"), 960, 130 + _ROWS_IN_VIEW * _ROW_HEIGHT)
        if not self._paths:
            canvas.text(t("lab.runs.empty"), body, theme.BODY, theme.MUTED, "centre")
        for index, row in self._list.entries(canvas, "list", body, len(self._paths), lambda *_: _ROW_HEIGHT):
            if self._paths[index] in self._read:  # one just scrolled to is read by the next update
                self._draw_row(canvas, inset(row, 0, 3), index)

    def _draw_row(self, canvas: Canvas, box: Box, index: int) -> None:
        path = self._paths[index]
        run = self._read[path]
        corner, box = split_right(box, Button.NORMAL, Gap.CLOSE)
        button(canvas, f"open.{index}", box, "", partial(self._open, run), look="quiet", default=not index)
        ask = partial(self.nav.push, ConfirmScene(self.host, "lab.runs.delete", partial(self._delete, path)))
        corner = centred_box(corner.center, Button.NORMAL)
        button(canvas, f"delete.{index}", corner, "", ask, icon="trash", look="quiet", tip=t("lab.runs.delete.yes"))
        box = inset(box, Gap.WIDE, Gap.SNUG)
        if isinstance(run, str):
            canvas.text(run, box, theme.SMALL, theme.WARNING)
            return
        plan = run.results.plan
        rules, top = split_top(box, box.h - Line.SMALL)
        date, top = split_right(top, 150, Gap.CLOSE)
        status, bots = split_right(top, 400, Gap.CLOSE)
        canvas.text(capitalised(lab_text.bots(plan.bots)), bots, theme.SMALL, theme.MUTED)
        canvas.text(run.progress(), status, theme.SMALL, theme.MUTED, "right")
        if when := started(path):
            canvas.text(f"{when:%Y-%m-%d %H:%M}", date, theme.SMALL, theme.MUTED, "right")
        names = [titled(rule_set, self.prefs.settings.rule_sets) for rule_set in plan.rule_sets]
        canvas.text(lab_text.rule_sets(names), rules, theme.COMPACT, theme.BRASS)
