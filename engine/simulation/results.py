"""A plan and what its matches added up to: which figures it has, and which of them tell its two rule sets apart."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from engine.model.rule_set import Rules
from engine.simulation.counts import PAIRS
from engine.simulation.earnings import EFFECTS, Effect, Example
from engine.simulation.intervals import z_for
from engine.simulation.measures import GROUPS, MEASURES, card_of
from engine.simulation.plan import Plan
from engine.simulation.statistics import Estimate, Statistics

# A corrected interval reaches far into the tails, of which fewer matches say too little.
FEWEST_TO_JUDGE: Final = 20
_SLIGHT_SHARE: Final = 0.1
_SLIGHT_AVERAGE: Final = 2


def is_off(name: str, rules: Rules) -> bool:
    """Whether the rules leave nothing to measure."""
    card = card_of(name)
    if card and name.startswith(("fires.", "changes.", "matters.", "hidden_decides.")):
        return not rules.fires(card)
    if card and name.startswith(("aid_used.", "aid_decides.")):
        return not rules.has_aid(card)
    return (name == "actions.aid" and not rules.aids) or (name == "endings.no_effect" and not rules.hidden_effects)


@dataclass(frozen=True)
class Results:
    plan: Plan
    tally: Statistics

    @property
    def compared(self) -> bool:
        return self.plan.versus is not None

    @cached_property
    def groups(self) -> dict[str, tuple[str, ...]]:
        """The figures for people. Copies of one bot differ only by luck, so their seats are pooled."""
        plan = self.plan
        groups = GROUPS | {"wins": _pooled_wins(plan.bots), "pooled_wins": ()}
        if not plan.side_matches:
            groups["investigating"] = ()
        if not plan.side_matches or plan.strongest is not None:
            groups["skill"] = ()
        return {group: names for group, names in groups.items() if names}

    @cached_property
    def figures(self) -> tuple[str, ...]:
        """For programs, which also get each bot's own wins."""
        wanted = {*GROUPS["wins"], *(name for names in self.groups.values() for name in names)}
        return tuple(name for name in MEASURES if name in wanted)

    @cached_property
    def ranking(self) -> dict[Effect, float]:
        """Each effect's share of the cases, the greatest first: under rules A, or else B. Empty if not measured."""
        if not self.tally.totals[0, "judged_cases"]:
            return {}
        # Those that are off on both sides come last.
        shares = {effect: [found.value for found in self.estimates(effect.figure) if found] for effect in EFFECTS}
        ranked = sorted(EFFECTS, key=lambda effect: shares[effect][:1], reverse=True)
        return {effect: shares[effect][0] if shares[effect] else 0 for effect in ranked}

    def example(self, effect: Effect) -> tuple[Example, Rules] | None:
        for side, rules in enumerate(self.plan.rule_sets):
            if found := self.tally.examples.get((side, effect.figure)):
                return found, rules
        return None

    def estimates(self, name: str) -> list[Estimate | None]:
        """By rule set; None for a figure that the rules switch off, or that has no data yet."""
        return [
            None if is_off(name, rules) else self.tally.estimate(name, side)
            for side, rules in enumerate(self.plan.rule_sets)
        ]

    def difference(self, name: str) -> Estimate | None:
        return self.tally.difference(name) if self.compared and all(self.estimates(name)) else None

    @cached_property
    def clear_differences(self) -> dict[str, float]:
        """B minus A where luck cannot explain it, the largest first. Equal rules have any in at most one run of 20."""
        names = [name for names in self.groups.values() for name in names if self.difference(name)]
        if not names or self.tally.matches < FEWEST_TO_JUDGE:
            return {}
        changes = {name: self.tally.difference(name, z_for(len(names))) for name in names}
        clear = {name: change.value for name, change in changes.items() if change and change.excludes_zero}
        return {name: clear[name] for name in sorted(clear, key=self.size, reverse=True)}

    def size(self, name: str) -> float:
        """B minus A as a part of the larger, so that unlike figures compare. What is slight on both sides stays so."""
        a, b = (found.value for found in self.estimates(name) if found)
        return abs(b - a) / max(abs(a), abs(b), _SLIGHT_SHARE if MEASURES[name].is_share else _SLIGHT_AVERAGE)


def _pooled_wins(bots: tuple[str, ...]) -> tuple[str, ...]:
    """Three copies win a third each, so there is nothing to show."""
    single = [f"wins.{number}" for number, bot in enumerate(bots, 1) if bots.count(bot) == 1]
    pairs = [f"pooled_wins.{pair}" for pair, (one, other) in PAIRS.items() if bots[one] == bots[other]]
    return (*single, *pairs) if single else ()
