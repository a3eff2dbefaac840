"""The lab's figures, each a ratio of two counts. Their names, `group.item`, are public."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from engine.cards import CARDS
from engine.simulation.counts import ACTIONS, TURN_ORDER


class Ratio(NamedTuple):
    top: str
    bottom: str


class Measure(NamedTuple):
    ratio: Ratio
    is_share: bool = True  # from 0 to 1; otherwise an average
    baseline: Ratio | None = None  # subtracted

    @property
    def counts(self) -> tuple[str, ...]:
        return (*self.ratio, *(self.baseline or ()))


def _group(group: str, items: Iterable[object], among: str, *, is_share: bool = True) -> dict[str, Measure]:
    return {f"{group}.{item}": Measure(Ratio(f"{group}.{item}", among), is_share) for item in items}


MEASURES: Final = {
    **_group("wins", (1, 2, 3), "matches"),
    **_group("seat_wins", TURN_ORDER, "matches"),
    **_group("seat_points", TURN_ORDER, "cases", is_share=False),
    "length.cases": Measure(Ratio("cases", "matches"), is_share=False),
    "length.rounds": Measure(Ratio("rounds", "cases"), is_share=False),
    "length.actions": Measure(Ratio("actions", "cases"), is_share=False),
    **_group("actions", ACTIONS.values(), "actions"),
    **_group("endings", ("suicide", "suicide_without_medium", "no_effect"), "cases"),
    **_group("murderer", CARDS, "cases"),
    **_group("fires", CARDS, "cases"),
    **_group("changes", CARDS, "cases"),
    **{f"aid_used.{card}": Measure(Ratio(f"aid_used.{card}", f"held.{card}")) for card in CARDS},
    **{
        f"aid_worth.{card}": Measure(Ratio(f"held_points.{card}", f"held.{card}"), False, Ratio("points", "hands"))
        for card in CARDS
    },
}

GROUPS: Final = {
    group: tuple(name for name in MEASURES if name.startswith(f"{group}."))
    for group in dict.fromkeys(name.partition(".")[0] for name in MEASURES)
}
