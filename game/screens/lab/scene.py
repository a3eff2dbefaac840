"""The lab's screen: a form, the simulation that it starts, and its charts."""

from dataclasses import dataclass
from functools import partial

from engine.cards import CARDS
from game.board.reference import draw_numbered_face
from game.screens.lab.experiment import Experiment
from game.screens.lab.form import Form
from game.screens.lab.pages import PAGES, draw_page, draw_rule_sets
from game.shell.kept_work import KeptWork
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button, choice, heading
from game.words import lab_text
from game.words.i18n import listed, t

LARGEST = (1500, 900)


@dataclass
class LabWork:
    form: Form
    page: str = next(iter(PAGES))
    experiment: Experiment | None = None


class LabScene(Scene):
    def __init__(self, host: Host, kept: KeptWork, workers: int | None = None) -> None:
        super().__init__(host)
        self.work = kept.of(LabWork, lambda: LabWork(Form(host)))
        self._workers = workers

    @property
    def _running(self) -> Experiment | None:
        experiment = self.work.experiment
        return experiment if experiment and experiment.running else None

    def _run(self) -> None:
        self.work.experiment = Experiment(self.work.form.plan(), self._workers)

    def update(self, seconds: float) -> bool:
        return bool(self._running and self._running.update(seconds))

    def back(self) -> None:
        if self._running:
            self._running.stop()
        else:
            super().back()

    def closed(self) -> None:
        if self._running:
            self._running.finish()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("table")
        area = around(canvas.area.center, *map(min, inset(canvas.area, Gap.ROOMY).size, LARGEST))
        form, results = split_left(area, 340, Gap.NORMAL)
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
        button(canvas, "back", leave, "", self.nav.pop, icon="arrow-left", look="quiet", tip=t("common.back"))
        flask, title = split_right(title, 36, Gap.TIGHT)
        canvas.text(t("lab.name"), title, theme.PANEL_TITLE, theme.BRASS)
        canvas.icon("flask", around(flask.center, Icon.LARGER))
        box, run = split_top(box, box.h - 54, Gap.TIGHT)
        self.work.form.draw(canvas, box)
        # One id for both, so that the focus stays on it.
        main = partial(button, canvas, "run", run, style=theme.LEAD)
        if self._running:
            main(t("lab.form.stop"), self._running.stop, icon="pause", default=True)
        else:
            main(t("lab.form.run"), self._run, icon="play", look="primary", why_not=self.work.form.why_not)

    def _draw_welcome(self, canvas: Canvas, box: Box) -> None:
        faces, box = split_top(around(box.center, 800, 300), 84, Gap.MARGIN)
        for number, cell in zip(CARDS, columns(faces, len(CARDS)), strict=True):
            draw_numbered_face(canvas, number, around(cell.center, 76))
        title, note = split_top(box, 66, Gap.WIDER)
        heading(canvas, title, t("lab.empty.title"), theme.DIALOG_TITLE)
        canvas.text(t("lab.empty.note"), inset(note, 70, 0), theme.BODY, theme.MUTED, "centre", "top")

    def _draw_results(self, canvas: Canvas, box: Box, experiment: Experiment) -> None:
        results = experiment.results
        tabs, box = split_top(box, Button.NORMAL, Gap.SNUG)
        labels = {page: t(f"lab.page.{page}") for page in PAGES}
        choice(canvas, "page", tabs, labels, self.work.page, partial(setattr, self.work, "page"))
        line, box = split_top(box, Line.BODY)
        bots, status = split_right(line, 250, Gap.CLOSE)
        canvas.text(
            experiment.progress(), status, theme.SMALL, theme.WARNING if experiment.status == "failed" else theme.IVORY
        )
        canvas.text(listed(map(lab_text.bot_name, results.plan.bots)), bots, theme.SMALL, theme.MUTED, "right")
        bar, box = split_top(box, 6, Gap.HAIR)
        canvas.fill(bar, theme.GROOVE, 3)
        if done := results.tally.matches:
            colour = theme.AID if experiment.running else theme.DIM_BRASS
            canvas.fill(split_left(bar, bar.w * done / results.plan.matches)[0], colour, 3)
        rules, box = split_top(box, 44, Gap.HAIR)
        draw_rule_sets(canvas, rules, results)
        draw_page(canvas, box, results, self.work.page)
