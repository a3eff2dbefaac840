"""The chance of winning the match from the scores between two cases, as a race of three equal seats."""

from functools import cache
from math import fsum

from engine.cards import WINNING_SCORE

# How often a seat gains 0, 1, 2... points in a case.
_GAINS = (0.46, 0.01, 0.04, 0.06, 0.09, 0.08, 0.12, 0.14)
_HORIZON = 24  # cases; hardly any race lasts longer


def match_chance(scores: list[int], seat: int) -> float:
    return _chance(scores[seat], scores[seat - 1], scores[seat - 2])


@cache
def _chance(mine: int, one: int, other: int) -> float:
    best = max(mine, one, other)
    if best >= WINNING_SCORE:
        if (mine, one, other).count(best) == 1:
            return float(mine == best)
        # A shared lead plays on, much as if the leaders were a point short.
        mine, one, other = (max(0, score - best + WINNING_SCORE - 1) for score in (mine, one, other))
    wins = _first_home(mine, one, other)
    return wins / (wins + _first_home(one, other, mine) + _first_home(other, mine, one))


@cache
def _first_home(mine: int, one: int, other: int) -> float:
    """The chance of passing the post alone in the lead."""
    total = 0.0
    for (_, finishes), (short, ones), (other_short, others) in zip(_run(mine), _run(one), _run(other), strict=True):
        for finish, level, other_level in zip(finishes, ones, others, strict=True):
            total += finish * short * other_short
            short += level
            other_short += other_level
    return total


@cache
def _run(score: int) -> list[tuple[float, list[float]]]:
    """For each case to come: the chance of being still short, and of passing the post just then by 0, 1, 2..."""
    spread = [float(points == score) for points in range(WINNING_SCORE)]
    cases = []
    for _ in range(_HORIZON):
        after = [0.0] * (WINNING_SCORE + len(_GAINS) - 1)
        for points, chance in enumerate(spread):
            for gain, share in enumerate(_GAINS):
                after[points + gain] += chance * share
        spread = after[:WINNING_SCORE]
        cases.append((fsum(spread), after[WINNING_SCORE:]))
    return cases
