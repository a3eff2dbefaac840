"""Colours, type, spacing and plates. Sizes are in layout units: the window is always at least 1280 by 800 of them."""

from typing import Literal, NamedTuple

Colour = tuple[int, int, int]

INK = (8, 20, 29)
IVORY = (244, 236, 216)
MUTED = (182, 198, 196)
DISABLED = (146, 162, 165)
BRASS = (232, 198, 116)
DIM_BRASS = (122, 102, 58)
HIDDEN = (203, 178, 248)
AID = (134, 220, 184)
WARNING = (255, 186, 122)
CRIMSON = (160, 20, 38)
GROOVE = (34, 62, 70)
POINTER = (255, 244, 190)
SEAT_COLOURS = ((255, 146, 134), (244, 205, 96), (138, 192, 250))


class Type(NamedTuple):
    face: Literal["sans", "serif"]
    size: float


MASTHEAD = Type("serif", 88)  # a long name shrinks to fit
LOGO = Type("serif", 66)
TITLE = Type("serif", 38)
QUOTE = Type("serif", 32)
DIALOG_TITLE = Type("serif", 30)
PANEL_TITLE = Type("serif", 28)
PAGE_TITLE = Type("serif", 27)
HEADING = Type("serif", 24)
PROMPT = Type("serif", 21)
SUBHEADING = Type("serif", 18)
CAPTION = Type("serif", 16)
LABEL = Type("serif", 15)
SMALL_LABEL = Type("serif", 14)

SPEECH = Type("sans", 24)
LEAD = Type("sans", 21)
LARGE = Type("sans", 19)
READING = Type("sans", 18)
BODY = Type("sans", 17)
COMPACT = Type("sans", 16)
SMALL = Type("sans", 15)
TINY = Type("sans", 13.5)
FOOTNOTE = Type("sans", 12.5)


class Gap:
    """Between two things, or inside an edge."""

    HAIR = 2
    TIGHT = 4
    SNUG = 6
    CLOSE = 8
    NORMAL = 10
    ROOMY = 12
    WIDE = 14
    WIDER = 16
    SECTION = 18
    GUTTER = 22
    MARGIN = 28


class Line:
    """The height of a row that holds one line of text."""

    SMALL = 24
    LABEL = 26
    BODY = 28
    HEADING = 32
    LARGE = 34


class Icon:
    """The side of a square picture."""

    TINY = 16
    SMALL = 20
    MEDIUM = 22
    NORMAL = 24
    BADGE = 26
    LARGE = 30
    LARGER = 32
    FACE = 34
    HUGE = 44


class Button:
    """Heights, which are also the widths of square ones; then the usual widths."""

    SMALL = 38
    NORMAL = 44
    TALL = 48
    MAIN = 54
    LARGE = 56

    BACK_WIDTH = 150
    MAIN_WIDTH = 230


class Plate(NamedTuple):
    """A chamfered panel with a vertical gradient and a thin edge."""

    top: Colour
    bottom: Colour
    edge: Colour
    opacity: float = 1
    chamfer: float = 8
    inlay: bool = False


PANEL = Plate((13, 36, 46), (7, 20, 28), DIM_BRASS, 0.92, 12)
DIALOG = Plate((16, 46, 56), (8, 22, 31), BRASS, 1, 18, inlay=True)
POPUP = Plate((15, 42, 52), (8, 22, 31), BRASS, 1, 12)
WELL = Plate((5, 14, 20), (9, 24, 32), GROOVE, 0.9, 6)
TAG = Plate((10, 26, 35), (7, 18, 26), BRASS, 1, 6)
HIGHLIGHT = Plate((27, 70, 78), (19, 52, 62), (44, 96, 102), 1, 6)
BUTTON = Plate((28, 78, 86), (14, 45, 55), (168, 138, 74))
BUTTON_PRIMARY = Plate((250, 226, 156), (206, 158, 70), (255, 243, 200))
BUTTON_CHOSEN = Plate((22, 104, 108), (12, 74, 82), (255, 232, 160))
BUTTON_DISABLED = Plate((17, 33, 41), (13, 26, 34), (48, 66, 72))
BUTTON_QUIET = Plate((13, 36, 46), (9, 25, 34), (66, 84, 78), 0.85)


def mix(a: Colour, b: Colour, amount: float) -> Colour:
    red, green, blue = (round(x + (y - x) * amount) for x, y in zip(a, b, strict=True))
    return red, green, blue
