"""The chance of winning the match from the scores between two cases, as a race of three equal seats."""

from functools import cache
from math import fsum

from engine.model.cards import Seat

# How often a seat gains 0, 1, 2... points in a case.
_GAINS = (0.46, 0.01, 0.04, 0.06, 0.09, 0.08, 0.12, 0.14)
_HORIZON = 24  # cases; hardly any race lasts longer


def match_chance(scores: list[int], seat: Seat, target: int) -> float:
    return _chance(scores[seat], scores[seat - 1], scores[seat - 2], target)


@cache
def _chance(mine: int, one: int, other: int, target: int) -> float:
    best = max(mine, one, other)
    if best >= target:
        if (mine, one, other).count(best) == 1:
            return float(mine == best)
        # A shared lead plays on, much as if the leaders were a point short.
        mine, one, other = (max(0, score - best + target - 1) for score in (mine, one, other))
    wins = _wins_outright(mine, one, other, target)
    return wins / (wins + _wins_outright(one, other, mine, target) + _wins_outright(other, mine, one, target))


@cache
def _wins_outright(mine: int, one: int, other: int, target: int) -> float:
    """The chance of reaching the target with more points than both others."""
    total, runs = 0.0, (_progress(mine, target), _progress(one, target), _progress(other, target))
    for (_, finishes), (short, ones), (other_short, others) in zip(*runs, strict=True):
        for finish, level, other_level in zip(finishes, ones, others, strict=True):
            total += finish * short * other_short
            short += level
            other_short += other_level
    return total


@cache
def _progress(score: int, target: int) -> list[tuple[float, list[float]]]:
    """For each case to come: the chance of still being short, and of reaching the target then with 0, 1, 2... over."""
    spread = [float(points == score) for points in range(target)]
    cases = []
    for _ in range(_HORIZON):
        after = [0.0] * (target + len(_GAINS) - 1)
        for points, chance in enumerate(spread):
            for gain, share in enumerate(_GAINS):
                after[points + gain] += chance * share
        spread = after[:target]
        cases.append((fsum(spread), after[target:]))
    return cases
