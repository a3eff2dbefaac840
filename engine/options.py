"""House rules, by the names that records and the command line use."""

from typing import Final

NO_HIDDEN_EFFECTS: Final = "no-hidden-effects"
NO_AIDS: Final = "no-aids"
LOCK_STOPS_BETS: Final = "lock-stops-bets"
COP_LEFT_TO_RIGHT: Final = "cop-left-to-right"
MEDIUM_COUNTS_REMOVED: Final = "medium-counts-removed"
MEDIUM_OWN_DIE: Final = "medium-own-die"
PROFESSOR_SHARED: Final = "professor-shared"

# The opposite readings of the rulings that matter most.
HOUSE_RULES: Final = (LOCK_STOPS_BETS, COP_LEFT_TO_RIGHT, MEDIUM_COUNTS_REMOVED, MEDIUM_OWN_DIE, PROFESSOR_SHARED)
OPTIONS: Final = (NO_HIDDEN_EFFECTS, NO_AIDS, *HOUSE_RULES)

Options = frozenset[str]


def hidden_effect_in_play(options: Options, number: int) -> bool:
    return NO_HIDDEN_EFFECTS not in options


def aid_in_play(options: Options, number: int) -> bool:
    return NO_AIDS not in options
