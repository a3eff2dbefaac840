"""Puts questions about one view's endings to the worker, and keeps the answers."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from engine.view import View
from game.match.worker import Job, Worker

T = TypeVar("T")
Question = tuple[Callable[..., Any], tuple[Hashable, ...]]


class Foresight:
    """A frame asks for what it would show, and is drawn again when that has been worked out."""

    def __init__(self, worker: Worker, endings: Callable[[], bool] = lambda: True) -> None:
        self.endings = endings  # whether the table wants to be shown how the case could end
        self._worker = worker
        self._view: View | None = None
        self._answers: dict[Question, Any] = {}
        self._asked: dict[Question, None] = {}
        self._job: tuple[Question, View, Job[Any]] | None = None

    def ask(self, function: Callable[..., T], view: View, *arguments: Hashable) -> T | None:
        """`function(view, *arguments)`, or None for now."""
        if view is not self._view and view != self._view:
            self._answers, self._asked = {}, {}
        self._view, question = view, (function, arguments)
        if question not in self._answers:
            self._asked[question] = None
        answer: T | None = self._answers.get(question)
        return answer

    def update(self) -> bool:
        """Returns whether an answer has come. One job runs at a time, so a moving mouse leaves no queue behind it."""
        if self._job and self._job[2].done:
            (question, view, job), self._job = self._job, None
            if view == self._view:
                self._answers[question] = job.result
            self._asked = {}  # the next frame asks again for what it still needs
            return True
        if self._asked and self._view and not self._job:
            function, arguments = question = next(iter(self._asked))
            self._job = question, self._view, self._worker.submit(function, self._view, *arguments)
        return False
