"""What the figures of one rule set allow us to say. Each claim is tested on an interval widened for the others."""

from typing import Final, Literal, NamedTuple

from engine.model.cards import CARDS, Card
from engine.simulation.intervals import z_for
from engine.simulation.results import FEWEST_TO_JUDGE, Results

Answer = Literal["more", "less", "little", "unsure", "unmeasured"]

LUCK: Final = 1 / 3
# Differences too small to care about
FEW_POINTS: Final = 0.25  # a case
FEW_WINS: Final = 0.05  # of the matches
# Below these shares an effect does next to nothing.
IDLE_HIDDEN: Final = 0.05  # of the cases, in which it changes the murderer or a score
IDLE_AID: Final = 0.2  # of the cases in which it is held, in which it is played

_QUESTIONS: Final = 4
_EFFECTS: Final = 2 * len(CARDS)


class Finding(NamedTuple):
    figure: str
    answer: Answer  # how the figure stands to what luck alone would give
    value: float = 0.0


class Effects(NamedTuple):
    """The cards whose effect of one kind is in play."""

    idle: tuple[Card, ...]
    unsure: tuple[Card, ...]
    active: tuple[Card, ...]


class Conclusions(NamedTuple):
    opener: Finding
    skill: Finding
    investigating: Finding
    one_look: Finding
    hidden_effects: Effects
    aids: Effects


def verdict(results: Results, side: int) -> Conclusions:
    plan = results.plan
    rules = plan.rule_sets[side]
    skill = "skill.yardstick" if plan.strongest is None else f"wins.{plan.strongest + 1}"
    return Conclusions(
        opener=_finding(results, side, "opener.gain", 0, FEW_POINTS),
        skill=_finding(results, side, skill, LUCK, FEW_WINS),
        investigating=_finding(results, side, "investigating.freely", 0, FEW_POINTS),
        one_look=_finding(results, side, "investigating.one_look", 0, FEW_POINTS),
        hidden_effects=_effects(results, side, "matters", list(filter(rules.fires, CARDS)), IDLE_HIDDEN),
        aids=_effects(results, side, "aid_used", list(filter(rules.has_aid, CARDS)), IDLE_AID),
    )


def _finding(results: Results, side: int, figure: str, even: float, little: float) -> Finding:
    if figure not in results.figures:
        return Finding(figure, "unmeasured")
    if (found := _bounds(results, side, figure, _QUESTIONS)) is None:
        return Finding(figure, "unsure")
    low, value, high = found
    if even - little < low and high < even + little:
        return Finding(figure, "little", value)
    return Finding(figure, "more" if low > even else "less" if high < even else "unsure", value)


def _effects(results: Results, side: int, group: str, cards: list[Card], bar: float) -> Effects:
    bounds = {card: _bounds(results, side, f"{group}.{card}", _EFFECTS) for card in cards}
    idle = tuple(card for card, found in bounds.items() if found and found[-1] < bar)
    active = tuple(card for card, found in bounds.items() if found and found[0] > bar)
    return Effects(idle, tuple(card for card in cards if card not in idle + active), active)


def _bounds(results: Results, side: int, figure: str, claims: int) -> tuple[float, float, float] | None:
    """The least that it may be, its value, and the most."""
    estimate = results.tally.estimate(figure, side, z_for(claims * len(results.plan.rule_sets)))
    if results.tally.matches < FEWEST_TO_JUDGE or estimate is None or estimate.interval is None:
        return None
    return estimate.interval[0], estimate.value, estimate.interval[1]
