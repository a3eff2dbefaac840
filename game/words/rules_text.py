"""A rule set in words."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from engine.formats.modes import house_rules_of, mode_of
from engine.formats.options import HOUSE_RULES, options_of
from engine.model.cards import CARDS, Card
from engine.model.rule_set import JOINING, STANDARD, Rules
from game.words import card_text
from game.words.i18n import listed, t


def in_runs(numbers: Iterable[Card]) -> str:
    """`1, 2, 4–7`"""
    parts: list[str] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return t("common.list.comma").join(parts)


def name_and_rest(rules: Rules) -> tuple[str, Rules]:
    """A name for the mode, and the rules without the switched-off effects that this name already covers."""
    if rules.growing and mode_of(rules) == "full":
        return t("app.mode.growing" if rules.growing < max(JOINING) else "app.mode.full"), replace(rules, growing=0)
    kept = frozenset(CARDS) - rules.hidden_off
    if rules.hidden_off == rules.aid_off and 0 < len(kept) < len(CARDS):
        name = t("rules.only_cards", count=len(kept), cards=in_runs(kept))
        return name, replace(rules, hidden_off=frozenset(), aid_off=frozenset())
    return t(f"app.mode.{mode_of(rules)}"), rules


def changes(rules: Rules, *, roomy: bool = False) -> list[str]:
    """Each way in which the rules differ from their mode. Three cards or more go by number, unless there is room."""
    found = [
        t(f"rules.changed.{name}" if value else "rules.changed.no_bonus", count=value)
        for name, value in rules.numbers.items()
        if value != STANDARD.numbers[name]
    ]
    for kind, off in (("hidden", sorted(rules.hidden_off)), ("aid", sorted(rules.aid_off))):
        if off:
            key = f"rules.without.{kind}" + ("_many" if len(off) > 2 and not roomy else "")
            found.append(t(key, names=listed(map(card_text.name, off)), numbers=listed(off)))
    found += [t("app.mode.growing")] * bool(rules.growing)
    if count := len(set(options_of(rules)).intersection(HOUSE_RULES)):
        found.append(t("rules.changed.readings", count=count))
    return found


def in_a_line(rules: Rules, *, roomy: bool = False) -> str:
    name, rest = name_and_rest(rules)
    return t("rules.gap").join([name, *changes(rest, roomy=roomy)])


def who_joins_when(first_stage: int) -> str:
    """In a growing match that begins there."""
    joining = (
        t("rules.joining.case", case=stage - first_stage + 1, names=listed(map(card_text.name, cards)))
        for stage, cards in JOINING.items()
        if cards and stage >= first_stage
    )
    opening = "rules.joining.from_start" if first_stage == 1 else "rules.joining.later"
    return t(opening, cases=t("rules.gap").join(joining))


def has_house_rules(rules: Rules) -> bool:
    """A shorter, a longer or a growing match is still the same game."""
    return bool(house_rules_of(replace(rules, target=STANDARD.target, growing=0)))


def with_target(name: str, rules: Rules) -> str:
    """A name for the rules, and the points that win if those are not the usual."""
    return name if rules.target == STANDARD.target else f"{name} · {t('rules.changed.target', count=rules.target)}"
