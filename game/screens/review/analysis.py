"""One case's odds and judgements, worked out in the worker one at a time, starting with those on screen."""

from typing import Any, NamedTuple

from engine.model import events as e
from engine.model.cards import Seat, Token
from engine.review import Casebook, Decision, Grade, Judgement, judge, murderer_chances
from engine.view import Step, index_of
from game.match.worker import Job, Worker


class Viewpoint(NamedTuple):
    """A step of the case as one seat saw it. For None, every card shows."""

    viewer: Seat | None
    step: int


class Analysis:
    def __init__(self, casebook: Casebook, case: int, worker: Worker) -> None:
        self._casebook, self._case, self._worker = casebook, case, worker
        self._steps: dict[Seat | None, list[Step]] = {}
        self.decisions = {decision.step: decision for decision in casebook.decisions(case)}
        steps = self.steps(None)
        self.closed = index_of(steps, e.CaseClosed)
        self.charted = [*self.decisions, self.closed]
        # In the resolution, the timeline stops once each card is dealt with, at the verdict, and at the end.
        turns = [index - 1 for index, step in enumerate(steps) if isinstance(step.event, e.TurnedOver | e.Verdict)]
        self.stops = sorted({*self.charted, *turns, index_of(steps, e.Verdict), len(steps) - 1})
        self.murderer = steps[-1].view.murderer
        self._chances: dict[Viewpoint, Job[dict[Token, float]]] = {}
        self._judgements: dict[int, Job[Judgement]] = {}
        self._latest: Job[Any] | None = None

    def steps(self, viewer: Seat | None) -> list[Step]:
        if viewer not in self._steps:
            self._steps[viewer] = self._casebook.steps(self._case, viewer)
        return self._steps[viewer]

    def update(self, viewer: Seat | None, at: int) -> bool:
        """Returns whether a new result came in. One job runs at a time, so the next can follow the player."""
        if self._latest and not self._latest.done:
            return False
        came_in = self._latest is not None
        self._latest = self._chart_next(viewer) or self._judge_nearest(at)
        return came_in

    def _chart_next(self, viewer: Seat | None) -> Job[dict[Token, float]] | None:
        for step in self.charted:
            if (viewpoint := Viewpoint(viewer, step)) not in self._chances:
                self._chances[viewpoint] = self._worker.submit(murderer_chances, self.steps(viewer)[step].view)
                return self._chances[viewpoint]
        return None

    def _judge_nearest(self, at: int) -> Job[Judgement] | None:
        if not (unjudged := self.decisions.keys() - self._judgements.keys()):
            return None
        step = min(unjudged, key=lambda step: abs(step - at))
        self._judgements[step] = self._worker.submit(judge, self.decisions[step])
        return self._judgements[step]

    def chances(self, viewer: Seat | None, step: int) -> dict[Token, float] | None:
        """Each card's chance of being the murderer, once that is known."""
        job = self._chances.get(Viewpoint(viewer, step))
        return job.result if job else None

    @property
    def judgements(self) -> dict[int, Judgement | None]:
        """By step, those that have come in. None stands for a job that failed."""
        return {step: job.result for step, job in self._judgements.items() if job.done}

    @property
    def complete(self) -> bool:
        return len(self.judgements) == len(self.decisions)

    def grade(self, step: int) -> Grade | None:
        judgement = self.judgements.get(step)
        return judgement.grade if judgement else None

    def costliest(self, viewer: Seat | None) -> list[tuple[Decision, Judgement]]:
        """That seat's decisions that cost something, or everyone's; the worst first."""
        found = [
            (self.decisions[step], judgement)
            for step, judgement in sorted(self.judgements.items())
            if judgement and judgement.marked and viewer in (None, self.decisions[step].view.seat)
        ]
        return sorted(found, key=lambda pair: -pair[1].cost)
