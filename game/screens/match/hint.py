"""The master's move for the player in turn, worked out from that player's own view."""

from collections.abc import Sequence
from random import Random

from engine.bots.advice import Advice, Given, advise
from engine.model.cards import Seat
from engine.review import Decision, hint_at
from engine.view import View
from game.app.feedback import Feedback
from game.board.band.frame import words_panel
from game.board.band.reason import reason_panels
from game.board.move_input import MoveInput
from game.board.parts import Panel
from game.match.worker import Job, Worker
from game.words.advice_text import ReasonText, move_text
from game.words.i18n import t


class Adviser:
    """Outlives the turn, so that a hint can follow on from the seat's last."""

    def __init__(self, retried: Decision | None = None) -> None:
        self.given: dict[Seat, Given] = {}
        self._retried = retried

    def start(self, worker: Worker, view: View) -> Job[Advice]:
        if self._retried and view == self._retried.view:
            return worker.submit(hint_at, self._retried)
        return worker.submit(advise, view, Random(0), self.given.get(view.seat))


class HintRequest:
    def __init__(self, worker: Worker, feedback: Feedback, move_input: MoveInput, adviser: Adviser) -> None:
        self._adviser = adviser
        self._worker, self._feedback, self._move_input = worker, feedback, move_input
        self._job: Job[Advice] | None = None  # until it is first asked for
        self._wanted = False

    def ask(self) -> None:
        self._job = self._job or self._adviser.start(self._worker, self._move_input.draft.view)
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
            view = self._move_input.draft.view
            self._adviser.given[view.seat] = Given(view, self._job.result)
            self._move_input.propose(self._job.result.move)
        return True

    def panels(self, names: Sequence[str]) -> list[Panel]:
        """None once the player has turned to another move."""
        draft, advice = self._move_input.draft, self._job and self._job.result
        if self._wanted and not draft.begun:
            return [words_panel(t("band.hint"), t("bots.hint_coming"))]
        if not advice or draft.move != advice.move:
            return []
        title = t("advice.hint", move=move_text(draft.view, advice.move))
        return reason_panels(title, ReasonText(draft.view, advice, names))

    def cancel(self) -> None:
        self._worker.cancel(self._job)
