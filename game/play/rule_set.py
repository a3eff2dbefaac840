"""The rules of a match while they are being chosen."""

from dataclasses import dataclass, field

from engine.modes import in_mode
from engine.options import rules_of
from engine.rule_set import Rules


@dataclass
class RuleSet:
    mode: str = "full"
    house_rules: set[str] = field(default_factory=set)

    @property
    def rules(self) -> Rules:
        return in_mode(self.mode, rules_of(self.house_rules))

    def copy(self) -> "RuleSet":
        return RuleSet(self.mode, set(self.house_rules))
