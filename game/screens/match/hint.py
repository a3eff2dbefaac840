"""The master's move for the player in turn, worked out from that player's own view."""

from random import Random
from typing import TYPE_CHECKING

from engine.bots.advice import advise
from game.board.console import Console
from game.words.advice_text import explain_advice
from game.words.i18n import t

if TYPE_CHECKING:
    from game.shell.app import App


class Hint:
    def __init__(self, app: "App", console: Console) -> None:
        self._app, self._console = app, console
        self._job = app.worker.submit(advise, console.draft.view, Random(0))
        self._wanted = False

    def ask(self) -> None:
        self._wanted = True
        self._console.cancel()

    def update(self) -> bool:
        """Lays the move out for confirming, unless the player has begun another. Returns whether anything changed."""
        if not (self._wanted and self._job.done):
            return False
        self._wanted = False
        if self._job.result is None:
            self._app.refuse(t("bots.no_hint"))
        elif not self._console.draft.begun:
            self._console.propose(self._job.result.move)
        return True

    def words(self) -> str:
        """Empty once the player has turned to another move."""
        draft, advice = self._console.draft, self._job.result
        if self._wanted and not draft.begun:
            return t("bots.hint_coming")
        return explain_advice(draft.view, advice) if advice and draft.move == advice.move else ""

    def cancel(self) -> None:
        self._app.worker.cancel(self._job)
