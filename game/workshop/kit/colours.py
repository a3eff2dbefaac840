"""The table's colours, darkened to be read on white paper."""

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)
IVORY = (250, 245, 231)
INK = (8, 20, 29)
GREY = (88, 100, 106)
FAINT = (176, 184, 186)
TEAL = (18, 82, 90)
PALE_TEAL = (214, 233, 231)
BRASS = (227, 191, 107)
BRONZE = (150, 108, 30)
CRIMSON = (176, 28, 44)
EFFECTS = {"hidden": (98, 58, 170), "aid": (14, 112, 80)}
SEATS = ((222, 70, 56), (248, 204, 70), (20, 52, 132))  # in grey they are middling, light and dark
ON_SEATS = (WHITE, INK, WHITE)
# By card number: the colour of each portrait's backdrop.
ACCENTS = {
    1: (40, 140, 84),
    2: (84, 100, 122),
    3: (186, 28, 58),
    4: (46, 104, 168),
    5: (176, 112, 26),
    6: (218, 96, 44),
    7: (66, 72, 180),
    8: (126, 62, 190),
    9: (20, 140, 142),
}


def tint(colour: Colour, strength: float) -> Colour:
    """Mixed with white; at a strength of 0 nothing of it is left."""
    red, green, blue = (round(255 - (255 - part) * strength) for part in colour)
    return red, green, blue


def hex_of(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
