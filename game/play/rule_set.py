"""The rules of a match while they are being chosen."""

from dataclasses import dataclass, field

from engine.modes import house_rules_of, in_mode, mode_of
from engine.options import rules_of
from engine.rule_set import Rules


@dataclass
class RuleSet:
    """It keeps the cuts that the mode makes needless, for when another mode is chosen."""

    mode: str = "full"
    house_rules: set[str] = field(default_factory=set)

    @property
    def rules(self) -> Rules:
        return in_mode(self.mode, rules_of(self.house_rules))

    def take(self, rules: Rules) -> None:
        self.mode, self.house_rules = mode_of(rules), set(house_rules_of(rules))

    def set_number(self, number: str, value: int) -> None:
        others = {name for name in self.house_rules if not name.startswith(number)}
        self.house_rules = set(house_rules_of(rules_of({*others, f"{number}-{value}"})))

    def copy(self) -> "RuleSet":
        return RuleSet(self.mode, set(self.house_rules))
