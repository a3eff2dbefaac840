"""A row's odds if it were resolved now.

They count the fillings of the row that fit what a seat knows. Bets are left out, so that many tables share one answer.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from engine.bots.fast_odds.fillings import BY_BETS, Fillings, FillingSet, fillings_of
from engine.bots.fast_odds.shape import Peeks, Shape, lay_out, numbers_not_showing, peeks_of, shape_of
from engine.model.cards import CARDS, HAND_TOKENS, PROFESSOR, ROW_SIZE, ROW_TOKENS
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.row import line_up, turn_over

_NO_HANDS = 0


class RowOdds(NamedTuple):
    verdicts: tuple[float, ...]  # the chance of each; a filling in which the Professor halves the scoring counts half
    survival: tuple[float, ...]  # by slot: the chance of being in the final row, given that the Medium fires
    payout: tuple[float, ...]  # by slot: the share of a bet that the Professor is expected to pay out

    @property
    def favourite(self) -> float:
        """The chance of the likeliest card, supposing that it would also be the Medium's pick."""
        return max(self.verdicts[:BY_BETS]) + self.verdicts[BY_BETS]


class Forecast(NamedTuple):
    """What interrogating one card does, on average over the numbers that it can have."""

    shifts: tuple[float, ...]  # the change in each verdict's chance, by the slots as they were
    favourite: float  # as it is afterwards


def row_odds_of(state: State, shape: Shape) -> RowOdds:
    """From what the seat to move knows."""
    cards, seen = state.cards, state.seen[state.seat]
    in_hands = _NO_HANDS
    for token, shown in zip(HAND_TOKENS, state.aid_uses, strict=True):
        if shown or seen >> token & 1:
            in_hands |= 1 << cards[token]
    return _row_odds(state.rules, shape, peeks_of(state), in_hands)


def blend(parts: Sequence[RowOdds], weights: Sequence[float]) -> RowOdds:
    total = fsum(weights)
    return RowOdds(
        *(
            tuple([fsum(map(mul, figures, weights)) / total for figures in zip(*field, strict=True)])
            for field in zip(*parts, strict=True)
        )
    )


@lru_cache(maxsize=15_000)
def forecast(rules: Rules, shape: Shape, peeks: Peeks, slot: int) -> Forecast:
    """Ignores the hands, so that the cache is hit more often."""
    other_peeks = dict(peeks)
    if slot in other_peeks:
        numbers = [other_peeks.pop(slot)]
    else:
        numbers = [number for number in numbers_not_showing(shape) if number not in other_peeks.values()]
    shifts = [-chance for chance in _row_odds(rules, shape, peeks, _NO_HANDS).verdicts]
    favourite = 0.0
    table = lay_out(rules, shape)
    token = table.row[slot]
    turn_over(table, token)
    for number in numbers:
        table.cards[token] = number
        line_up(table, token, "interrogated")
        moved_peeks = tuple([(table.row.index(ROW_TOKENS[old_slot]), card) for old_slot, card in other_peeks.items()])
        after = _row_odds(rules, shape_of(table), moved_peeks, _NO_HANDS)
        for old_verdict, chance in zip((*table.row, BY_BETS), after.verdicts, strict=True):
            shifts[old_verdict] += chance / len(numbers)
        favourite += after.favourite / len(numbers)
    return Forecast(tuple(shifts), favourite)


@lru_cache(maxsize=30_000)
def _row_odds(rules: Rules, shape: Shape, peeks: Peeks, in_hands: int) -> RowOdds:
    fillings = fillings_of(rules, shape)
    possible = _fitting(fillings, peeks, in_hands)
    halved = possible & fillings.halved
    share = 1 / possible.bit_count()
    verdicts = [
        ((possible & reached).bit_count() - (halved & reached).bit_count() / 2) * share
        for reached in fillings.with_verdict
    ]
    medium_fires = (possible & fillings.with_verdict[BY_BETS]).bit_count() or 1
    survival = [(possible & survives).bit_count() / medium_fires for survives in fillings.with_survivor]
    payout = [0.0] * ROW_SIZE
    if halved:
        for slot, with_number in fillings.with_card.items():
            payout[slot] = (halved & with_number[PROFESSOR]).bit_count() * share / 2
    return RowOdds(tuple(verdicts), tuple(survival), tuple(payout))


def _fitting(fillings: Fillings, peeks: Peeks, in_hands: int) -> FillingSet:
    """`in_hands` has a bit for each number that is known not to be in the row."""
    possible = fillings.every
    for slot, number in peeks:
        possible &= fillings.with_card[slot][number]
    for number in CARDS:
        if in_hands >> number & 1:
            for with_number in fillings.with_card.values():
                possible &= ~with_number[number]
    return possible
