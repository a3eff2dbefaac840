"""The lab's counts over all 362,880 opening rows and victims, with no action taken: `python -m tools.exact_figures`."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations

from engine.model.cards import CARDS, FACES, ROW_SIZE, SEATS, Card
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.turns import apply
from engine.simulation.counts import Counts, count_resolution
from engine.simulation.measures import MEASURES

# Worked out by a separate implementation of the rules.
EXPECTED = {"fires.8": "21.6%", "endings.suicide_without_medium": "10.6%", "endings.no_effect": "7.2%"}


def openings(rows: Iterable[tuple[Card, ...]], rolls: Iterable[int] = FACES) -> Iterator[State]:
    for row in rows:
        dealt = State(SEATS[0])
        apply(dealt, Move("deal", (*row, *(card for card in CARDS if card not in row))))
        for roll in rolls:
            state = dealt.copy()
            apply(state, Move("roll", (roll,)))
            yield state


def count(positions: Iterable[State]) -> Counts:
    counts: Counts = Counter()
    for position in positions:
        count_resolution(counts, position)
    return counts


def main() -> int:
    counts = count(openings(permutations(CARDS, ROW_SIZE)))
    shares = {}
    for name, measure in MEASURES.items():
        top, bottom = measure.ratio
        if top in counts and bottom in counts:
            shares[name] = f"{counts[top] / counts[bottom]:.1%}"
            print(f"{name:32} {counts[top]:7} of {counts[bottom]} {shares[name]:>6}")
    wrong = {name: share for name, share in EXPECTED.items() if shares[name] != share}
    print(f"Expected instead: {wrong}" if wrong else "The three known figures agree.")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
