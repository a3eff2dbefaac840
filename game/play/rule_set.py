"""The rules of a match while they are being chosen."""

from dataclasses import dataclass, field

from engine.modes import join_options
from engine.options import Options


@dataclass
class RuleSet:
    mode: str = "full"
    house_rules: set[str] = field(default_factory=set)

    @property
    def options(self) -> Options:
        return join_options(self.mode, self.house_rules)

    def copy(self) -> "RuleSet":
        return RuleSet(self.mode, set(self.house_rules))
