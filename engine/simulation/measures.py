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


def _lead_over_hasty(match: str, cases: str) -> Measure:
    """How much further the first bot is ahead of its average rival, in points a case, than when it is hasty."""
    others = (
        (-0.5, Ratio(f"{match}.rival_points", cases)),
        (-1, Ratio("hasty.points", "hasty.cases")),
        (0.5, Ratio("hasty.rival_points", "hasty.cases")),
    )
    return Measure(Ratio(f"{match}.points", cases), False, others)


MEASURES: Final = {
    **_group("wins", (1, 2, 3), "matches"),
    **{f"pooled_wins.{pair}": Measure(Ratio(f"pooled_wins.{pair}", "matches"), seats=2) for pair in PAIRS},
    **_group("seat_wins", TURN_ORDER, "matches"),
    **_group("seat_points", TURN_ORDER, "cases", is_share=False),
    "opener.gain": Measure(
        Ratio("seat_points.opener", "cases"),
        False,
        tuple((-0.5, Ratio(f"seat_points.{seat}", "cases")) for seat in TURN_ORDER[1:]),
    ),
    "skill.yardstick": Measure(Ratio("yardstick.wins", "matches")),
    "investigating.freely": _lead_over_hasty("free", "cases"),
    "investigating.one_look": _lead_over_hasty("one_look", "one_look.cases"),
    "length.cases": Measure(Ratio("cases", "matches"), is_share=False),
    "length.rounds": Measure(Ratio("rounds", "cases"), is_share=False),
    "length.actions": Measure(Ratio("actions", "cases"), is_share=False),
    **_group("actions", ACTIONS.values(), "actions"),
    **_group("endings", ("suicide", "suicide_without_medium", "no_effect"), "cases"),
    **_group("murderer", CARDS, "cases"),
    **_group("fires", CARDS, "cases"),
    **_group("changes", CARDS, "cases"),
    **_group("matters", CARDS, "cases"),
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
    return Card(int(item)) if group in ("murderer", "fires", "changes", "matters", "aid_used", "aid_worth") else None
