"""What to simulate. A match depends only on the plan and its own index, so any worker may play it."""

from dataclasses import dataclass
from random import Random
from typing import Final

from engine.bots import BOTS
from engine.model.cards import SEATS, Seat
from engine.model.rule_set import STANDARD, Rules

# Seats that avoid scoring can play for ever.
MAX_CASES: Final = 200

Seating = tuple[int, ...]  # by seat, an index into `Plan.bots`


@dataclass(frozen=True)
class Plan:
    bots: tuple[str, ...]  # three names from `BOTS`
    matches: int
    seed: int = 1
    rules: Rules = STANDARD
    max_cases: int = MAX_CASES
    versus: Rules | None = None  # other rules, under which every match is played again
    side_matches: bool = False  # whether to measure skill and investigating, in about five times as long

    @property
    def rule_sets(self) -> tuple[Rules, ...]:
        return (self.rules,) if self.versus is None else (self.rules, self.versus)

    @property
    def strongest(self) -> int | None:
        """The index of the bot that is higher on the ladder than both others, if one is."""
        best = max(self.bots, key=list(BOTS).index)
        return self.bots.index(best) if self.bots.count(best) == 1 else None

    def seating(self, index: int) -> Seating:
        return tuple((seat - index) % 3 for seat in SEATS)

    def opener(self, index: int) -> Seat:
        """In every nine matches, each bot opens once from each seat."""
        return SEATS[index // 3 % 3]

    def generator(self, index: int, purpose: str) -> Random:
        """A stream for each purpose, so that other bots or options still meet the same deals."""
        return Random(f"{self.seed} {index} {purpose}")
