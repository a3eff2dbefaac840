"""A run as the lab shows it: its results so far, which are saved as they come."""

import time
from pathlib import Path

from engine.simulation.plan import Plan
from engine.simulation.results import Results
from engine.simulation.statistics import A, B, Statistics
from game.match.worker import ProcessLostError
from game.storage.trouble import cause_of
from game.words.i18n import t
from game.workshop.lab.runner import Simulation, Status, explain_loss
from game.workshop.lab.runs import write_run

# Figures that changed on every frame could not be read, and drawing would take time from the workers.
REFRESH_SECONDS = 0.3
SAVE_SECONDS = 5.0


class Experiment:
    """A run that is over, such as one read from its file."""

    def __init__(self, path: Path, results: Results) -> None:
        self.path, self.results = path, results
        self.status: Status = "done" if results.tally.matches == results.plan.matches else "cancelled"

    @property
    def trouble(self) -> str:
        return ""

    def progress(self) -> str:
        tally, plan = self.results.tally, self.results.plan
        status = self._progress(count=tally.matches, done=tally.matches, total=plan.matches, seed=plan.seed)
        given_up = sum(tally.totals[side, "given_up"] for side in (A, B))
        return t("lab.status.given_up", status=status, count=given_up) if given_up else status

    def _progress(self, **values: object) -> str:
        return t(f"lab.status.{self.status}", **values)


class LiveExperiment(Experiment):
    """A run that is being played. It starts when it is made."""

    def __init__(self, path: Path, plan: Plan, workers: int | None) -> None:
        super().__init__(path, Results(plan, Statistics()))
        self.status = "running"
        self._simulation = Simulation(plan, workers)
        self._started, self._since_refresh = time.monotonic(), 0.0
        self._since_save, self._saved_matches = SAVE_SECONDS, 0
        self._not_saved: OSError | None = None

    @property
    def trouble(self) -> str:
        return t("lab.status.not_saved", cause=cause_of(self._not_saved)) if self._not_saved else ""

    def update(self, seconds: float) -> bool:
        """Returns whether there is anything new to show."""
        self._since_refresh += seconds
        self._since_save += seconds
        refreshed = self.status == "running" and self._refresh()
        ended = refreshed and self.status != "running"
        trouble_changed = (ended or self._since_save >= SAVE_SECONDS) and self._save()
        if ended and (failure := self._simulation.failure) and not isinstance(failure, ProcessLostError):
            raise failure
        return trouble_changed or refreshed

    def stop(self) -> None:
        self._simulation.cancel()

    def finish(self) -> None:
        """Stops, waits until the workers are gone, and saves."""
        self.stop()
        self._simulation.wait()
        self.update(SAVE_SECONDS)

    def _refresh(self) -> bool:
        # The status is read first: if it says that the run has ended, the tally read after it is the final one.
        status, tally = self._simulation.status, self._simulation.tally
        if status == "running" and (
            self._since_refresh < REFRESH_SECONDS or tally.matches == self.results.tally.matches
        ):
            return False
        self.status, self.results, self._since_refresh = status, Results(self.results.plan, tally), 0
        return True

    def _save(self) -> bool:
        """Returns whether that changed the `trouble`."""
        before = self.trouble
        if self.results.tally.matches > self._saved_matches:
            self._since_save = 0
            try:
                write_run(self.path, self.results)
            except OSError as error:
                self._not_saved = error
            else:
                self._not_saved, self._saved_matches = None, self.results.tally.matches
        return self.trouble != before

    def _progress(self, **values: object) -> str:
        done, total, failure = self.results.tally.matches, self.results.plan.matches, self._simulation.failure
        if self.status == "running" and not done:
            return t("lab.status.starting")
        minutes, seconds = divmod(round((time.monotonic() - self._started) * (total - done) / max(1, done)), 60)
        cause = explain_loss(failure) if isinstance(failure, ProcessLostError) else ""
        return super()._progress(time=f"{minutes}:{seconds:02}", cause=cause, **values)
