"""Every way to fill a row's face-down cards, resolved once by the rules and indexed by what happened.

A set of fillings is an integer with one bit for each, so `&` intersects two sets and `bit_count` measures one.
"""

from functools import cache, lru_cache
from itertools import permutations
from math import perm
from typing import NamedTuple

from engine.analysis.branches import turn_next
from engine.bots.fast_odds.shape import SLOTS, Shape, face_down_slots, lay_out, numbers_not_showing
from engine.model.cards import MEDIUM, PROFESSOR, ROW_SIZE, ROW_TOKENS, Card
from engine.model.rule_set import Rules
from engine.rules.resolution import murderer

BY_BETS = ROW_SIZE  # the verdict when the Medium fires; any other verdict is the murderer's slot
VERDICTS = (*SLOTS, BY_BETS)

FillingSet = int


class Fillings(NamedTuple):
    every: FillingSet
    with_card: dict[int, dict[Card, FillingSet]]  # by face-down slot and number
    with_verdict: tuple[FillingSet, ...]  # by verdict
    with_survivor: tuple[FillingSet, ...]  # by slot: the Medium fires, and this card is in the final row
    halved: FillingSet  # the Professor fires


@lru_cache(maxsize=8_000)
def fillings_of(rules: Rules, shape: Shape) -> Fillings:
    numbers, slots = numbers_not_showing(shape), face_down_slots(shape)
    every = (1 << perm(len(numbers), len(slots))) - 1
    with_card = {
        slot: dict(zip(numbers, having, strict=True))
        for slot, having in zip(slots, _having(len(numbers), len(slots)), strict=True)
    }
    by_token = {ROW_TOKENS[slot]: having for slot, having in with_card.items()}
    with_verdict, with_survivor, halved = [0] * len(VERDICTS), [0] * ROW_SIZE, 0
    branches = [(lay_out(rules, shape), every)]
    while branches:
        state, fillings = branches.pop()
        if state.down:
            branches += turn_next(state, fillings, by_token)[1]
            continue
        if PROFESSOR in state.fired:
            halved |= fillings
        if MEDIUM in state.fired:
            with_verdict[BY_BETS] |= fillings
            for slot in state.row:
                with_survivor[slot] |= fillings
        else:
            with_verdict[murderer(state)] |= fillings
    return Fillings(every, with_card, tuple(with_verdict), tuple(with_survivor), halved)


@cache
def _having(numbers: int, slots: int) -> list[list[FillingSet]]:
    """By face-down slot and number, each counted from 0: the fillings that have the number there."""
    fillings = list(permutations(range(numbers), slots))
    return [
        [int("".join(["01"[each == number] for each in column]), 2) for number in range(numbers)]
        for column in zip(*fillings, strict=True)
    ]
