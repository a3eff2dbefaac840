"""House rules, by the names that records and the command line use."""

from typing import Final

from engine.cards import CARDS

NO_HIDDEN_EFFECTS: Final = "no-hidden-effects"
NO_AIDS: Final = "no-aids"
LOCK_STOPS_BETS: Final = "lock-stops-bets"
COP_LEFT_TO_RIGHT: Final = "cop-left-to-right"
MEDIUM_COUNTS_REMOVED: Final = "medium-counts-removed"
MEDIUM_OWN_DIE: Final = "medium-own-die"
PROFESSOR_SHARED: Final = "professor-shared"

# The opposite readings of the rulings that matter most.
HOUSE_RULES: Final = (LOCK_STOPS_BETS, COP_LEFT_TO_RIGHT, MEDIUM_COUNTS_REMOVED, MEDIUM_OWN_DIE, PROFESSOR_SHARED)

# By card number, the options that switch off one effect.
_WHO: Final = (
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
NO_HIDDEN_OF: Final = {number: f"no-{who}-hidden" for number, who in zip(CARDS, _WHO, strict=True)}
NO_AID_OF: Final = {number: f"no-{who}-aid" for number, who in zip(CARDS, _WHO, strict=True)}

OPTIONS: Final = (NO_HIDDEN_EFFECTS, NO_AIDS, *HOUSE_RULES, *NO_HIDDEN_OF.values(), *NO_AID_OF.values())

Options = frozenset[str]


def hidden_effect_in_play(options: Options, number: int) -> bool:
    return NO_HIDDEN_EFFECTS not in options and NO_HIDDEN_OF[number] not in options


def aid_in_play(options: Options, number: int) -> bool:
    """Whether the aid does anything. Only `NO_AIDS` forbids the action, or the legal moves would betray a hand."""
    return NO_AIDS not in options and NO_AID_OF[number] not in options
