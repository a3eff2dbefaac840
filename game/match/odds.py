"""Exact odds for a turn, worked out a little at a time so that no frame is late."""

from collections.abc import Generator

from engine.analysis.odds import Odds, odds_in_slices
from engine.model.cards import Token
from engine.model.state import Die
from engine.view import View
from game.words.i18n import percentage

# Counted, not timed, so that what a frame shows depends on the view alone. Each is at most about a millisecond.
SLICES_A_FRAME = 2


class TurnOdds:
    """From what the mover has seen."""

    def __init__(self, view: View) -> None:
        self._work: Generator[None, None, Odds] = odds_in_slices(view)
        self._odds: Odds | None = None
        self._expected: dict[tuple[Token, Die], float] = {}

    def update(self) -> bool:
        """Returns whether it is still at work, or has only just finished."""
        if self._odds:
            return False
        try:
            for _ in range(SLICES_A_FRAME):
                next(self._work)
        except StopIteration as finished:
            self._odds = finished.value
        return True

    def labels(self) -> dict[Token, str]:
        return {token: percentage(self._odds.chance(token)) for token in self._odds.murderer} if self._odds else {}

    def worth(self, token: Token, die: Die) -> str:
        if not self._odds:
            return ""
        if (token, die) not in self._expected:
            self._expected[token, die] = self._odds.expected_points(token, die)
        return f"{self._expected[token, die]:.1f}"
