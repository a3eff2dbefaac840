"""A simulation as the lab shows it: its results so far, which outlast the screen."""

import time

from engine.simulation.plan import Plan
from engine.simulation.runner import Simulation, Status
from engine.simulation.statistics import A, B, Statistics
from game.screens.lab.charts import Results
from game.words.errors import explain_loss
from game.words.i18n import t

# Figures that changed on every frame could not be read, and drawing would take time from the workers.
REFRESH_SECONDS = 0.3


class Experiment:
    def __init__(self, plan: Plan, workers: int | None) -> None:
        self._simulation = Simulation(plan, Statistics, workers)
        self.results = Results(plan, Statistics())  # as last read from the simulation
        self.status: Status = "running"
        self._started, self._since_refresh = time.monotonic(), 0.0

    @property
    def running(self) -> bool:
        return self.status == "running"

    def update(self, seconds: float) -> bool:
        """Returns whether there are new results."""
        if not self.running:
            return False
        self._since_refresh += seconds
        # In this order, since the tally is final only once the status says so.
        status, tally = self._simulation.status, self._simulation.tally
        if status == "running" and (
            self._since_refresh < REFRESH_SECONDS or tally.matches == self.results.tally.matches
        ):
            return False
        self.status, self.results, self._since_refresh = status, Results(self.results.plan, tally), 0
        return True

    def stop(self) -> None:
        self._simulation.cancel()

    def finish(self) -> None:
        """Stops, and waits until the workers are gone."""
        self.stop()
        self._simulation.wait()
        self.update(0)

    def progress(self) -> str:
        results, failure = self.results, self._simulation.failure
        done, total = results.tally.matches, results.plan.matches
        if self.running and not done:
            return t("lab.status.starting")
        minutes, seconds = divmod(round((time.monotonic() - self._started) * (total - done) / max(1, done)), 60)
        values = {"done": done, "total": total, "seed": results.plan.seed, "time": f"{minutes}:{seconds:02}"}
        status = t(f"lab.status.{self.status}", count=done, cause=explain_loss(failure) if failure else "", **values)
        given_up = sum(results.tally.totals[side, "given_up"] for side in (A, B))
        return t("lab.status.given_up", status=status, count=given_up) if given_up else status
