"""Changes to a position. Each gives a new one, or raises `PositionError` if no case could reach it."""

from random import Random

from engine.formats.notation import Lie, PlacedCard, Position
from engine.model.cards import CARDS, ROW_SIZE, Card, Seat, Token
from engine.model.state import Die


def with_number(position: Position, token: Token, number: Card) -> Position:
    """A card that is already in the row trades places with this one. Dice and lies stay where they are."""
    traded = {number: position.cards[token].number, position.cards[token].number: number}
    return Position(tuple(card._replace(number=traded.get(card.number, card.number)) for card in position.cards))


def with_lie(position: Position, token: Token, lie: Lie) -> Position:
    """A former victim turns face down, and face-up cards move outside the face-down ones."""
    cards = [card._replace(lie="down") if card.lie == lie == "victim" else card for card in position.cards]
    cards[token] = cards[token]._replace(lie=lie)
    centre = next((place for place, card in enumerate(cards) if card.lie == "victim"), 0)
    left = sorted(cards[:centre], key=lambda card: card.lie == "down")
    right = sorted(cards[centre + 1 :], key=lambda card: card.lie == "up")
    return Position((*left, cards[centre], *right))


def moved(position: Position, token: Token, side: int) -> Position:
    cards = list(position.cards)
    cards.insert(token + side, cards.pop(token))
    return Position(tuple(cards))


def with_die(position: Position, token: Token, die: Die) -> Position:
    """Places the die last, turns the seat's die that is there, or takes it away if it shows this bet already."""
    dice = position.cards[token].dice
    if die in dice:
        return _with_dice(position, token, [other for other in dice if other != die])
    turned = [die if other.seat == die.seat else other for other in dice]
    return _with_dice(position, token, turned if die in turned else [*dice, die])


def with_first(position: Position, token: Token, seat: Seat) -> Position:
    return _with_dice(position, token, sorted(position.cards[token].dice, key=lambda die: die.seat != seat))


def without_dice(position: Position) -> Position:
    return Position(tuple(card._replace(dice=()) for card in position.cards))


def dealt(rng: Random) -> Position:
    victim, numbers = rng.randrange(ROW_SIZE), rng.sample(CARDS, ROW_SIZE)
    return Position(tuple(PlacedCard(n, "victim" if index == victim else "down") for index, n in enumerate(numbers)))


def _with_dice(position: Position, token: Token, dice: list[Die]) -> Position:
    cards = list(position.cards)
    cards[token] = cards[token]._replace(dice=tuple(dice))
    return Position(tuple(cards))
