"""One case's stops, and its judgements, which the worker makes one at a time as they are needed."""

from collections.abc import Iterable

from engine.analysis.why import why_of
from engine.model import events as e
from engine.model.cards import Seat
from engine.review import Casebook, Decision, Judgement, judge
from engine.view import Step, index_of
from game.match.worker import Job, Worker


class Analysis:
    def __init__(self, casebook: Casebook, case: int, worker: Worker) -> None:
        self._casebook, self._case, self._worker = casebook, case, worker
        self._steps: dict[Seat | None, list[Step]] = {}
        self.decisions = {decision.step: decision for decision in casebook.decisions(case)}
        steps = self.steps(None)
        self.closed, self.end = index_of(steps, e.CaseClosed), len(steps) - 1
        # The resolution stops once each card is dealt with, at the verdict, at the scores, and at the end.
        turns = [index - 1 for index, step in enumerate(steps) if isinstance(step.event, e.TurnedOver | e.Verdict)]
        self.stops = sorted({*self.decisions, self.closed, *turns, index_of(steps, e.Verdict), self.end - 1, self.end})
        self.why = why_of(steps)
        move = self.why.move
        self.deciding = move and max(step for step in self.decisions if step <= move.steps.start)
        self._judgements: dict[int, Job[Judgement]] = {}
        self._latest: Job[Judgement] | None = None

    def steps(self, viewer: Seat | None) -> list[Step]:
        """For None, every card shows."""
        if viewer not in self._steps:
            self._steps[viewer] = self._casebook.steps(self._case, viewer)
        return self._steps[viewer]

    def update(self, seat: Seat, at: int) -> bool:
        """Judges the decision on show, and then the seat's. Returns whether a new result came in."""
        if self._latest and not self._latest.done:
            return False
        came_in, self._latest = self._latest is not None, None
        for step in (at, *self._steps_of(seat)):
            if step in self.decisions and step not in self._judgements:
                self._latest = self._judgements[step] = self._worker.submit(judge, self.decisions[step])
                break
        return came_in

    def judgement(self, step: int) -> Judgement | None:
        job = self._judgements.get(step)
        return job.result if job else None

    def failed(self, steps: Iterable[int]) -> bool:
        return any((job := self._judgements.get(step)) and job.done and job.result is None for step in steps)

    def mattered_most(self, seat: Seat) -> Decision | None:
        """The seat's costliest decision; or else one that decided the case, or its best. None until all are judged."""
        weights = {}
        for step in self._steps_of(seat):
            if (judgement := self.judgement(step)) is None:
                return None
            weights[step] = judgement.marked, not judgement.marked and step == self.deciding, judgement.stake
        return self.decisions[max(weights, key=weights.__getitem__)]

    def _steps_of(self, seat: Seat) -> list[int]:
        return [step for step, decision in self.decisions.items() if decision.view.seat == seat]
