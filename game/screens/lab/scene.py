"""The lab's screen: a form, the simulation that it starts, and the pages of its results."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from engine.model.rule_set import STANDARD
from engine.simulation.earnings import Effect
from engine.simulation.report import as_csv
from engine.simulation.results import FEWEST_TO_JUDGE, Results
from game.app.dialog import ConfirmScene
from game.app.exporting import export
from game.app.kept_work import KeptWork, Ongoing
from game.app.scene import Host, Scene
from game.match.named_rules import titled
from game.screens.lab.example import ExampleScene
from game.screens.lab.form import Form
from game.screens.lab.ranking import draw_ranking
from game.screens.lab.run_list import RunListScene, open_run
from game.screens.lab.verdict_page import draw_verdict
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, choice, heading
from game.words import lab_text
from game.words.i18n import t
from game.workshop.lab.experiment import Experiment, LiveExperiment
from game.workshop.lab.runs import LabRuns

LARGEST = (1500, 900)
PAGES = ("effects", "verdict")


@dataclass
class LabWork(Ongoing):
    form: Form
    page: str = PAGES[0]
    experiment: Experiment | None = None
    resumed: bool = False  # the latest saved run has been looked for

    def update(self, seconds: float) -> bool:
        return isinstance(self.experiment, LiveExperiment) and self.experiment.update(seconds)


class LabScene(Scene):
    def __init__(self, host: Host, kept: KeptWork, runs: LabRuns, workers: int | None = None) -> None:
        super().__init__(host)
        self.work = kept.of(LabWork, lambda: LabWork(Form(host)))
        self._runs, self._workers = runs, workers

    def revealed(self) -> None:
        if self.work.resumed:
            return
        self.work.resumed = True
        for path in self._runs.paths()[:1]:
            if isinstance(run := open_run(path), str):
                self.feedback.notify(run)
            else:
                self._show(run)

    @property
    def _live(self) -> LiveExperiment | None:
        return self.work.experiment if isinstance(self.work.experiment, LiveExperiment) else None

    @property
    def _running(self) -> LiveExperiment | None:
        return self._live if self._live and self._live.status == "running" else None

    def _run(self) -> None:
        self._unless_unsaved(self._start)

    def _start(self) -> None:
        plan = self.work.form.fresh_plan(self.work.experiment.results.plan if self.work.experiment else None)
        self.work.experiment = LiveExperiment(self._runs.new_path(), plan, self._workers)
        self.work.page = "verdict" if plan.versus else "effects"

    def _unless_unsaved(self, replace: Action) -> None:
        """Asks first if the run on the screen exists nowhere else."""
        if self._live:
            self._live.finish()
        if self._live and self._live.trouble:
            self.nav.push(ConfirmScene(self.host, "lab.runs.discard", replace))
        else:
            replace()

    def _list_runs(self) -> None:
        def show(run: Experiment) -> None:
            self._unless_unsaved(partial(self._show, run))

        self.nav.push(RunListScene(self.host, self._runs, show, self._forget))

    def _show(self, run: Experiment) -> None:
        if not self._has_untried_rules:
            self.work.form.fill(run.results.plan)
        self.work.experiment, self.work.page = run, "effects" if run.results.ranking else "verdict"

    @property
    def _has_untried_rules(self) -> bool:
        """Whether the form has been changed since the run on the screen. Such rules may exist nowhere else."""
        shown = self.work.experiment
        return self.work.form.choice.rules != (shown.results.plan.rule_sets[-1] if shown else STANDARD)

    def _forget(self, path: Path) -> None:
        if self.work.experiment and self.work.experiment.path == path:
            self.work.experiment = None

    def _export(self, results: Results) -> None:
        export(self.host, "lab", ".csv", f"{as_csv(results)}\n".encode())

    def back(self) -> None:
        if self._running:
            self._running.stop()
        else:
            super().back()

    def closed(self) -> None:
        if self._live:
            self._live.finish()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("table")
        area = centred_box(canvas.area.center, *map(min, inset(canvas.area, Gap.ROOMY).size, LARGEST))
        form, results = split_left(area, 310, Gap.NORMAL)
        canvas.plate(form)
        canvas.plate(results)
        self._draw_form(canvas, inset(form, Gap.WIDE))
        if self.work.experiment:
            self._draw_results(canvas, inset(results, Gap.WIDE), self.work.experiment)
        else:
            self._draw_welcome(canvas, results)

    def _draw_form(self, canvas: Canvas, box: Box) -> None:
        top, box = split_top(box, 44, Gap.CLOSE)
        leave, title = split_left(top, Button.NORMAL, Gap.ROOMY)
        quiet = partial(button, canvas, look="quiet")
        quiet("back", leave, "", self.nav.pop, icon="arrow-left", tip=t("common.back"))
        runs, title = split_right(title, Button.NORMAL, Gap.TIGHT)
        canvas.text(t("lab.name"), title, theme.PANEL_TITLE, theme.BRASS)
        why_not = t("lab.runs.stop_first") if self._running else ""
        quiet("runs", runs, "", self._list_runs, icon="list", why_not=why_not, tip=t("lab.runs.title"))
        box, run = split_top(box, box.h - 60, Gap.CLOSE)
        self.work.form.draw(canvas, box)
        # One id for both, so that the focus stays on it.
        main = partial(button, canvas, "run", run, style=theme.LEAD)
        if self._running:
            main(t("lab.form.stop"), self._running.stop, icon="pause", default=True)
        else:
            main(t("lab.form.run"), self._run, icon="play", look="primary", why_not=self.work.form.why_not)

    def _draw_welcome(self, canvas: Canvas, box: Box) -> None:
        title, note = split_top(centred_box(box.center, 800, 220), 66, Gap.WIDER)
        heading(canvas, title, t("lab.empty.title"), theme.DIALOG_TITLE)
        canvas.text(t("lab.empty.note"), inset(note, 70, 0), theme.BODY, theme.MUTED, "centre", "top")

    def _draw_results(self, canvas: Canvas, box: Box, experiment: Experiment) -> None:
        results = experiment.results
        tabs, box = split_top(box, Button.NORMAL, Gap.HAIR)
        why_not = "" if results.tally.matches else t("lab.export.nothing")
        cell, tabs = split_right(tabs, 112, Gap.WIDE)
        save, tip = partial(self._export, results), t("lab.export.csv_tip")
        button(canvas, "csv", cell, t("lab.export.csv"), save, icon="export", look="quiet", why_not=why_not, tip=tip)
        page, labels = self.work.page, {page: t(f"lab.page.{page}") for page in PAGES}
        choice(canvas, "page", tabs, labels, page, partial(setattr, self.work, "page"))
        line, box = split_top(box, Button.SMALL, Gap.HAIR)
        status, bar = split_top(line, line.h - 6)
        warning = experiment.trouble or experiment.status == "failed"
        canvas.text(
            experiment.trouble or experiment.progress(), status, theme.SMALL, theme.WARNING if warning else theme.IVORY
        )
        canvas.fill(bar, theme.GROOVE, 3)
        if done := results.tally.matches:
            colour = theme.AID if self._running else theme.DIM_BRASS
            canvas.fill(split_left(bar, bar.w * done / results.plan.matches)[0], colour, 3)
        rules, box = split_top(box, 40, Gap.HAIR)
        played = lab_text.rule_sets([titled(each, self.prefs.settings.rule_sets) for each in results.plan.rule_sets])
        if self._has_untried_rules:
            note, rules = split_right(rules, 250, Gap.CLOSE)
            canvas.text(t("lab.status.other_rules"), note, theme.SMALL, theme.WARNING, "right")
        canvas.text(played, rules, theme.SMALL, theme.MUTED)
        if not done:
            return
        box, foot = split_top(box, box.h - Line.SMALL - Gap.TIGHT, Gap.TIGHT)
        if page == "effects" and done < FEWEST_TO_JUDGE:
            canvas.text(t("lab.ranking.too_few", count=FEWEST_TO_JUDGE), foot, theme.SMALL, theme.WARNING, "right")
        else:
            caveat = t(
                "lab.ranking.caveat" if page == "effects" else "lab.caveat", bots=lab_text.bots(results.plan.bots)
            )
            canvas.text(caveat, foot, theme.TINY, theme.MUTED, "right")
        if page == "effects":
            draw_ranking(canvas, box, results, self.work.form, partial(self._watch, results))
        else:
            draw_verdict(canvas, box, results, running=bool(self._running))

    def _watch(self, results: Results, effect: Effect) -> None:
        if found := results.example(effect):
            self.nav.push(ExampleScene(self.host, effect, *found, partial(self.work.form.draw_switch, effect)))
        else:
            self.feedback.refuse(t("lab.ranking.no_case"))
