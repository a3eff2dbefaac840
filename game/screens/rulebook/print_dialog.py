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
from game.workshop.kit.kit_options import PAPERS, KitOptions


class PrintScene(Dialog):
    """Closing it cancels a kit that is being made."""

    def __init__(self, host: Host, worker: Worker, rules: Rules) -> None:
        super().__init__(host)
        self._worker = worker
        self._options = KitOptions(i18n.language(), rules)
        self._job: Job[bytes] | None = None

    def _change(self, options: KitOptions) -> None:
        """Cancels a kit that is being made, so that the file always matches the dialog."""
        if options != self._options:
            self._worker.cancel(self._job)
            self._options, self._job = options, None

    def _set_growing(self, on: bool) -> None:
        self._change(replace(self._options, rules=replace(self._options.rules, growing=int(on))))

    def _make(self) -> None:
        from game.workshop.kit.document import make_kit  # too slow to be preloaded with the screens

        self._options = replace(self._options, language=i18n.language())
        self._job = self._job or self._worker.submit(make_kit, self._options)

    def back(self) -> None:
        self._worker.cancel(self._job)
        super().back()

    def update(self, seconds: float) -> bool:
        if not (self._job and self._job.done):
            return False
        kit, self._job, options = self._job.result, None, self._options
        if kit is None:
            self.feedback.refuse(t("kit.dialog.failed"))
        else:
            self.nav.pop()
            stem = f"kit-{options.language}-{options.paper}{'-ink-saver' if options.ink_saver else ''}"
            export(self.host, stem, ".pdf", kit, t("kit.dialog.advice"))
        return True

    def draw(self, canvas: Canvas) -> None:
        options = self._options
        about, body = split_top(self.frame(canvas, t("kit.dialog.title"), 720, 464), Line.BODY, Gap.TIGHT)
        rules, body = split_top(body, 2 * Line.BODY, Gap.ROOMY)
        papers, body = split_top(body, Button.NORMAL, Gap.ROOMY)
        ink, body = split_top(body, Button.NORMAL, Gap.TIGHT)
        growing, body = split_top(body, Button.NORMAL)
        canvas.text(t("kit.dialog.about"), about, align="centre")
        canvas.text(t("kit.dialog.rules", rules=in_a_line(options.rules)), rules, theme.BODY, theme.BRASS, "centre")
        labels = {paper: t(f"kit.dialog.{paper}") for paper in PAPERS}
        choice(
            canvas, "paper", papers, labels, options.paper, lambda paper: self._change(replace(options, paper=paper))
        )
        saver = t("kit.dialog.ink_saver")
        checkbox(
            canvas, "ink_saver", ink, saver, options.ink_saver, lambda on: self._change(replace(options, ink_saver=on))
        )
        checkbox(canvas, "growing", growing, t("kit.dialog.growing"), bool(options.rules.growing), self._set_growing)
        working = t("kit.dialog.working") if self._job else ""
        box, label = split_top(body, body.h - Button.MAIN)[1], working or t("kit.dialog.make")
        button(canvas, "make", box, label, self._make, icon="printer", look="primary", why_not=working)
