"""A rule set in words."""

from engine.modes import mode_of
from engine.options import HOUSE_RULES, options_of
from engine.rule_set import STANDARD, Rules
from game.words import card_text
from game.words.i18n import listed, t


def changes(rules: Rules) -> list[str]:
    """Each way in which the rules differ from their mode."""
    found = [
        t(f"rules.changed.{name}" if value else "rules.changed.no_bonus", count=value)
        for name, value in rules.numbers.items()
        if value != STANDARD.numbers[name]
    ]
    for kind, off in (("hidden", sorted(rules.hidden_off)), ("aid", sorted(rules.aid_off))):
        if off:
            key = f"rules.without.{kind}" + ("_many" if len(off) > 2 else "")
            found.append(t(key, names=listed(map(card_text.name, off)), numbers=listed(off)))
    if count := len(set(options_of(rules)).intersection(HOUSE_RULES)):
        found.append(t("rules.changed.readings", count=count))
    return found


def in_a_line(rules: Rules) -> str:
    return t("rules.gap").join([t(f"app.mode.{mode_of(rules)}"), *changes(rules)])
