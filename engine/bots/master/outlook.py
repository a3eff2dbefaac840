"""Resolve-now odds that are quick enough to ask for at every step of a play-out.

The rules resolve every way to fill a row's face-down cards once. Each fact about those fillings is kept as one long
bit mask, so the odds for any seat's knowledge are a few ANDs and bit counts.
Cards are named by slot, from 0 at the left.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.cards import CARDS, HAND_TOKENS, MEDIUM, PROFESSOR, ROW_SIZE
from engine.options import Options
from engine.rules.resolution import murderer, next_to_turn, settle
from engine.rules.row import line_up, turn_over
from engine.state import State

Shape = tuple[int, ...]  # by slot: the number if face up, its negative for the victim, 0 if face down
Known = tuple[tuple[int, int], ...]  # face-down slots with their numbers

SLOTS = range(ROW_SIZE)
BY_BETS = ROW_SIZE  # stands for the murderer's slot when the Medium leaves it to the bets

# Each turns a column of bytes into binary digits.
_EQUALS = [bytes(48 + (byte == value) for byte in range(256)) for value in range(10)]
_HAS_BIT = [bytes(48 + (byte >> slot & 1) for byte in range(256)) for slot in SLOTS]


class Outlook(NamedTuple):
    """By slot. Where the Professor halves the scoring, a filling counts half."""

    named: tuple[float, ...]  # the chance of being the murderer by position; at BY_BETS, that the Medium fires
    stays: tuple[float, ...]  # the chance of being in the final row, given that she does
    pays: tuple[float, ...]  # the share of a bet that the Professor is expected to pay out


class _Fillings(NamedTuple):
    every: int
    holds: dict[int, dict[int, int]]  # by face-down slot and number
    named: tuple[int, ...]
    stays: tuple[int, ...]
    halved: int


def shape_of(state: State) -> Shape:
    cards, down, victim = state.cards, state.down, state.victim
    return tuple(
        [0 if down >> token & 1 else -cards[token] if token == victim else cards[token] for token in state.row]
    )


def known_of(state: State) -> Known:
    """What the seat to move has seen."""
    if not (seen := state.seen[state.seat] & state.down):
        return ()
    return tuple([(slot, state.cards[token]) for slot, token in enumerate(state.row) if seen >> token & 1])


def outlook_of(state: State, shape: Shape) -> Outlook:
    """As the seat to move sees it."""
    cards, seen = state.cards, state.seen[state.seat]
    hands = 0
    for token, shown in zip(HAND_TOKENS, state.aid_uses, strict=True):
        if shown or seen >> token & 1:
            hands |= 1 << cards[token]
    return outlook(state.options, shape, known_of(state), hands)


@lru_cache(maxsize=30_000)
def outlook(options: Options, shape: Shape, known: Known, hands: int) -> Outlook:
    """`hands` is a mask of the numbers known not to be in the row."""
    possible, holds, named, stays, halved = _fillings(options, shape)
    for slot, number in known:
        possible &= holds[slot][number]
    for number in CARDS:
        if hands >> number & 1:
            for masks in holds.values():
                possible &= ~masks[number]
    share = 1 / possible.bit_count()
    halved &= possible
    by_bets = (possible & named[BY_BETS]).bit_count() or 1
    pays = [0.0] * ROW_SIZE
    if halved:
        for slot, masks in holds.items():
            pays[slot] = (halved & masks[PROFESSOR]).bit_count() * share / 2
    return Outlook(
        tuple([((possible & mask).bit_count() - (halved & mask).bit_count() / 2) * share for mask in named]),
        tuple([(possible & mask).bit_count() / by_bets for mask in stays]),
        tuple(pays),
    )


@lru_cache(maxsize=15_000)
def shifts(options: Options, shape: Shape, known: Known, slot: int) -> tuple[tuple[float, ...], float]:
    """How interrogating a slot moves `named` on average, and how high it leaves the favourite. Hands are left out."""
    seen = dict(known)
    numbers = [seen.pop(slot)] if slot in seen else [number for number in _unseen(shape) if number not in seen.values()]
    shift, favourite = [-chance for chance in outlook(options, shape, known, 0).named], 0.0
    state = _table(options, shape)
    turn_over(state, slot)
    for number in numbers:
        state.cards[slot] = number
        line_up(state, slot, "interrogated")
        still_known = tuple([(state.row.index(other), card) for other, card in seen.items()])
        after = outlook(options, shape_of(state), still_known, 0).named
        for old_slot, chance in zip((*state.row, BY_BETS), after, strict=True):
            shift[old_slot] += chance / len(numbers)
        favourite += (max(after[:BY_BETS]) + after[BY_BETS]) / len(numbers)
    return tuple(shift), favourite


@lru_cache(maxsize=8_000)
def _fillings(options: Options, shape: Shape) -> _Fillings:
    records: list[int] = []
    _resolve_all(_table(options, shape), _unseen(shape), records)
    data, width = bytes(records), len(CARDS) + 3
    *_, verdicts, rows, halved = columns = [data[column::width] for column in range(width)]
    return _Fillings(
        every=(1 << len(verdicts)) - 1,
        holds={
            slot: {number: int(columns[slot].translate(_EQUALS[number]), 2) for number in _unseen(shape)}
            for slot in SLOTS
            if not shape[slot]
        },
        named=tuple([int(verdicts.translate(_EQUALS[slot]), 2) for slot in (*SLOTS, BY_BETS)]),
        stays=tuple([int(rows.translate(_HAS_BIT[slot]), 2) for slot in SLOTS]),
        halved=int(halved.translate(_EQUALS[1]), 2),
    )


def _resolve_all(state: State, pool: Sequence[int], records: list[int]) -> None:
    """Add a record for each filling: the cards, the verdict, the final row if the bets decide, and the halving."""
    if not state.down:
        records += state.cards
        if MEDIUM in state.fired:
            records += BY_BETS, sum([1 << slot for slot in state.row]), PROFESSOR in state.fired
        else:
            records += murderer(state), 0, PROFESSOR in state.fired
        return
    token, side, cause = next_to_turn(state)
    for index, number in enumerate(pool, 1):
        branch = state if index == len(pool) else state.copy()
        branch.cards[token] = number
        settle(branch, token, side, cause)
        _resolve_all(branch, [*pool[: index - 1], *pool[index:]] if branch.down else (), records)


def _table(options: Options, shape: Shape) -> State:
    """A state whose tokens are the slots."""
    state = State(0, options)
    state.row = list(SLOTS)
    state.cards[:ROW_SIZE] = map(abs, shape)
    state.victim = shape.index(min(shape))
    state.down = sum([1 << slot for slot in SLOTS if not shape[slot]])
    return state


def _unseen(shape: Shape) -> list[int]:
    return [number for number in CARDS if number not in shape and -number not in shape]
