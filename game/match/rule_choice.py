"""The rules of a match while they are being chosen."""

from dataclasses import dataclass, field, replace

from engine.formats.modes import MODES, house_rules_of, in_mode, mode_of
from engine.formats.options import GROWING, rules_of
from engine.model.cards import CARDS, Card
from engine.model.rule_set import STANDARD, Rules
from game.storage.settings import GROWING_MODE, MET_MODE

OFFERED_MODES = (GROWING_MODE, *MODES)  # those that need no profile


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
    stage: int = 1  # of the first case in `GROWING_MODE`
    picked: str = ""  # the line of the named set that was last chosen, since two sets may have the same rules

    @property
    def rules(self) -> Rules:
        return self._in_mode(rules_of(self.house_rules))

    @property
    def mode_alone(self) -> Rules:
        return self._in_mode(STANDARD)

    def _in_mode(self, rules: Rules) -> Rules:
        if self.mode == GROWING_MODE:
            return replace(rules, growing=self.stage)
        return with_only(self.met, rules) if self.mode == MET_MODE else in_mode(self.mode, rules)

    @property
    def house_rules_in_force(self) -> set[str]:
        return set(house_rules_of(self.rules)).difference(house_rules_of(self.mode_alone))

    def take(self, rules: Rules) -> None:
        self.mode, self.house_rules = mode_of(rules), set(house_rules_of(rules))
        if rules.growing and self.mode == "full":
            self.stage = rules.growing
            self.choose(GROWING_MODE)

    def choose(self, mode: str) -> None:
        """Pasted rules can grow in a simpler mode too, and that has no switch of its own."""
        self.mode = mode
        self.house_rules.difference_update(GROWING.values())

    def set_number(self, number: str, value: int) -> None:
        others = {name for name in self.house_rules if not name.startswith(number)}
        self.house_rules = set(house_rules_of(rules_of({*others, f"{number}-{value}"})))
