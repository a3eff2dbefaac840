"""The rules of a match while they are being chosen."""

from dataclasses import dataclass, field, replace

from engine.formats.modes import MODES, house_rules_of, in_mode, mode_of
from engine.formats.options import rules_of
from engine.model.cards import CARDS, Card
from engine.model.rule_set import STANDARD, Rules
from game.storage.settings import MET_MODE


def with_only(cards: frozenset[Card], rules: Rules = STANDARD) -> Rules:
    """`rules` without the effects of any other card. With no cards that is the basic game, which offers no aid."""
    others = frozenset(CARDS) - cards
    cut = replace(rules, hidden_off=rules.hidden_off | others, aid_off=rules.aid_off | others)
    return cut if cards else in_mode("basic", cut)


@dataclass
class RuleChoice:
    """It keeps the cuts that the mode makes needless, for when another mode is chosen."""

    mode: str = "full"
    house_rules: set[str] = field(default_factory=set)
    met: frozenset[Card] = frozenset()  # the cards that have their effects in `MET_MODE`

    @property
    def rules(self) -> Rules:
        house = rules_of(self.house_rules)
        return with_only(self.met, house) if self.mode == MET_MODE else in_mode(self.mode, house)

    @property
    def mode_alone(self) -> Rules:
        return with_only(self.met) if self.mode == MET_MODE else MODES[self.mode]

    @property
    def house_rules_in_force(self) -> set[str]:
        return set(house_rules_of(self.rules)).difference(house_rules_of(self.mode_alone))

    def take(self, rules: Rules) -> None:
        self.mode, self.house_rules = mode_of(rules), set(house_rules_of(rules))

    def set_number(self, number: str, value: int) -> None:
        others = {name for name in self.house_rules if not name.startswith(number)}
        self.house_rules = set(house_rules_of(rules_of({*others, f"{number}-{value}"})))

    def copy(self) -> "RuleChoice":
        return replace(self, house_rules=set(self.house_rules))
