"""Every decision and every chance outcome is a move."""

from collections.abc import Sequence
from random import Random
from typing import Final, Literal, NamedTuple

from engine.model.cards import CARDS, FACES, Token

Verb = Literal["deal", "roll", "interrogate", "inspect", "bet", "aid", "lock", "flip", "done"]


class Move(NamedTuple):
    """`Move("bet", (1, 6))` is written `bet 1 6`. Positions count from 1 at the left of the row as it is now."""

    verb: Verb
    args: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])

    @property
    def slot(self) -> int:
        """The index into the row of the card that the move names."""
        return self.args[0] - 1

    @property
    def amount(self) -> int:
        """What a bet stakes; 0 for any other move."""
        return self.args[1] if self.verb == "bet" else 0

    def target(self, row: Sequence[Token]) -> Token:
        """The card that the move names."""
        return row[self.slot]


AID: Final = Move("aid")
DONE: Final = Move("done")


def random_deal(rng: Random) -> Move:
    return Move("deal", tuple(rng.sample(CARDS, len(CARDS))))


def random_roll(rng: Random) -> Move:
    return Move("roll", (rng.choice(FACES),))
