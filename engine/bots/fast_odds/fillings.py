"""Every way to fill a row's face-down cards, resolved once by the rules and indexed by what happened.

A set of fillings is an integer with one bit for each, so `&` intersects two sets and `bit_count` measures one.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.bots.fast_odds.shape import SLOTS, Shape, face_down_slots, lay_out, numbers_not_showing
from engine.model.cards import CARDS, MEDIUM, PROFESSOR, ROW_SIZE, Card
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.resolution import murderer, next_to_turn, settle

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
    numbers = numbers_not_showing(shape)
    records: list[int] = []
    _resolve_every_filling(lay_out(rules, shape), numbers, records)
    *cards, verdicts, survivors, halved = _columns(bytes(records))
    return Fillings(
        every=(1 << len(verdicts)) - 1,
        with_card={
            slot: {number: _where(cards[slot], _EQUALS[number]) for number in numbers}
            for slot in face_down_slots(shape)
        },
        with_verdict=tuple([_where(verdicts, _EQUALS[verdict]) for verdict in VERDICTS]),
        with_survivor=tuple([_where(survivors, _HAS_BIT[slot]) for slot in SLOTS]),
        halved=_where(halved, _EQUALS[True]),
    )


def _resolve_every_filling(state: State, numbers: Sequence[Card], records: list[int]) -> None:
    """A card gets its number only as it is turned over, so fillings that begin alike share that work."""
    if not state.down:
        _add_record(state, records)
        return
    token, side, cause = next_to_turn(state)
    for index, number in enumerate(numbers):
        branch = state if number == numbers[-1] else state.copy()
        branch.cards[token] = number
        settle(branch, token, side, cause)
        _resolve_every_filling(branch, [*numbers[:index], *numbers[index + 1 :]] if branch.down else (), records)


# A row has up to 6,720 fillings, too many to sort into sets with a Python loop. So each is written as a record of
# bytes, and a whole column of those is turned into binary digits at once.

_RECORD_SIZE = len(CARDS) + 3


def _add_record(resolved: State, records: list[int]) -> None:
    """The nine cards, the verdict, a bit for each survivor if the bets decide, and whether the scoring is halved."""
    records += resolved.cards
    if MEDIUM in resolved.fired:
        records += BY_BETS, sum([1 << slot for slot in resolved.row]), PROFESSOR in resolved.fired
    else:
        records += murderer(resolved), 0, PROFESSOR in resolved.fired


def _columns(records: bytes) -> list[bytes]:
    return [records[field::_RECORD_SIZE] for field in range(_RECORD_SIZE)]


def _where(column: bytes, digits: bytes) -> FillingSet:
    return int(column.translate(digits), 2)


def _digits(test: Callable[[int, int], bool], operand: int) -> bytes:
    """A table for `bytes.translate`: "1" for each byte that passes the test, "0" for the others."""
    return b"".join([b"1" if test(byte, operand) else b"0" for byte in range(256)])


_EQUALS = [_digits(lambda byte, value: byte == value, value) for value in range(max(CARDS) + 1)]
_HAS_BIT = [_digits(lambda byte, bit: byte >> bit & 1 == 1, slot) for slot in SLOTS]
