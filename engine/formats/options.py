"""The names by which records, settings and the command line give a match's `Rules`."""

from collections.abc import Iterable
from typing import Any, Final

from engine.model.cards import CARDS
from engine.model.rule_set import JOINING, STANDARD, Rules

NO_HIDDEN_EFFECTS: Final = "no-hidden-effects"
NO_AIDS: Final = "no-aids"
LOCK_STOPS_BETS: Final = "lock-stops-bets"
COP_LEFT_TO_RIGHT: Final = "cop-left-to-right"
MEDIUM_COUNTS_REMOVED: Final = "medium-counts-removed"
MEDIUM_OWN_DIE: Final = "medium-own-die"
PROFESSOR_SHARED: Final = "professor-shared"
STARTER_TRAVELS: Final = "starter-travels"

# The opposite readings of the rulings that matter most.
HOUSE_RULES: Final = (
    LOCK_STOPS_BETS, COP_LEFT_TO_RIGHT, MEDIUM_COUNTS_REMOVED, MEDIUM_OWN_DIE, PROFESSOR_SHARED, STARTER_TRAVELS,
)  # fmt: skip

# By card, the options that switch off one effect.
_CARD_NAMES: Final = (
    "student",
    "butler",
    "entertainer",
    "salaryman",
    "professor",
    "photographer",
    "cop",
    "medium",
    "assistant",
)
NO_HIDDEN_OF: Final = {number: f"no-{name}-hidden" for number, name in zip(CARDS, _CARD_NAMES, strict=True)}
NO_AID_OF: Final = {number: f"no-{name}-aid" for number, name in zip(CARDS, _CARD_NAMES, strict=True)}

# By the stage of the first case. The later ones let a table go on from where its last match ended.
GROWING: Final = {stage: f"growing-from-{stage}" if stage > 1 else "growing" for stage in JOINING}

SWITCHES: Final = (
    NO_HIDDEN_EFFECTS, NO_AIDS, *HOUSE_RULES, *NO_HIDDEN_OF.values(), *NO_AID_OF.values(), *GROWING.values(),
)  # fmt: skip

# Each is written with its value, as in `target-12`.
NUMBERS: Final = {"target": range(5, 41), "bet-cap": range(6, 19), "rounds": range(1, 7), "first-bonus": range(4)}

OPTIONS: Final = (*SWITCHES, *(f"{number}-{value}" for number, values in NUMBERS.items() for value in values))

# All of them, short enough for an error message.
SHORT_FORMS: Final = (
    NO_HIDDEN_EFFECTS, NO_AIDS, *HOUSE_RULES, "no-CARD-hidden", "no-CARD-aid", GROWING[1], "growing-from-N",
    *(f"{number}-N" for number in NUMBERS),
)  # fmt: skip


def field_of(name: str) -> str:
    """The field of `Rules` that a house rule or a number sets."""
    return name.replace("-", "_")


def rules_of(options: Iterable[str]) -> Rules:
    """For names that `notation.parse_options` has checked."""
    names = set(options)
    fields: dict[str, Any] = {field_of(name): name in names for name in HOUSE_RULES}
    for name in sorted(names.difference(SWITCHES)):
        number, _, value = name.rpartition("-")
        fields[field_of(number)] = int(value)
    return Rules(
        hidden_effects=NO_HIDDEN_EFFECTS not in names,
        aids=NO_AIDS not in names,
        hidden_off=frozenset(card for card, name in NO_HIDDEN_OF.items() if name in names),
        aid_off=frozenset(card for card, name in NO_AID_OF.items() if name in names),
        growing=max((stage for stage, name in GROWING.items() if name in names), default=0),
        **fields,
    )


def options_of(rules: Rules) -> tuple[str, ...]:
    """The names of whatever is not standard, in the usual order."""
    switches = {NO_HIDDEN_EFFECTS: not rules.hidden_effects, NO_AIDS: not rules.aids}
    switches |= {name: getattr(rules, field_of(name)) for name in HOUSE_RULES}
    switches |= {name: card in rules.hidden_off for card, name in NO_HIDDEN_OF.items()}
    switches |= {name: card in rules.aid_off for card, name in NO_AID_OF.items()}
    switches |= {name: stage == rules.growing for stage, name in GROWING.items()}
    for number in NUMBERS:
        value = rules.numbers[field_of(number)]
        switches[f"{number}-{value}"] = value != STANDARD.numbers[field_of(number)]
    return tuple(name for name, on in switches.items() if on)


def option_forms() -> list[str]:
    """The options as help lists them: each number once, with its range."""
    return [*SWITCHES, *(f"{number}-N ({values[0]}-{values[-1]})" for number, values in NUMBERS.items())]
