"""The rules of one match, as one value. `options.py` has their names."""

from dataclasses import dataclass, replace
from typing import Final

from engine.model.cards import FACES, Card


@dataclass(frozen=True, slots=True)
class Rules:
    hidden_effects: bool = True
    aids: bool = True
    # Single effects that are switched off
    hidden_off: frozenset[Card] = frozenset()
    aid_off: frozenset[Card] = frozenset()
    # The opposite readings of the rulings that matter most
    lock_stops_bets: bool = False
    cop_left_to_right: bool = False
    medium_counts_removed: bool = False
    medium_own_die: bool = False
    professor_shared: bool = False
    # The numbers
    target: int = 19
    bet_cap: int = 10
    rounds: int = 3  # the least in a case
    first_bonus: int = 1

    def fires(self, number: Card) -> bool:
        return self.hidden_effects and number not in self.hidden_off

    def has_aid(self, number: Card) -> bool:
        """Whether the aid does anything. Only `aids` forbids the action, or the legal moves would betray a hand."""
        return self.aids and number not in self.aid_off

    def without_hidden(self, *numbers: Card) -> "Rules":
        return replace(self, hidden_off=self.hidden_off.union(numbers))

    @property
    def small_bet(self) -> int:
        """The bet that leaves exactly a 6 for later; 0 if the cap calls for none."""
        rest = self.bet_cap - max(FACES)
        return rest if rest < max(FACES) else 0

    @property
    def numbers(self) -> dict[str, int]:
        """By the names that sentences use for them."""
        return {"target": self.target, "bet_cap": self.bet_cap, "rounds": self.rounds, "first_bonus": self.first_bonus}


STANDARD: Final = Rules()
