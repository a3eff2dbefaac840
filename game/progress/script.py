"""What a set case is made of.

Scripts name a card by its number, not its position, because cards move: `bet 8 6` bets 6 on the Medium. A cue's `key`
names its words in the chapter's table of `cases.toml`.
"""

from dataclasses import dataclass
from typing import Literal

from engine.model.cards import Card, Seat
from game.storage.settings import Drawer

# How a wrong answer is explained: from the row, or by the cue's own `<key>_miss` sentence.
Reasoning = Literal["murderer", "wrong_side", "own"]


@dataclass(frozen=True)
class Deal:
    """A fresh case, shown as it stands after the moves in `before`."""

    row: tuple[Card, ...]
    victim: Card
    hands: tuple[Card, Card, Card]
    starter: Seat
    before: str


@dataclass(frozen=True)
class Play:
    """The rivals' moves, which the table's own narration tells."""

    moves: str


@dataclass(frozen=True)
class Resolve:
    """The resolution and the scoring."""


@dataclass(frozen=True)
class Say:
    key: str
    cards: tuple[Card, ...] = ()  # lit while it is said
    controls: tuple[str, ...] = ()  # by id, framed while it is said


@dataclass(frozen=True)
class Ask:
    """A question that is answered by choosing a card. The next cue's words say why the answer is right."""

    key: str
    answer: Card
    reasoning: Reasoning = "own"
    for_star: bool = False


@dataclass(frozen=True)
class Do:
    """A move of the learner's. `key` is said at its first press, and `<key>_then`, if there is one, at the second."""

    key: str
    move: str


@dataclass(frozen=True)
class Consult:
    """The learner opens a drawer."""

    key: str
    drawer: Drawer


Cue = Deal | Play | Resolve | Say | Ask | Do | Consult
