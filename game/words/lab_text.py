"""The lab's figures in words, for the screen and the command line alike."""

import re
from collections import Counter
from collections.abc import Iterable

from engine.model.rule_set import STANDARD, Rules
from engine.simulation.counts import PAIRS
from engine.simulation.earnings import Effect
from engine.simulation.measures import MEASURES, card_of
from engine.simulation.plan import Plan
from engine.simulation.results import Results, is_off
from engine.simulation.statistics import Estimate
from game.words import card_text
from game.words.i18n import listed, t

SIDES = "AB"


def bot_name(bot: str) -> str:
    return t("lab.random" if bot == "random" else f"bots.rank.{bot}")


def bots(names: Iterable[str]) -> str:
    """Copies of a bot are named once."""
    return listed(t(f"lab.copies.{count}", name=bot_name(name)) for name, count in Counter(names).items())


def label(name: str, plan: Plan) -> str:
    group, _, item = name.partition(".")
    if card := card_of(name):
        return card_text.numbered(card)
    if group == "wins":
        return t("lab.numbered_bot", number=item, name=bot_name(plan.bots[int(item) - 1]))
    if group == "pooled_wins":
        return t("lab.pooled_bots", name=bot_name(plan.bots[PAIRS[item][0]]))
    return t(f"lab.item.{'seat' if group.startswith('seat') else group}.{item}", bot=bot_name(plan.bots[0]))


def full_label(name: str, plan: Plan) -> str:
    """For a figure that stands apart from its group."""
    return t(f"lab.named.{name.partition('.')[0]}", item=label(name, plan))


def effect_name(effect: Effect) -> str:
    return t(f"lab.effect.{effect.kind}", name=card_text.name(effect.card))


def rule_sets(names: list[str]) -> str:
    return t("lab.compared", before=names[0], after=names[1]) if names[1:] else names[0]


def rules_with(effect: Effect, plan: Plan) -> Rules:
    return next(filter(effect.is_in, plan.rule_sets), STANDARD)


def rule(effect: Effect, plan: Plan) -> str:
    return card_text.printed(*effect, rules_with(effect, plan))


def cost(effect: Effect, plan: Plan) -> int:
    """The words of its printed rule. A Chinese character counts as one."""
    return len(re.findall(r"[A-Za-z0-9'’-]+|\w", rule(effect, plan)))


def of_side(name: str, results: Results, side: int, *, brief: bool = False) -> str:
    if is_off(name, results.plan.rule_sets[side]):
        return t("lab.ranking.off" if brief else "lab.off")
    found = results.tally.estimate(name, side)
    return number(name, found.value) if found and brief else figure(name, found)


def number(name: str, value: float, *, signed: bool = False, unit: bool = True) -> str:
    measure = MEASURES[name]
    sign = "+" if signed or measure.plus else ""
    return f"{value * 100:{sign}z.1f}{'%' * unit}" if measure.is_share else f"{value:{sign}z.2f}"


def interval(name: str, estimate: Estimate, *, signed: bool = False) -> str:
    if estimate.interval is None:
        return t("lab.too_few")
    low, high = (number(name, end, signed=signed, unit=False) for end in estimate.interval)
    return t("lab.interval", low=low, high=high)


def figure(name: str, estimate: Estimate | None, *, signed: bool = False) -> str:
    """A difference, which is `signed`, is in percentage points and so has no % sign."""
    if estimate is None:
        return t("lab.no_data")
    value = number(name, estimate.value, signed=signed, unit=not signed)
    return t("lab.figure", value=value, interval=interval(name, estimate, signed=signed))
