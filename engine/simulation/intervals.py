"""How far to trust a share or an average."""

from math import sqrt
from statistics import NormalDist
from typing import Final

Z_95: Final = 1.959964


def z_for(claims: int) -> float:
    """What replaces `Z_95` if all of so many intervals are to hold together in 19 runs of 20 (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / claims)


def wilson(successes: float, trials: float, z: float = Z_95) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest for few trials and for shares near 0 or 1."""
    if not trials:
        return 0.0, 1.0
    centre = successes + z**2 / 2
    spread = z * sqrt(successes * (trials - successes) / trials + z**2 / 4)
    scale = trials + z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def student_t(freedom: int, z: float = Z_95) -> float:
    """What replaces `z` when the spread is itself estimated.

    A series, good to 0.01 from four degrees of freedom for `Z_95`, and from 19 for any `z` up to 4.
    """
    terms = (z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return sum(term / float(freedom) ** power for power, term in enumerate(terms))
