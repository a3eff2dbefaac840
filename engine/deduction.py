"""The deals that agree with a view. A world is the nine numbers by token."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from engine.cards import HAND_TOKENS, MALE
from engine.view import View

World = tuple[int, ...]


def unknown_tokens(view: View) -> list[int]:
    """The row's come first, then the hands'."""
    return [token for token, number in enumerate(view.numbers) if number is None]


def hand_choices(view: View, pool: Sequence[int]) -> list[tuple[int, ...]]:
    """The ways to fill the unknown hands from `pool` that fit the sexes which the Entertainer showed."""
    sexes = [seat.male for seat in view.seats if seat.hand is None]
    return [
        hands
        for hands in permutations(pool, len(sexes))
        if all(male is None or male == (number in MALE) for male, number in zip(sexes, hands, strict=True))
    ]


def worlds(view: View) -> Iterator[World]:
    for hands in hand_choices(view, view.unseen):
        for row in permutations([number for number in view.unseen if number not in hands]):
            yield _world(view, (*row, *hands))


def sample_world(view: View, rng: Random) -> World:
    """Every world is equally likely."""
    hands = rng.choice(hand_choices(view, view.unseen))
    row = [number for number in view.unseen if number not in hands]
    rng.shuffle(row)
    return _world(view, (*row, *hands))


def candidates(view: View) -> dict[int, tuple[int, ...]]:
    """What each unknown card can still be, by token."""
    choices = hand_choices(view, view.unseen)
    hand_tokens = [token for token in unknown_tokens(view) if token in HAND_TOKENS]
    in_row = tuple(number for number in view.unseen if any(number not in hands for hands in choices))
    in_hand = {token: tuple(sorted({hands[index] for hands in choices})) for index, token in enumerate(hand_tokens)}
    return {token: in_hand.get(token, in_row) for token in unknown_tokens(view)}


def _world(view: View, unknown: Sequence[int]) -> World:
    fill = iter(unknown)
    return tuple(number or next(fill) for number in view.numbers)
