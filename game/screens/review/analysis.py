"""One case's odds and judgements, worked out in the worker one at a time, the most wanted first."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal

from engine import events as e
from engine.review import Casebook, Decision, Judgement, judge, murderer_chances
from engine.view import Step
from game.play.worker import Job, Worker

Grade = Literal["best", "sound", "doubtful", "mistake"]

# In chance of winning the match. Below the first, a difference is within the noise of the master's own estimate.
DOUBTFUL, MISTAKE = 0.04, 0.10


def grade(decision: Decision, judgement: Judgement) -> Grade:
    if judgement.best == decision.move:
        return "best"
    return "mistake" if judgement.cost >= MISTAKE else "doubtful" if judgement.cost >= DOUBTFUL else "sound"


class Analysis:
    def __init__(self, casebook: Casebook, case: int, worker: Worker) -> None:
        self._casebook, self._case, self._worker = casebook, case, worker
        self._steps: dict[int | None, list[Step]] = {}
        self.decisions = {decision.step: decision for decision in casebook.decisions(case)}
        steps = self.steps(None)
        self.closed = next(index for index, step in enumerate(steps) if isinstance(step.event, e.CaseClosed))
        self.charted = [*self.decisions, self.closed]
        # In the resolution, the timeline stops once each card is dealt with, at the verdict, and at the end.
        turns = [index - 1 for index, step in enumerate(steps) if isinstance(step.event, e.TurnedOver | e.Verdict)]
        verdict = next(index for index, step in enumerate(steps) if isinstance(step.event, e.Verdict))
        self.stops = sorted({*self.charted, *turns, verdict, len(steps) - 1})
        self.murderer = steps[-1].view.murderer
        # None stands for a job that failed.
        self.judgements: dict[int, Judgement | None] = {}
        self.chances: dict[tuple[int | None, int], dict[int, float] | None] = {}
        self._pending: tuple[Job[Any], Callable[[Any], None]] | None = None

    def steps(self, eyes: int | None) -> list[Step]:
        if eyes not in self._steps:
            self._steps[eyes] = self._casebook.steps(self._case, eyes)
        return self._steps[eyes]

    def update(self, eyes: int | None, at: int) -> bool:
        """Returns whether a new result came in."""
        if self._pending and not self._pending[0].done:
            return False
        if finished := self._pending:
            finished[1](finished[0].result)
        self._pending = next(self._missing(eyes, at), None)
        return bool(finished)

    def _missing(self, eyes: int | None, at: int) -> Iterator[tuple[Job[Any], Callable[[Any], None]]]:
        for step in self.charted:
            if (eyes, step) not in self.chances:
                job = self._worker.submit(murderer_chances, self.steps(eyes)[step].view)
                yield job, partial(self.chances.__setitem__, (eyes, step))
        for step in sorted(self.decisions.keys() - self.judgements.keys(), key=lambda step: abs(step - at)):
            yield self._worker.submit(judge, self.decisions[step]), partial(self.judgements.__setitem__, step)

    @property
    def complete(self) -> bool:
        return len(self.judgements) == len(self.decisions)

    def grade(self, step: int) -> Grade | None:
        judgement = self.judgements.get(step)
        return grade(self.decisions[step], judgement) if judgement else None

    def costliest(self, eyes: int | None) -> list[tuple[Decision, Judgement]]:
        """That seat's decisions that cost something, or everyone's; the worst first."""
        found = [
            (self.decisions[step], judgement)
            for step, judgement in sorted(self.judgements.items())
            if judgement and judgement.cost >= DOUBTFUL and eyes in (None, self.decisions[step].view.seat)
        ]
        return sorted(found, key=lambda pair: -pair[1].cost)
