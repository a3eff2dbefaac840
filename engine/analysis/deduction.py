"""The deals that agree with a view. A world is the nine numbers by token."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from operator import itemgetter
from random import Random

from engine.model.cards import HAND_TOKENS, MALE, TOKENS, Card, Token, home_side
from engine.rules.resolution import next_to_turn
from engine.rules.row import turn_over
from engine.view import View

World = tuple[Card, ...]


def unknown_tokens(view: View) -> list[Token]:
    """The row's come first, then the hands'."""
    return [token for token in TOKENS if view.numbers[token] is None]


def hand_choices(view: View, pool: Sequence[Card]) -> list[tuple[Card, ...]]:
    """The ways to fill the unknown hands from `pool` that fit the sexes which the Entertainer showed."""
    sexes = [seat.male for seat in view.seats if seat.hand is None]
    return [
        hands
        for hands in permutations(pool, len(sexes))
        if all(male is None or male == (number in MALE) for male, number in zip(sexes, hands, strict=True))
    ]


def worlds(view: View) -> Iterator[World]:
    known = tuple(number for number in view.numbers if number)
    tokens = unknown_tokens(view) + [token for token in TOKENS if view.numbers[token]]
    by_token = itemgetter(*map(tokens.index, TOKENS))
    for hands in hand_choices(view, view.unseen):
        for row in permutations([number for number in view.unseen if number not in hands]):
            yield by_token(row + hands + known)


def sample_world(view: View, rng: Random) -> World:
    """Every world is equally likely."""
    hands = rng.choice(hand_choices(view, view.unseen))
    row = [number for number in view.unseen if number not in hands]
    rng.shuffle(row)
    fill = iter((*row, *hands))
    return tuple(number or next(fill) for number in view.numbers)


def candidates(view: View) -> dict[Token, tuple[Card, ...]]:
    """What each unknown card can still be."""
    choices = hand_choices(view, view.unseen)
    hand_tokens = [token for token in unknown_tokens(view) if token in HAND_TOKENS]
    in_row = tuple(number for number in view.unseen if any(number not in hands for hands in choices))
    in_hand = {token: tuple(sorted({hands[index] for hands in choices})) for index, token in enumerate(hand_tokens)}
    return {token: in_hand.get(token, in_row) for token in unknown_tokens(view)}


def turning_order(view: View) -> list[Token]:
    """The face-down cards in the order in which a resolution turns them, if no hidden effect changes it."""
    if view.victim is None:
        return []
    state, order = view.imagine(), []
    # A card that has only just been turned still lies among the face-down ones.
    state.down &= ~(1 << view.victim)
    state.row = [token for token in view.row if token == view.victim or state.down >> token & 1]
    while state.down:
        token, side, _ = next_to_turn(state)
        state.due, state.fresh_victim = -side, False
        turn_over(state, token)
        state.row.remove(token)
        order.append(token)
    return order


def on_wrong_side(view: View, token: Token, number: Card) -> bool:
    """Against the present victim: an effect may still change the victim, or the side, before the card's turn."""
    victim = view.victim_number
    return token in view.row and victim is not None and view.side(token) != home_side(number, victim)
