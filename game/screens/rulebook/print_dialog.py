"""Choosing the rules, the language, the paper and the ink of a print-and-play kit, and waiting while it is made."""

from dataclasses import replace
from functools import partial
from typing import Any

from engine.model.rule_set import Rules
from game.app import to
from game.app.dialog import Dialog
from game.app.exporting import export
from game.app.scene import Host
from game.match.named_rules import own_name, titled
from game.match.rule_choice import RuleChoice
from game.match.worker import Job, Worker
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, checkbox, choice
from game.words import i18n
from game.words.i18n import t
from game.workshop.kit.kit_options import PAPERS, KitOptions


class PrintScene(Dialog):
    """Closing it cancels a kit that is being made."""

    def __init__(self, host: Host, worker: Worker, rules: Rules) -> None:
        super().__init__(host)
        self._worker = worker
        self._choice = RuleChoice()
        self._choice.take(rules)
        self._options = KitOptions(i18n.language())
        self._job: Job[bytes] | None = None

    def _change(self, field: str, value: Any) -> None:
        """Cancels a kit that is being made, so that the file always matches the dialog."""
        if value != getattr(self._options, field):
            self._worker.cancel(self._job)
            self._options, self._job = replace(self._options, **{field: value}), None

    def revealed(self) -> None:
        choice = self._choice
        self._change("rules", choice.rules)
        self._change("name", own_name(choice.rules, (choice.picked, *self.prefs.settings.rule_sets)))

    def _make(self) -> None:
        from game.workshop.kit.document import make_kit  # too slow to be preloaded with the screens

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
        about, body = split_top(self.frame(canvas, t("kit.dialog.title"), 780, 512), Line.BODY, Gap.ROOMY)
        rules, body = split_top(body, 84, Gap.ROOMY)
        languages, body = split_top(body, Button.NORMAL, Gap.CLOSE)
        papers, body = split_top(body, Button.NORMAL, Gap.ROOMY)
        ink, body = split_top(body, Button.NORMAL)
        canvas.text(t("kit.dialog.about"), about, align="centre")
        self._draw_rules(canvas, rules)
        choice(canvas, "language", languages, i18n.LANGUAGES, options.language, partial(self._change, "language"))
        labels = {paper: t(f"kit.dialog.{paper}") for paper in PAPERS}
        choice(canvas, "paper", papers, labels, options.paper, partial(self._change, "paper"))
        saver = t("kit.dialog.ink_saver")
        checkbox(canvas, "ink_saver", ink, saver, options.ink_saver, partial(self._change, "ink_saver"))
        working = t("kit.dialog.working") if self._job else ""
        box, label = split_top(body, body.h - Button.MAIN)[1], working or t("kit.dialog.make")
        button(canvas, "make", box, label, self._make, icon="printer", look="primary", why_not=working)

    def _draw_rules(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, theme.WELL)
        sets, words = split_right(inset(box, Gap.WIDE, Gap.SNUG), 170, Gap.NORMAL)
        rules = titled(self._options.rules, (self._choice.picked, *self.prefs.settings.rule_sets))
        canvas.text(t("kit.dialog.rules", rules=rules), words, theme.BODY, theme.BRASS)
        sets, choose = centred_box(sets.center, sets.w, Button.NORMAL), partial(self.nav.go, to.RuleSets(self._choice))
        button(canvas, "sets", sets, t("rules.sets.title"), choose, icon="scroll", look="quiet")
