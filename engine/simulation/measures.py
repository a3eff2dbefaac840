"""The lab's figures, each a ratio of two counts or a weighted sum of such. Their names, `group.item`, are public."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from engine.model.cards import CARDS, Card
from engine.simulation.counts import ACTIONS, PAIRS, TURN_ORDER


class Ratio(NamedTuple):
    top: str
    bottom: str


Term = tuple[float, Ratio]  # with its weight


class Measure(NamedTuple):
    ratio: Ratio
    is_share: bool = True  # from 0 to 1; otherwise an average
    plus: tuple[Term, ...] = ()  # which makes the figure a gain, of either sign
    seats: int = 1  # that a share of matches is divided among

    @property
    def terms(self) -> tuple[Term, ...]:
        return ((1 / self.seats, self.ratio), *self.plus)

    @property
    def counts(self) -> tuple[str, ...]:
        return tuple({count for _, ratio in self.terms for count in ratio})


def _group(group: str, items: Iterable[object], among: str, *, is_share: bool = True) -> dict[str, Measure]:
    return {f"{group}.{item}": Measure(Ratio(f"{group}.{item}", among), is_share) for item in items}


def _lead(match: str, over: str) -> Measure:
    """How much further the first bot is ahead of its average rival, in points a case, in one match than in another."""
    cases = "cases" if match == "free" else f"{match}.cases"
    others = (
        (-0.5, Ratio(f"{match}.rival_points", cases)),
        (-1, Ratio(f"{over}.points", f"{over}.cases")),
        (0.5, Ratio(f"{over}.rival_points", f"{over}.cases")),
    )
    return Measure(Ratio(f"{match}.points", cases), False, others)


def _gain(seat: str) -> Measure:
    others = tuple((-0.5, Ratio(f"seat_points.{other}", "cases")) for other in TURN_ORDER if other != seat)
    return Measure(Ratio(f"seat_points.{seat}", "cases"), False, others)


# By seat, its points a case above the average of the other two.
SEAT_GAINS: Final = {"opener": "opener.gain", "second": "seat_gain.second", "third": "seat_gain.third"}

# A figure that older saved runs lack is divided by a count that they lack too, and so has no data there.
MEASURES: Final = {
    **_group("wins", (1, 2, 3), "matches"),
    **{f"pooled_wins.{pair}": Measure(Ratio(f"pooled_wins.{pair}", "matches"), seats=2) for pair in PAIRS},
    **_group("seat_wins", TURN_ORDER, "matches"),
    **_group("seat_points", TURN_ORDER, "cases", is_share=False),
    **{name: _gain(seat) for seat, name in SEAT_GAINS.items()},
    "skill.yardstick": Measure(Ratio("yardstick.wins", "matches")),
    "investigating.freely": _lead("free", over="hasty"),
    "investigating.deducing": _lead("deducing", over="hasty"),
    "investigating.spoiling": _lead("free", over="deducing"),
    "investigating.one_look": _lead("one_look", over="hasty"),
    **_group("spoiling", ("share",), "interrogations"),
    "length.cases": Measure(Ratio("cases", "matches"), is_share=False),
    "length.rounds": Measure(Ratio("rounds", "cases"), is_share=False),
    "length.actions": Measure(Ratio("actions", "cases"), is_share=False),
    **_group("actions", ACTIONS.values(), "actions"),
    **_group("endings", ("suicide", "suicide_without_medium", "no_effect"), "cases"),
    **_group("murderer", CARDS, "cases"),
    **_group("fires", CARDS, "cases"),
    **_group("changes", CARDS, "cases"),
    **_group("matters", CARDS, "cases"),
    **_group("hidden_decides", CARDS, "judged_cases"),
    **_group("aid_decides", CARDS, "judged_cases"),
    **{f"aid_used.{card}": Measure(Ratio(f"aid_used.{card}", f"held.{card}")) for card in CARDS},
    **{
        f"aid_worth.{card}": Measure(
            Ratio(f"held_points.{card}", f"held.{card}"), False, ((-1, Ratio("points", "hands")),)
        )
        for card in CARDS
    },
}

GROUPS: Final = {
    group: tuple(name for name in MEASURES if name.startswith(f"{group}."))
    for group in dict.fromkeys(name.partition(".")[0] for name in MEASURES)
}


def card_of(name: str) -> Card | None:
    group, _, item = name.partition(".")
    return Card(int(item)) if item.isdecimal() and group != "wins" else None
