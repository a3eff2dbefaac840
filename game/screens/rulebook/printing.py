"""Choosing the paper and the ink of a print-and-play kit, and waiting while it is made."""

from dataclasses import replace

from engine.model.rule_set import Rules
from game.app.dialog import Dialog
from game.app.exporting import export
from game.app.scene import Host
from game.match.worker import Job, Worker
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, checkbox, choice
from game.words import i18n
from game.words.i18n import t
from game.words.rules_text import in_a_line
from game.workshop.kit.document import make_kit
from game.workshop.kit.order import PAPERS, Order


class PrintScene(Dialog):
    """Closing it gives up a kit that is under way."""

    def __init__(self, host: Host, worker: Worker, rules: Rules) -> None:
        super().__init__(host)
        self._worker = worker
        self._order = Order(i18n.language(), rules)
        self._job: Job[bytes] | None = None

    def _change(self, order: Order) -> None:
        """What is saved is always what the dialog shows."""
        if order != self._order:
            self._worker.cancel(self._job)
            self._order, self._job = order, None

    def _make(self) -> None:
        self._order = replace(self._order, language=i18n.language())
        self._job = self._job or self._worker.submit(make_kit, self._order)

    def back(self) -> None:
        self._worker.cancel(self._job)
        super().back()

    def update(self, seconds: float) -> bool:
        if not (self._job and self._job.done):
            return False
        kit, self._job, order = self._job.result, None, self._order
        if kit is None:
            self.feedback.refuse(t("kit.dialog.failed"))
        else:
            self.nav.pop()
            stem = f"kit-{order.language}-{order.paper}{'-ink-saver' if order.ink_saver else ''}"
            export(self.host, stem, ".pdf", kit, t("kit.dialog.advice"))
        return True

    def draw(self, canvas: Canvas) -> None:
        order = self._order
        about, body = split_top(self.frame(canvas, t("kit.dialog.title"), 720, 416), Line.BODY, Gap.TIGHT)
        rules, body = split_top(body, 2 * Line.BODY, Gap.ROOMY)
        papers, body = split_top(body, Button.NORMAL, Gap.ROOMY)
        ink, body = split_top(body, Button.NORMAL)
        canvas.text(t("kit.dialog.about"), about, align="centre")
        canvas.text(t("kit.dialog.rules", rules=in_a_line(order.rules)), rules, theme.BODY, theme.BRASS, "centre")
        labels = {paper: t(f"kit.dialog.{paper}") for paper in PAPERS}
        choice(canvas, "paper", papers, labels, order.paper, lambda paper: self._change(replace(order, paper=paper)))
        saver = t("kit.dialog.ink_saver")
        checkbox(
            canvas, "ink_saver", ink, saver, order.ink_saver, lambda on: self._change(replace(order, ink_saver=on))
        )
        working = t("kit.dialog.working") if self._job else ""
        box, label = split_top(body, body.h - Button.MAIN)[1], working or t("kit.dialog.make")
        button(canvas, "make", box, label, self._make, icon="printer", look="primary", why_not=working)
