"""How long a match takes at a table. It is an estimate: nobody has been timed."""

import math

from engine.model.cards import FACES
from engine.model.rule_set import Rules

MINUTES_A_ROUND = 1
MINUTES_TO_DEAL_AND_RESOLVE = 2


def usual_rounds(rules: Rules) -> int:
    """One to look, and as many as it takes to bet everything."""
    return max(rules.rounds, 1 + math.ceil(rules.bet_cap / max(FACES)))


def minutes(rules: Rules) -> int:
    """Rounded up to five."""
    points_a_case = 1.5 + rules.bet_cap / 5  # the winner's; it fits the bots' matches with caps of 10 and 14
    case = MINUTES_TO_DEAL_AND_RESOLVE + usual_rounds(rules) * MINUTES_A_ROUND
    return 5 * math.ceil(rules.target / points_a_case * case / 5)
