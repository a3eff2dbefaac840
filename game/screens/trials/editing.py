"""Changes to a position. Each gives a new one, or raises `PositionError` if no case could reach it."""

from random import Random

from engine.formats.notation import Lie, PlacedCard, WrittenPosition
from engine.model.cards import CARDS, ROW_SIZE, Card, Seat, Token
from engine.model.state import Die


def with_number(position: WrittenPosition, token: Token, number: Card) -> WrittenPosition:
    """A card that is already in the row trades places with this one. Dice and lies stay where they are."""
    traded = {number: position.cards[token].number, position.cards[token].number: number}
    return WrittenPosition(tuple(card._replace(number=traded.get(card.number, card.number)) for card in position.cards))


def with_lie(position: WrittenPosition, token: Token, lie: Lie) -> WrittenPosition:
    """A former victim turns face down, and face-up cards move outside the face-down ones."""
    cards = [card._replace(lie="down") if card.lie == lie == "victim" else card for card in position.cards]
    cards[token] = cards[token]._replace(lie=lie)
    centre = next((place for place, card in enumerate(cards) if card.lie == "victim"), 0)
    left = sorted(cards[:centre], key=lambda card: card.lie == "down")
    right = sorted(cards[centre + 1 :], key=lambda card: card.lie == "up")
    return WrittenPosition((*left, cards[centre], *right))


def moved(position: WrittenPosition, token: Token, side: int) -> WrittenPosition:
    cards = list(position.cards)
    cards.insert(token + side, cards.pop(token))
    return WrittenPosition(tuple(cards))


def with_die(position: WrittenPosition, token: Token, die: Die) -> WrittenPosition:
    """Places the die last, turns the seat's die that is there, or takes it away if it shows this bet already."""
    dice = position.cards[token].dice
    if die in dice:
        return _with_dice(position, token, [other for other in dice if other != die])
    turned = [die if other.seat == die.seat else other for other in dice]
    return _with_dice(position, token, turned if die in turned else [*dice, die])


def with_first(position: WrittenPosition, token: Token, seat: Seat) -> WrittenPosition:
    return _with_dice(position, token, sorted(position.cards[token].dice, key=lambda die: die.seat != seat))


def without_dice(position: WrittenPosition) -> WrittenPosition:
    return WrittenPosition(tuple(card._replace(dice=()) for card in position.cards))


def dealt(rng: Random) -> WrittenPosition:
    victim, numbers = rng.randrange(ROW_SIZE), rng.sample(CARDS, ROW_SIZE)
    return WrittenPosition(
        tuple(PlacedCard(n, "victim" if index == victim else "down") for index, n in enumerate(numbers))
    )


def _with_dice(position: WrittenPosition, token: Token, dice: list[Die]) -> WrittenPosition:
    cards = list(position.cards)
    cards[token] = cards[token]._replace(dice=tuple(dice))
    return WrittenPosition(tuple(cards))
