"""The lab's tally, and the estimates that it gives.

Only matches are independent. The cases of one match share its bots and scores, and their number depends on how they
go, so every interval comes from how whole matches vary (the delta method for a ratio of sums).
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations_with_replacement
from math import sqrt
from typing import Final, NamedTuple

from engine.simulation.counts import Counts
from engine.simulation.earnings import Example
from engine.simulation.intervals import Z_95, student_t, wilson
from engine.simulation.measures import MEASURES, Measure

# The plan's `options`, and its `versus`.
A: Final = 0
B: Final = 1
# With fewer matches, or fewer things averaged, their spread says too little for an interval.
FEWEST: Final = 5

Key = tuple[int, str]  # a rule set and the name of a count
Slopes = dict[Key, float]  # how much a figure moves with each count

# Only the products that some interval needs are kept.
_PAIRS: Final = frozenset(
    pair
    for measure in MEASURES.values()
    for pair in combinations_with_replacement(sorted((side, name) for side in (A, B) for name in measure.counts), 2)
)


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None  # 95%, unless another `z` was asked for

    @property
    def excludes_zero(self) -> bool:
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


@dataclass
class Statistics:
    """Sums over the matches of each count, and of products of two counts: constant in size, and exact.

    Whole numbers add up alike in any order, which keeps the result the same for any number of workers.
    """

    totals: Counter[Key] = field(default_factory=Counter)
    products: Counter[tuple[Key, Key]] = field(default_factory=Counter)
    examples: dict[Key, Example] = field(default_factory=dict)  # for each effect, the plainest case that it decided

    @property
    def matches(self) -> int:
        return self.totals[A, "matches"]

    def add(self, *sides: Counts) -> None:
        """One match, under each rule set."""
        match = {(side, name): count for side, counts in enumerate(sides) for name, count in counts.items() if count}
        self.totals.update(match)
        self.products.update({(x, y): match[x] * match[y] for x, y in _PAIRS if x in match and y in match})

    def offer(self, key: Key, example: Example) -> None:
        self.examples[key] = min(example, self.examples.get(key, example))

    def __add__(self, other: "Statistics") -> "Statistics":
        both = Statistics(self.totals + other.totals, self.products + other.products, dict(self.examples))
        for key, example in other.examples.items():
            both.offer(key, example)
        return both

    def estimate(self, name: str, side: int = A, z: float = Z_95) -> Estimate | None:
        """None while there is nothing to divide by."""
        measure = MEASURES[name]
        successes, trials = (self.totals[side, count] for count in measure.ratio)
        if not all(self.totals[side, ratio.bottom] for _, ratio in measure.terms):
            return None
        value, slopes = self._linearised(measure, side)
        if measure.is_share and measure.ratio.bottom == "matches":
            low, high = wilson(successes, trials, z)
            return Estimate(value, (low / measure.seats, high / measure.seats))
        units = min(self.matches, trials)
        if units < FEWEST:
            return Estimate(value, None)
        variance, reach = max(0.0, self._covariance(slopes, slopes)), student_t(units - 1, z)
        if not measure.is_share:
            return Estimate(value, (value - reach * sqrt(variance), value + reach * sqrt(variance)))
        # As many independent trials as would vary this much, but never more than there were.
        effective = min(trials, value * (1 - value) / variance) if 0 < value < 1 and variance else units
        return Estimate(value, wilson(value * effective, effective, reach))

    def difference(self, name: str, z: float = Z_95) -> Estimate | None:
        """B minus A. The two intervals are joined allowing for the deals that they share (Newcombe's method)."""
        a, b = self.estimate(name, A, z), self.estimate(name, B, z)
        if a is None or b is None:
            return None
        value = b.value - a.value
        if a.interval is None or b.interval is None or self.matches < FEWEST:
            return Estimate(value, None)
        one, other = (self._linearised(MEASURES[name], side)[1] for side in (A, B))
        spread = sqrt(max(0.0, self._covariance(one, one) * self._covariance(other, other)))
        correlation = max(-1.0, min(1.0, self._covariance(one, other) / spread)) if spread else 0.0

        def joined(x: float, y: float) -> float:
            return sqrt(max(0.0, x * x + y * y - 2 * correlation * x * y))

        below = joined(b.value - b.interval[0], a.interval[1] - a.value)
        above = joined(b.interval[1] - b.value, a.value - a.interval[0])
        return Estimate(value, (value - below, value + above))

    def _linearised(self, measure: Measure, side: int) -> tuple[float, Slopes]:
        value = 0.0
        slopes: Slopes = defaultdict(float)
        for weight, ratio in measure.terms:
            top, bottom = (self.totals[side, count] for count in ratio)
            value += weight * top / bottom
            slopes[side, ratio.top] += weight / bottom
            slopes[side, ratio.bottom] -= weight * top / bottom**2
        return value, slopes

    def _covariance(self, one: Slopes, other: Slopes) -> float:
        """A ratio's slopes weigh its counts to a mean of zero, so the products need no centring."""
        total = sum(one[x] * other[y] * self.products[min(x, y), max(x, y)] for x in one for y in other)
        return total * self.matches / (self.matches - 1)
