"""Why a move is good, told by what it does to a card or a die.

Every chance is counted over the same deals as the band's, so the two agree. Play-outs only suggest what comes next.
"""

from engine.bots.reasons.explain import reason_for

__all__ = ["reason_for"]
