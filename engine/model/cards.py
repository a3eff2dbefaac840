"""The nine cards, the three seats, and the numbers that the rules fix."""

from typing import Final, NewType

# A card's number, 1 to 9.
Card = NewType("Card", int)
# A card named by where it was dealt, which says nothing of its face: 0 to 5 in the row, then the three hands.
Token = NewType("Token", int)
# 0 to 2, clockwise.
Seat = NewType("Seat", int)
# A place in the row as it is now, from 1 at the left.
Position = NewType("Position", int)

STUDENT: Final = Card(1)
BUTLER: Final = Card(2)
ENTERTAINER: Final = Card(3)
SALARYMAN: Final = Card(4)
PROFESSOR: Final = Card(5)
PHOTOGRAPHER: Final = Card(6)
COP: Final = Card(7)
MEDIUM: Final = Card(8)
ASSISTANT: Final = Card(9)

CARDS: Final = (STUDENT, BUTLER, ENTERTAINER, SALARYMAN, PROFESSOR, PHOTOGRAPHER, COP, MEDIUM, ASSISTANT)
MALE: Final = frozenset({BUTLER, SALARYMAN, PROFESSOR, COP})

SEATS: Final = (Seat(0), Seat(1), Seat(2))
SEAT_NAMES: Final = ("red", "yellow", "blue")
NO_SEAT: Final = Seat(-1)

ROW_SIZE: Final = 6
POSITIONS: Final = tuple(map(Position, range(1, ROW_SIZE + 1)))

ROW_TOKENS: Final = tuple(map(Token, range(ROW_SIZE)))
HAND_TOKENS: Final = (Token(6), Token(7), Token(8))
TOKENS: Final = (*ROW_TOKENS, *HAND_TOKENS)
NO_TOKEN: Final = Token(-1)

LEFT: Final = -1
RIGHT: Final = 1

FACES: Final = (1, 2, 3, 4, 5, 6)
DICE_PER_SEAT: Final = 3
MARKERS_PER_SEAT: Final = 5


def home_side(number: Card, victim: Card) -> int:
    """Where a card belongs: low cards on the victim's left, high cards on the right."""
    return LEFT if number < victim else RIGHT


def position_at(slot: int) -> Position:
    return POSITIONS[slot]


def seat_named(name: str) -> Seat:
    return SEATS[SEAT_NAMES.index(name)]


def holder_of(hand: Token) -> Seat:
    return SEATS[HAND_TOKENS.index(hand)]


def seat_after(seat: Seat) -> Seat:
    return SEATS[(seat + 1) % 3]


def seat_before(seat: Seat) -> Seat:
    return SEATS[(seat - 1) % 3]
