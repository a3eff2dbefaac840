"""Each card's chance of being the murderer as a resolution goes on, from what has been turned over so far."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.analysis.odds import odds_in_slices
from engine.model import events as e
from engine.view import Step


class ResolutionOdds:
    def __init__(self, steps: Sequence[Step], first: int) -> None:
        """`first` is the step at which the resolution begins."""
        self._steps, self._first = steps, first
        # The steps at which a card has been dealt with. Moving only there, the chances never give an effect away early.
        self._stops = [
            at for at in range(first + 1, len(steps) - 1) if isinstance(steps[at + 1].event, e.TurnedOver | e.Verdict)
        ]
        self._known: dict[int, dict[int, float]] = {}
        self._work = self._work_out()

    def work_ahead(self) -> None:
        """For about a millisecond, so that no frame need wait for a whole answer."""
        next(self._work, None)

    def after(self, index: int) -> dict[int, float] | None:
        """By token. None until the first card has been dealt with: the scene must not open with its ending."""
        if (murderer := self._steps[index].view.murderer) is not None:
            return {murderer: 1.0}
        if (stop := max((at for at in self._stops if at <= index), default=None)) is None:
            return None
        while stop not in self._known:
            self.work_ahead()
        return self._known[stop]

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
