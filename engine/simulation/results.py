"""A plan and what its matches added up to: which figures it has, and which of them tell its two rule sets apart."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from engine.model.rule_set import Rules
from engine.simulation.counts import PAIRS
from engine.simulation.intervals import z_for
from engine.simulation.measures import GROUPS, MEASURES, card_of
from engine.simulation.plan import Plan
from engine.simulation.statistics import Estimate, Statistics

# A corrected interval reaches far into the tails, of which fewer matches say too little.
FEWEST_TO_JUDGE: Final = 20


def is_off(name: str, rules: Rules) -> bool:
    """Whether the rules make the figure zero."""
    if name.startswith(("fires.", "changes.", "matters.")):
        card = card_of(name)
        return card is not None and not rules.fires(card)
    return not rules.aids and name.startswith(("aid_used.", "actions.aid"))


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
        """B minus A, where luck cannot explain it. Equal rule sets have any in at most one run of 20."""
        names = [name for names in self.groups.values() for name in names if self.difference(name)]
        if not names or self.tally.matches < FEWEST_TO_JUDGE:
            return {}
        changes = {name: self.tally.difference(name, z_for(len(names))) for name in names}
        return {name: change.value for name, change in changes.items() if change and change.excludes_zero}


def _pooled_wins(bots: tuple[str, ...]) -> tuple[str, ...]:
    """Three copies win a third each, so there is nothing to show."""
    single = [f"wins.{number}" for number, bot in enumerate(bots, 1) if bots.count(bot) == 1]
    pairs = [f"pooled_wins.{pair}" for pair, (one, other) in PAIRS.items() if bots[one] == bots[other]]
    return (*single, *pairs) if single else ()
