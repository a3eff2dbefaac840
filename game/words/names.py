"""Players' names as they are shown."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from unicode_segmentation_rs import graphemes, text_width

from engine.errors import printable
from engine.formats.textio import fold
from engine.model.cards import SEAT_NAMES, SEATS, Seat
from game.words.glyphs import MISSING, has_glyph
from game.words.i18n import t

MAX_NAME_WIDTH = 16  # a Chinese character counts as two
_LENGTH_PER_WIDTH = 3  # code points are limited too, since marks and joiners have no width
_JOINERS = "\u200c\u200d"  # invisible, but part of some emoji and scripts
_LONGEST_READ = 1000  # far more than can be shown; normalising a long run of accents takes quadratic time


def name_fits(name: str, widest: int = MAX_NAME_WIDTH) -> bool:
    return len(name) <= _LENGTH_PER_WIDTH * widest and text_width(name) <= widest


def name_limit() -> str:
    return t("app.setup.too_long", letters=MAX_NAME_WIDTH, characters=MAX_NAME_WIDTH // 2)


def seat_name(seat: Seat) -> str:
    return t(f"common.seat.{SEAT_NAMES[seat]}")


@lru_cache(maxsize=64)
def legible(name: str, widest: int = MAX_NAME_WIDTH) -> str:
    """One line, no wider than can be typed, with one mark for each symbol that the font lacks.

    Empty if nothing in the name can be drawn.
    """
    shown = ""
    name = name[:_LONGEST_READ].encode(errors="ignore").decode()
    for cluster in graphemes(unicodedata.normalize("NFC", name), True):
        # Whatever is joined to the first character is an accent or part of an emoji, and the font has neither.
        char = cluster[0]
        if char.isspace():
            shown += " "
        elif unicodedata.category(char) not in ("Cc", "Cf", "Mn", "Me"):
            shown += char if has_glyph(char) else MISSING
    shown = " ".join(shown.split())
    if not shown.strip(MISSING + " "):
        return ""
    if name_fits(shown, widest):
        return shown
    while not name_fits(shown + "…", widest):
        shown = shown[:-1]
    return shown.rstrip() + "…"


def name_key(name: str) -> str:
    """Identifies a person across matches."""
    return fold(legible(name))


def for_terminal(name: str) -> str:
    """One line without control characters. A terminal has its own fonts, so none is replaced. May be empty."""
    kept = "".join(char for char in name if char in _JOINERS or unicodedata.category(char) != "Cf")
    line = " ".join(kept.split()).strip(_JOINERS + " ")
    return "".join(char if char in _JOINERS else printable(char) for char in line)


def shown_names(
    typed: Sequence[str] = ("", "", ""),
    bots: Sequence[str | None] = (None, None, None),
    tidy: Callable[[str], str] = legible,
) -> tuple[str, ...]:
    """A bot goes by its own name, and an empty name is the seat's colour. Equal names are told apart by that colour."""
    names = [t(f"bots.name.{bots[seat]}") if bots[seat] else tidy(typed[seat]) or seat_name(seat) for seat in SEATS]
    marked = [t("common.namesake", name=names[seat], seat=seat_name(seat)) for seat in SEATS]
    shown = [marked[seat] if names.count(name) > 1 else name for seat, name in enumerate(names)]
    # A third player may have typed exactly the name with the colour added.
    return tuple(shown if len(set(shown)) == len(shown) else marked)
