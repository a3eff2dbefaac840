"""The rules of one match, as one value. `options.py` has their names."""

from dataclasses import dataclass, replace
from typing import Final

from engine.model import cards
from engine.model.cards import FACES, Card

# By stage of a growing match, the cards whose effects join. The last stage is the whole game.
JOINING: Final[dict[int, tuple[Card, ...]]] = {
    1: (),
    2: (cards.STUDENT, cards.PHOTOGRAPHER, cards.ASSISTANT),
    3: (cards.SALARYMAN, cards.COP, cards.ENTERTAINER),
    4: (cards.PROFESSOR, cards.BUTLER, cards.MEDIUM),
}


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
    starter_travels: bool = False  # the token passes after the last round too, and its holder opens the next case
    # The numbers
    target: int = 19
    bet_cap: int = 10
    rounds: int = 3  # the least in a case
    first_bonus: int = 1
    growing: int = 0  # the stage of the first case, if the effects join during the match

    def fires(self, number: Card) -> bool:
        return self.hidden_effects and number not in self.hidden_off

    def has_aid(self, number: Card) -> bool:
        """Whether the aid does anything. Only `aids` forbids the action, or the legal moves would betray a hand."""
        return self.aids and number not in self.aid_off

    def stage(self, case: int) -> int:
        """0 unless the match grows. It goes on counting past the last."""
        return self.growing and self.growing + case - 1

    def in_case(self, case: int) -> "Rules":
        """What is in force in one case."""
        if not self.growing:
            return self
        if self.stage(case) == 1:
            none: frozenset[Card] = frozenset()
            return replace(self, growing=0, hidden_effects=False, aids=False, hidden_off=none, aid_off=none)
        to_come = {number for stage, joining in JOINING.items() if stage > self.stage(case) for number in joining}
        return replace(self, growing=0, hidden_off=self.hidden_off | to_come, aid_off=self.aid_off | to_come)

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
