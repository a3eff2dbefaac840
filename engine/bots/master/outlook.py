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

SLOTS = range(ROW_SIZE)
BY_BETS = ROW_SIZE  # stands for the murderer's slot when the Medium leaves it to the bets

# Each turns a column of bytes into binary digits.
_EQUALS = [bytes(48 + (byte == value) for byte in range(256)) for value in range(10)]
_HAS_BIT = [bytes(48 + (byte >> slot & 1) for byte in range(256)) for slot in SLOTS]


class Outlook(NamedTuple):
    """By slot. Where the Professor halves the scoring, a filling counts half."""

    named: list[float]  # the chance of being the murderer by position; then, at BY_BETS, that the Medium fires
    stays: list[float]  # the chance of being in the final row, given that she does
    pays: list[float]  # the share of a bet that the Professor is expected to pay out


class _Fillings(NamedTuple):
    every: int
    holds: dict[int, dict[int, int]]  # by face-down slot and number
    named: list[int]
    stays: list[int]
    halved: int


def shape_of(state: State) -> Shape:
    cards, down, victim = state.cards, state.down, state.victim
    return tuple(
        [0 if down >> token & 1 else -cards[token] if token == victim else cards[token] for token in state.row]
    )


def outlook_of(state: State, shape: Shape) -> Outlook:
    """As the seat to move sees it."""
    cards, seen = state.cards, state.seen[state.seat]
    hands = 0
    for token, shown in zip(HAND_TOKENS, state.aid_uses, strict=True):
        if shown or seen >> token & 1:
            hands |= 1 << cards[token]
    seen &= state.down
    known = tuple([(slot, cards[token]) for slot, token in enumerate(state.row) if seen >> token & 1]) if seen else ()
    return outlook(state.options, shape, known, hands)


@lru_cache(maxsize=30_000)
def outlook(options: Options, shape: Shape, known: tuple[tuple[int, int], ...] = (), hands: int = 0) -> Outlook:
    """`known` pairs face-down slots with their numbers; `hands` is a mask of the numbers known not to be in the row."""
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
        [((possible & mask).bit_count() - (halved & mask).bit_count() / 2) * share for mask in named],
        [(possible & mask).bit_count() / by_bets for mask in stays],
        pays,
    )


@lru_cache(maxsize=10_000)
def shifts(options: Options, shape: Shape, slot: int, known: int) -> tuple[list[float], float]:
    """How an interrogation moves the public `named` on average, and how high it leaves the favourite.

    `known` is the card's number, or 0.
    """
    numbers = [known] if known else _unseen(shape)
    before = outlook(options, shape, ((slot, known),) if known else ()).named
    shift, favourite = [-chance for chance in before], 0.0
    table = _table(options, shape)
    for number in numbers:
        state = table.copy()
        state.cards[slot] = number
        turn_over(state, slot)
        line_up(state, slot, "interrogated")
        after = outlook(options, shape_of(state), ()).named
        for old_slot, chance in zip((*state.row, BY_BETS), after, strict=True):
            shift[old_slot] += chance / len(numbers)
        favourite += (max(after[:BY_BETS]) + after[BY_BETS]) / len(numbers)
    return shift, favourite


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
        named=[int(verdicts.translate(_EQUALS[slot]), 2) for slot in (*SLOTS, BY_BETS)],
        stays=[int(rows.translate(_HAS_BIT[slot]), 2) for slot in SLOTS],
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
