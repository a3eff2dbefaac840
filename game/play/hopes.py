"""Each card's chance of being the murderer as a resolution goes on, from what has been turned over so far."""

from collections.abc import Sequence
from dataclasses import replace

from engine import events as e
from engine.odds import odds
from engine.view import Step


class Hopes:
    def __init__(self, steps: Sequence[Step], first: int) -> None:
        """`first` is the step at which the resolution begins."""
        self._steps, self._first = steps, first
        self._known: dict[int, dict[int, float]] = {}

    def after(self, index: int) -> dict[int, float] | None:
        """By token. It moves only once a card has been dealt with, so it never gives an effect away early.

        None until the first has been: the scene must not open with its ending.
        """
        steps = self._steps
        if (murderer := steps[index].view.murderer) is not None:
            return {murderer: 1.0}
        turns = (
            at for at in range(index, self._first, -1) if isinstance(steps[at + 1].event, e.TurnedOver | e.Verdict)
        )
        if (done := next(turns, None)) is None:
            return None
        if done not in self._known:
            self._known[done] = self._chances(done)
        return self._known[done]

    def _chances(self, index: int) -> dict[int, float]:
        closing, now = self._steps[self._first].view, self._steps[index].view
        cards = tuple(
            replace(card, number=turned.number if turned.face_up else None)
            for card, turned in zip(closing.cards, now.cards, strict=True)
        )
        found = odds(replace(closing, phase="action", cards=cards))
        return {token: found.chance(token) for token in closing.row}
