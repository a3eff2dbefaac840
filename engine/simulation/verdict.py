"""What the figures of one rule set allow us to say. Each claim is tested on an interval widened for the others."""

from dataclasses import replace
from math import hypot
from typing import Final, Literal, NamedTuple

from engine.model.cards import CARDS, Card
from engine.simulation.earnings import EFFECTS, Effect
from engine.simulation.intervals import z_for
from engine.simulation.measures import SEAT_GAINS, card_of
from engine.simulation.results import FEWEST_TO_JUDGE, Results

Answer = Literal["more", "less", "little", "unsure", "unmeasured"]

LUCK: Final = 1 / 3
# Differences too small to care about
FEW_POINTS: Final = 0.25  # a case
FEW_WINS: Final = 0.05  # of the matches
SMALL_CHANGE: Final = 0.1  # by `Results.size`
IDLE: Final = 0.05  # an effect that changes fewer of the cases does next to nothing
NEEDED: Final = 0.15  # and one that changes this many is a large part of the game
RUNAWAY: Final = 1.5  # times the average points of the other two seats

_NEXT_TO_NEVER: Final = 0.005
_HEADLINES: Final = 3
_QUESTIONS: Final = 8
_EFFECTS: Final = 2 * len(CARDS)
_FOLLOW_FROM_ANY_CUT: Final = ("endings.no_effect", "actions.aid")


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
    seat: Finding  # the one that is furthest from the other two
    skill: Finding
    investigating: Finding
    deducing: Finding
    spoiling: Finding
    one_look: Finding
    hidden_effects: Effects
    aids: Effects


class Cut(NamedTuple):
    effects: tuple[Effect, ...]
    share: float  # the sum of their shares of the cases
    answer: Literal["free", "untried", "loss", "knock_on", "needed", "mixed"]  # the last if more was changed
    sure: bool


def verdict(results: Results, side: int) -> Conclusions:
    plan = results.plan
    rules = plan.rule_sets[side]
    skill = "skill.yardstick" if plan.strongest is None else f"wins.{plan.strongest + 1}"
    gains = {name: found.value for name in SEAT_GAINS.values() if (found := results.tally.estimate(name, side))}
    return Conclusions(
        opener=_finding(results, side, "opener.gain"),
        seat=_finding(results, side, max(gains, key=lambda name: abs(gains[name]), default="opener.gain")),
        skill=_finding(results, side, skill, LUCK, FEW_WINS),
        investigating=_finding(results, side, "investigating.freely"),
        deducing=_finding(results, side, "investigating.deducing"),
        spoiling=_finding(results, side, "investigating.spoiling"),
        one_look=_finding(results, side, "investigating.one_look"),
        hidden_effects=_effects(results, side, "matters", list(filter(rules.fires, CARDS))),
        aids=_effects(results, side, "aid_decides", list(filter(rules.has_aid, CARDS))),
    )


def runs_away(results: Results, side: int) -> bool:
    """Whether the seat of the verdict does."""
    seat, totals = verdict(results, side).seat, results.tally.totals
    if seat.answer != "more":
        return False
    others = (totals[side, "points"] / totals[side, "cases"] - seat.value) / len(SEAT_GAINS)
    return others + seat.value >= RUNAWAY * others


def is_untried(results: Results, effect: Effect, side: int) -> bool:
    """An aid that the bots pass over, or play only as an ordinary action, is not thereby shown to be useless."""
    played, share = (results.tally.estimate(name, side) for name in (f"aid_used.{effect.card}", effect.figure))
    in_play = effect.kind == "aid" and effect.is_in(results.plan.rule_sets[side])
    return (
        in_play and played is not None and (played.value < IDLE or (share is not None and share.value < _NEXT_TO_NEVER))
    )


def cut(results: Results) -> Cut | None:
    """What is lost, if rules B lack effects of rules A."""
    a, b = results.plan.rules, results.plan.rule_sets[-1]
    effects = tuple(effect for effect in results.ranking if effect.is_in(a) and not effect.is_in(b))
    if not effects:
        return None
    found = [estimate for effect in effects if (estimate := results.tally.estimate(effect.figure))]
    share = sum(value for value, _ in found)
    # The intervals are joined as if the effects were independent.
    low, high = (hypot(*(interval[end] - value for value, interval in found if interval)) for end in (0, 1))
    sure = not any(share - low < limit <= share + high for limit in (IDLE, NEEDED))
    if not _only_cuts(results):
        return Cut(effects, share, "mixed", sure)
    if share >= NEEDED:
        return Cut(effects, share, "needed", sure)
    if any(not card_of(name) for name in headlines(results)):
        return Cut(effects, share, "knock_on", sure=True)
    if all(is_untried(results, effect, 0) for effect in effects):
        return Cut(effects, share, "untried", sure=True)
    return Cut(effects, share, "free" if share < IDLE else "loss", sure)


def _only_cuts(results: Results) -> bool:
    a, b = results.plan.rules, results.plan.rule_sets[-1]
    restored = replace(b, hidden_effects=a.hidden_effects, aids=a.aids, hidden_off=a.hidden_off, aid_off=a.aid_off)
    return restored == a and all(effect.is_in(a) for effect in EFFECTS if effect.is_in(b))


def headlines(results: Results) -> list[str]:
    """The largest clear differences, one of a kind. Those of the whole game come before those of a single card."""
    by_kind: dict[str, str] = {}
    obvious = _FOLLOW_FROM_ANY_CUT if _only_cuts(results) else ()
    for name in sorted(results.clear_differences, key=lambda name: bool(card_of(name))):
        if results.size(name) >= SMALL_CHANGE and name not in obvious:
            by_kind.setdefault("seat" if name.startswith(("seat", "opener")) else name.partition(".")[0], name)
    return list(by_kind.values())[:_HEADLINES]


def _finding(results: Results, side: int, figure: str, even: float = 0, little: float = FEW_POINTS) -> Finding:
    if figure not in results.figures:
        return Finding(figure, "unmeasured")
    if (found := _bounds(results, side, figure, _QUESTIONS)) is None:
        return Finding(figure, "unsure")
    low, value, high = found
    if even - little < low and high < even + little:
        return Finding(figure, "little", value)
    return Finding(figure, "more" if low > even else "less" if high < even else "unsure", value)


def _effects(results: Results, side: int, group: str, cards: list[Card]) -> Effects:
    bounds = {card: _bounds(results, side, f"{group}.{card}", _EFFECTS) for card in cards}
    idle = tuple(card for card, found in bounds.items() if found and found[-1] < IDLE)
    active = tuple(card for card, found in bounds.items() if found and found[0] > IDLE)
    return Effects(idle, tuple(card for card in cards if card not in idle + active), active)


def _bounds(results: Results, side: int, figure: str, claims: int) -> tuple[float, float, float] | None:
    """The least that it may be, its value, and the most."""
    estimate = results.tally.estimate(figure, side, z_for(claims * len(results.plan.rule_sets)))
    if results.tally.matches < FEWEST_TO_JUDGE or estimate is None or estimate.interval is None:
        return None
    return estimate.interval[0], estimate.value, estimate.interval[1]
