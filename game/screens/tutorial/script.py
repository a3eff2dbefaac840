"""What a chapter is made of.

Scripts name a card by its number, not its position, because cards move: `bet 8 6` bets 6 on the Medium. A cue's `key`
names its words in the chapter's table of `tutorial.toml`.
"""

from dataclasses import dataclass
from typing import Literal

from engine.events import Event
from engine.rule_set import Rules
from game.ui.targets import Target

# How a wrong card is explained: from the row, or by the cue's own `<key>_miss` sentence.
Reasoning = Literal["murderer", "wrong_side", "own"]


@dataclass(frozen=True)
class Deal:
    """A fresh case, shown as it stands after the moves in `before`. With none, the deal itself is shown."""

    row: tuple[int, ...]
    victim: int
    hands: tuple[int, int, int]
    starter: int = 0
    before: str = ""


@dataclass(frozen=True)
class Play:
    """Moves that are made for the learner to watch. Without a `key`, the table's own narration tells them."""

    moves: str
    key: str = ""


@dataclass(frozen=True)
class Resolve:
    """The resolution, as far as the first event of this kind."""

    until: type[Event]


@dataclass(frozen=True)
class Say:
    key: str
    cards: tuple[int, ...] = ()  # lit while it is said
    controls: tuple[Target, ...] = ()  # framed while it is said


@dataclass(frozen=True)
class Ask:
    """A question that is answered by choosing a card."""

    key: str
    answer: int
    reasoning: Reasoning = "own"


@dataclass(frozen=True)
class Do:
    """A move of the learner's. `key` leads to its card, and `<key>_then` to the action or the bet."""

    key: str
    move: str
    reasoning: Reasoning = "own"


Cue = Deal | Play | Resolve | Say | Ask | Do


@dataclass(frozen=True)
class Chapter:
    name: str
    icon: str
    rules: Rules
    cues: tuple[Cue, ...]
