"""The nine cards, the three seats, and the numbers that the rules fix."""

from typing import Final

STUDENT: Final = 1
BUTLER: Final = 2
ENTERTAINER: Final = 3
SALARYMAN: Final = 4
PROFESSOR: Final = 5
PHOTOGRAPHER: Final = 6
COP: Final = 7
MEDIUM: Final = 8
ASSISTANT: Final = 9

CARDS: Final = (1, 2, 3, 4, 5, 6, 7, 8, 9)
MALE: Final = frozenset({BUTLER, SALARYMAN, PROFESSOR, COP})

# Seats are numbered clockwise.
SEATS: Final = (0, 1, 2)
SEAT_NAMES: Final = ("red", "yellow", "blue")

# A token names a card by where it was dealt and says nothing of its face: 0 to 5 in the row, then the three hands.
ROW_SIZE: Final = 6
ROW_TOKENS: Final = (0, 1, 2, 3, 4, 5)
HAND_TOKENS: Final = (6, 7, 8)

LEFT: Final = -1
RIGHT: Final = 1

FACES: Final = (1, 2, 3, 4, 5, 6)
DICE_PER_SEAT: Final = 3
MARKERS_PER_SEAT: Final = 5


def home_side(number: int, victim: int) -> int:
    """Where a card belongs: low cards on the victim's left, high cards on the right."""
    return LEFT if number < victim else RIGHT
