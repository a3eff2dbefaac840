"""A bot's move on its way: searched for in the worker, and held back long enough to be followed."""

from collections.abc import Callable

from engine.bots import RIVALS
from engine.model.moves import Move
from game.match.session import Session
from game.match.worker import Worker
from game.words.i18n import t

PAUSE_SECONDS = 1.2


class BotTurn:
    def __init__(self, session: Session, worker: Worker, notify: Callable[[str], None]) -> None:
        self._worker, self._notify = worker, notify
        bot, self._view, self._rng = session.bot_question()
        self._job = worker.submit(RIVALS[bot], self._view, self._rng)
        self._pause = PAUSE_SECONDS

    def hurry(self) -> None:
        self._pause = 0

    def wait(self, seconds: float) -> Move | None:
        """The move, once it has been found and the pause is over."""
        self._pause -= seconds
        if self._pause > 0 or not self._job.done:
            return None
        if self._job.result is None:
            self._notify(t("bots.no_worker"))
            return RIVALS["rookie"](self._view, self._rng)
        return self._job.result

    def cancel(self) -> None:
        self._worker.cancel(self._job)
