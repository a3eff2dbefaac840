"""The kit's sentences under one set of rules. What is not in play is not mentioned."""

from engine.formats import options
from engine.formats.modes import house_rules_of, mode_of
from engine.model import cards
from engine.model.cards import Card
from engine.model.rule_set import Rules
from game.words import card_text
from game.words.card_text import EffectKind
from game.words.i18n import sentences, t
from game.words.in_force import under
from game.words.rules_text import has_house_rules, name_and_rest, who_joins_when, with_target


def _sentences_of(rules: Rules, section: str, *keys: str | bool) -> list[str]:
    return [under(rules, f"kit.{section}.{key}", count=rules.rounds) for key in keys if key]


def setup(rules: Rules) -> list[str]:
    return _sentences_of(rules, "setup", "deal", "hand" if rules.aids else "hand_no_aids", "victim", "opener")


def rounds(rules: Rules) -> list[str]:
    return _sentences_of(rules, "rounds", "turns", "token", "must")


def closing(rules: Rules) -> list[str]:
    return _sentences_of(rules, "closing", "cap", "no_bets_or_out" if rules.has_aid(cards.SALARYMAN) else "no_bets")


def action(name: str, rules: Rules) -> str:
    return sentences(*_sentences_of(rules, "action", name, name == "aid" and bool(rules.aid_off) and "aid_off"))


def lock(rules: Rules) -> str:
    return sentences(*_sentences_of(rules, "lock", "body", "bets_stopped" if rules.lock_stops_bets else "bets_allowed"))


def resolution(rules: Rules) -> list[str]:
    return _sentences_of(
        rules, "resolution", "order", "belongs", "fires" if rules.hidden_effects else "leaves", "verdict"
    )


def scoring(rules: Rules) -> list[str]:
    return _sentences_of(rules, "scoring", "bet", bool(rules.first_bonus) and "first", "next", "win")


def fine_print(kind: EffectKind, number: Card, rules: Rules) -> str:
    return under(rules, f"kit.fine.{kind}.{card_text.wording(kind, number, rules)}")


def reminders(rules: Rules) -> dict[str, list[str]]:
    """The player aid's lines, by section."""
    wrong_side = "fires" if rules.hidden_effects else "leaves"
    return {
        "closing": _sentences_of(rules, "aid", "token", "cap"),
        "resolution": _sentences_of(rules, "aid", "order", "belongs", wrong_side, "verdict"),
        "scoring": [sentences(*_sentences_of(rules, "aid", "score", bool(rules.first_bonus) and "first", "win"))],
    }


def readings(rules: Rules) -> list[str]:
    """Who joins when, if the match grows, and a sentence for each house rule that is in force."""
    growing = [who_joins_when(rules.growing)] if rules.growing else []
    return growing + [t(f"app.house.{name}") for name in options.HOUSE_RULES if name in house_rules_of(rules)]


def footnote(rules: Rules) -> str:
    mode = name_and_rest(rules)[0] if rules.growing else t(f"app.mode.{mode_of(rules)}")
    return t("kit.changed", mode=mode) if has_house_rules(rules) else with_target(mode, rules)
