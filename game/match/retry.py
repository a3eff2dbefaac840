"""Trying a decision of a finished case again, against bots, in a match of its own that is never saved."""

from collections.abc import Sequence
from typing import Final

from engine.analysis.deduction import sample_world
from engine.model.cards import SEAT_NAMES, SEATS
from engine.model.events import Dealt
from engine.model.moves import Move
from engine.review import Decision, Weight, weigh
from engine.view import Step
from game.match import session
from game.match.results.archive import Archive
from game.match.results.story import result_of
from game.match.session import Session
from game.match.worker import Job, Worker
from game.storage.settings import Bot

STAND_IN: Final[Bot] = "inspector"  # plays where another person sat


class Retry:
    """One decision, and the tries made of it. `step` counts within the case, in the real one and in a try alike."""

    def __init__(self, archive: Archive, case: int, decision: Decision) -> None:
        self._saved, self.decision, self.step = archive.saved, decision, decision.step
        match = archive.saved.replay()
        deals = [index for index, moment in enumerate(match.history) if isinstance(moment.event, Dealt)]
        dealt, asked = match.history[deals[case]], match.history[deals[case] + self.step]
        self.seat = decision.view.seat
        self._deal_at, self._made = dealt.moves - 1, asked.moves
        self.real_steps = archive.casebook.steps(case, self.seat)
        self._points: dict[Move, list[int]] = {}  # the seat's, by the first move of each try that was played out
        self._weights: dict[Move, Job[Weight]] = {}

    def deal(self) -> Session:
        """A new try, waiting for the decision.

        The same moves are made on a deal that agrees with the seat's view, so they stay legal and show the same.
        """
        rng, moves = session.new_rng(), self._saved.moves[: self._made]
        moves[self._deal_at] = str(Move("deal", sample_world(self.decision.view, rng)))
        bots = tuple(None if seat == self.seat else self._saved.bots[seat] or STAND_IN for seat in SEATS)
        table = {"bots": bots, "hints": True, "table_changes": ()}
        progress = {"holder": SEAT_NAMES[self.seat], "watched": 0, "finished": False, "ended_early": False}
        return Session(self._saved.model_copy(update={"moves": moves, **table, **progress}), lambda saved: None, rng)

    def count(self, steps: Sequence[Step], worker: Worker) -> None:
        """A try that was played out. Its first move is weighed against the real one."""
        move, points = self.first_move(steps), result_of(step.event for step in steps).gains[self.seat].points
        self._points.setdefault(move, []).append(points)
        if move not in self._weights:
            self._weights[move] = worker.submit(weigh, self.decision, move)

    def weight(self, steps: Sequence[Step]) -> Weight | None:
        """None until the worker is done."""
        return self._weights[self.first_move(steps)].result

    def points(self, steps: Sequence[Step]) -> list[int]:
        """In the tries that began as this one did."""
        return self._points.get(self.first_move(steps), [])

    def first_move(self, steps: Sequence[Step]) -> Move:
        return steps[self.step + 1].view.acts[-1].move
