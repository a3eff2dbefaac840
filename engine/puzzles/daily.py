"""The day's one-look puzzle: three unknown cards whose numbers are known but not their order, so six deals.

A date must give the same puzzle on every machine and in every later release, so do not change the draws or their
order. They come from SHA-256 because `random` may change between versions of Python.
"""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from typing import Final, TypeVar

from engine.model.cards import CARDS, MEDIUM
from engine.puzzles.one_look import Clues, OneLook, prove

_Item = TypeVar("_Item")

_UNKNOWN: Final = 3
_HANDS_SEEN: Final = 3
_MOST_FIRED: Final = 2  # in any one deal
_TURNED: Final = (0, 0, 0, 0, 0, 0, 1, 1, 1, 2)  # there are far fewer puzzles with many cards face up


class _Draws:
    """The digits of one digest in a mixed radix. A row takes under 40 of the 256 bits, so the bias is negligible."""

    def __init__(self, day: date, label: object) -> None:
        self._left = int.from_bytes(sha256(f"detective-game daily {day.isoformat()} {label}".encode()).digest(), "big")

    def below(self, limit: int) -> int:
        self._left, digit = divmod(self._left, limit)
        return digit

    def shuffled(self, items: Sequence[_Item]) -> list[_Item]:
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in items]


def daily_puzzle(day: date) -> OneLook:
    """
    >>> print(daily_puzzle(date(2027, 1, 5)).position)
    (9) (3) [7] (2) (6) 8
    """
    # Chosen in advance. Otherwise most puzzles would depend on the Medium, and on the first unknown card to turn over.
    plan = _Draws(day, "plan")
    turn, banned_effects = plan.below(_UNKNOWN), {MEDIUM} if plan.below(2) else set()
    attempt = 0
    while True:
        draws = _Draws(day, attempt)
        deck = draws.shuffled(CARDS)
        turned = _TURNED[draws.below(len(_TURNED))]
        face_down = 5 - turned
        left = draws.below(face_down + 1)
        clues = Clues.dealt(deck, turned, left, draws.shuffled(range(face_down))[:_UNKNOWN], _HANDS_SEEN)
        proof = prove(clues)
        is_easy = proof and proof.most_fired <= _MOST_FIRED and not banned_effects & proof.effects
        if proof and is_easy and clues.turn_of(proof.look) == turn:
            deals = sorted(proof.endings)
            return OneLook(clues, proof, deals[draws.below(len(deals))])
        attempt += 1
