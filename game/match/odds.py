"""Exact odds for a turn and for a resolution, worked out a little at a time so that no frame is late."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from engine.analysis.odds import Odds, odds_in_slices
from engine.model import events as e
from engine.model.cards import Token
from engine.model.state import Die
from engine.view import Step, View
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


class ResolutionOdds:
    """Each card's chance of being the murderer, from what has been turned over so far."""

    def __init__(self, steps: Sequence[Step], first: int) -> None:
        """`first` is the step at which the resolution begins."""
        self._steps, self._first = steps, first
        # The steps at which a card has been dealt with. Moving only there, the chances never give an effect away early.
        self._stops = [
            at for at in range(first + 1, len(steps) - 1) if isinstance(steps[at + 1].event, e.TurnedOver | e.Verdict)
        ]
        self._known: dict[int, dict[Token, float]] = {}
        self._work = self._work_out()

    def work_ahead(self, index: int) -> None:
        """Finishes what step `index` needs, and otherwise works for about a millisecond."""
        next(self._work, None)
        if self._steps[index].view.murderer is None:
            # The playback may move on by a step before it is drawn.
            while any(stop <= index + 1 and stop not in self._known for stop in self._stops):
                next(self._work)

    def after(self, index: int) -> dict[Token, float] | None:
        """None until the first card has been dealt with: the scene must not open with its ending."""
        if (murderer := self._steps[index].view.murderer) is not None:
            return {murderer: 1.0}
        stop = max((at for at in self._known if at <= index), default=None)
        return None if stop is None else self._known[stop]

    def _work_out(self) -> Iterator[None]:
        closing = self._steps[self._first].view
        for stop in self._stops:
            cards = tuple(
                replace(card, number=turned.number if turned.face_up else None)
                for card, turned in zip(closing.cards, self._steps[stop].view.cards, strict=True)
            )
            found = yield from odds_in_slices(replace(closing, phase="action", cards=cards))
            self._known[stop] = {token: found.chance(token) for token in closing.row}
            yield
