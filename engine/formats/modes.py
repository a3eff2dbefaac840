"""The full game and the three simpler ones."""

from dataclasses import replace

from engine.formats.options import options_of
from engine.model.rule_set import STANDARD, Rules

MODES = {
    "basic": Rules(hidden_effects=False, aids=False),
    "hidden": Rules(aids=False),
    "aids": Rules(hidden_effects=False),
    "full": STANDARD,
}


def in_mode(mode: str, rules: Rules) -> Rules:
    """The rules in that mode. Options for single cards are dropped where the mode switches off the whole kind."""
    kinds = MODES[mode]
    return replace(
        rules,
        hidden_effects=kinds.hidden_effects,
        aids=kinds.aids,
        hidden_off=rules.hidden_off if kinds.hidden_effects else frozenset(),
        aid_off=rules.aid_off if kinds.aids else frozenset(),
    )


def mode_of(rules: Rules) -> str:
    kinds = Rules(hidden_effects=rules.hidden_effects, aids=rules.aids)
    return next(mode for mode, own in MODES.items() if own == kinds)


def house_rules_of(rules: Rules) -> tuple[str, ...]:
    """The options beyond the mode."""
    return options_of(in_mode("full", rules))
