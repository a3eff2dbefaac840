"""The master's move for the player in turn, worked out from that player's own view."""

from random import Random

from engine.bots.advice import Advice, advise
from game.app.feedback import Feedback
from game.board.move_input import MoveInput
from game.match.worker import Job, Worker
from game.words.advice_text import explain_advice
from game.words.i18n import t


class HintRequest:
    def __init__(self, worker: Worker, feedback: Feedback, move_input: MoveInput) -> None:
        self._worker, self._feedback, self._move_input = worker, feedback, move_input
        self._job: Job[Advice] | None = None  # until it is first asked for
        self._wanted = False

    def ask(self) -> None:
        self._job = self._job or self._worker.submit(advise, self._move_input.draft.view, Random(0))
        self._wanted = True
        self._move_input.cancel()

    def update(self) -> bool:
        """Lays the move out for confirming, unless the player has begun another. Returns whether anything changed."""
        if not (self._wanted and self._job and self._job.done):
            return False
        self._wanted = False
        if self._job.result is None:
            self._feedback.refuse(t("bots.no_hint"))
        elif not self._move_input.draft.begun:
            self._move_input.propose(self._job.result.move)
        return True

    def words(self) -> str:
        """Empty once the player has turned to another move."""
        draft, advice = self._move_input.draft, self._job and self._job.result
        if self._wanted and not draft.begun:
            return t("bots.hint_coming")
        return explain_advice(draft.view, advice) if advice and draft.move == advice.move else ""

    def cancel(self) -> None:
        self._worker.cancel(self._job)
