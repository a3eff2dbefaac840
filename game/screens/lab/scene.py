"""The lab's screen: a form, the simulation that it starts, and its charts."""

import time
from functools import partial

from engine.cards import CARDS
from engine.simulation.runner import Simulation, Status
from engine.simulation.statistics import A, B, Statistics
from game.board.reference import draw_numbered_face
from game.screens.lab.charts import Results
from game.screens.lab.form import Form
from game.screens.lab.pages import PAGES, draw_page, draw_rule_sets
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button, choice, heading
from game.words import lab_text
from game.words.i18n import listed, t

# Figures that changed on every frame could not be read, and drawing would take time from the workers.
REFRESH_SECONDS = 0.3
LARGEST = (1500, 900)


class LabScene(Scene):
    def __init__(self, host: Host, workers: int | None = None) -> None:
        super().__init__(host)
        self.form = Form(host)
        self.page = next(iter(PAGES))
        self.simulation: Simulation[Statistics] | None = None
        self.results: Results | None = None  # as last read from the simulation
        self.status: Status | None = None
        self._workers = workers
        self._started = self._since_refresh = 0.0

    def _run(self) -> None:
        self.simulation = Simulation(self.form.plan(), Statistics, self._workers)
        self.results, self.status = Results(self.simulation.plan, Statistics()), "running"
        self._started = time.monotonic()

    def update(self, seconds: float) -> bool:
        if not (self.simulation and self.results and self.status == "running"):
            return False
        self._since_refresh += seconds
        # In this order, since the tally is final only once the status says so.
        status, tally = self.simulation.status, self.simulation.tally
        if status == "running" and (
            self._since_refresh < REFRESH_SECONDS or tally.matches == self.results.tally.matches
        ):
            return False
        self.status, self.results, self._since_refresh = status, Results(self.simulation.plan, tally), 0
        return True

    def back(self) -> None:
        """Stops a run first, so that one slip does not throw its results away."""
        if self.simulation and self.status == "running":
            self.simulation.cancel()
        else:
            super().back()

    def closed(self) -> None:
        if self.simulation:
            self.simulation.cancel()
            self.simulation.wait()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("table")
        area = around(canvas.area.center, *map(min, inset(canvas.area, Gap.ROOMY).size, LARGEST))
        form, results = split_left(area, 340, Gap.NORMAL)
        canvas.plate(form)
        canvas.plate(results)
        self._draw_form(canvas, inset(form, Gap.WIDE))
        if self.results:
            self._draw_results(canvas, inset(results, Gap.WIDE), self.results)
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
        self.form.draw(canvas, box)
        # One id for both, so that the focus stays on it.
        main = partial(button, canvas, "run", run, style=theme.LEAD)
        if self.simulation and self.status == "running":
            main(t("lab.form.stop"), self.simulation.cancel, icon="pause", default=True)
        else:
            main(t("lab.form.run"), self._run, icon="play", look="primary", why_not=self.form.why_not)

    def _draw_welcome(self, canvas: Canvas, box: Box) -> None:
        faces, box = split_top(around(box.center, 800, 300), 84, Gap.MARGIN)
        for number, cell in zip(CARDS, columns(faces, len(CARDS)), strict=True):
            draw_numbered_face(canvas, number, around(cell.center, 76))
        title, note = split_top(box, 66, Gap.WIDER)
        heading(canvas, title, t("lab.empty.title"), theme.DIALOG_TITLE)
        canvas.text(t("lab.empty.note"), inset(note, 70, 0), theme.BODY, theme.MUTED, "centre", "top")

    def _draw_results(self, canvas: Canvas, box: Box, results: Results) -> None:
        tabs, box = split_top(box, Button.NORMAL, Gap.SNUG)
        labels = {page: t(f"lab.page.{page}") for page in PAGES}
        choice(canvas, "page", tabs, labels, self.page, partial(setattr, self, "page"))
        line, box = split_top(box, Line.BODY)
        bots, status = split_right(line, 250, Gap.CLOSE)
        canvas.text(
            self._status(results), status, theme.SMALL, theme.WARNING if self.status == "failed" else theme.IVORY
        )
        canvas.text(listed(map(lab_text.bot_name, results.plan.bots)), bots, theme.SMALL, theme.MUTED, "right")
        bar, box = split_top(box, 6, Gap.HAIR)
        canvas.fill(bar, theme.GROOVE, 3)
        if done := results.tally.matches:
            colour = theme.AID if self.status == "running" else theme.DIM_BRASS
            canvas.fill(split_left(bar, bar.w * done / results.plan.matches)[0], colour, 3)
        rules, box = split_top(box, 44, Gap.HAIR)
        draw_rule_sets(canvas, rules, results)
        draw_page(canvas, box, results, self.page)

    def _status(self, results: Results) -> str:
        done, total = results.tally.matches, results.plan.matches
        if self.status == "running" and not done:
            return t("lab.status.starting")
        minutes, seconds = divmod(round((time.monotonic() - self._started) * (total - done) / max(1, done)), 60)
        values = {"done": done, "total": total, "seed": results.plan.seed, "time": f"{minutes}:{seconds:02}"}
        status = t(f"lab.status.{self.status}", count=done, **values)
        given_up = sum(results.tally.totals[side, "given_up"] for side in (A, B))
        return t("lab.status.given_up", status=status, count=given_up) if given_up else status
