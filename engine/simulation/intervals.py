"""How far to trust a share."""

from math import sqrt
from typing import Final

Z_95: Final = 1.959964


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest for few trials and for shares near 0 or 1."""
    if not trials:
        return 0.0, 1.0
    centre = successes + Z_95**2 / 2
    spread = Z_95 * sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    scale = trials + Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
