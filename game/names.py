"""Players' names as they are shown."""

from collections.abc import Sequence

from unicode_segmentation_rs import text_width

from engine.cards import SEAT_NAMES, SEATS
from game.i18n import t

MAX_NAME_WIDTH = 16  # a Chinese character counts as two
MAX_NAME_LENGTH = 48  # of code points, since marks and joiners have no width


def name_fits(name: str) -> bool:
    return len(name) <= MAX_NAME_LENGTH and text_width(name) <= MAX_NAME_WIDTH


def seat_name(seat: int) -> str:
    return t(f"common.seat.{SEAT_NAMES[seat]}")


def shown_names(
    typed: Sequence[str] = ("", "", ""), bots: Sequence[str | None] = (None, None, None)
) -> tuple[str, ...]:
    """A bot goes by its kind and an empty name is the seat's colour. Equal names are told apart by that colour."""
    names = [t(f"bots.name.{bots[seat]}") if bots[seat] else typed[seat].strip() or seat_name(seat) for seat in SEATS]
    return tuple(
        t("common.namesake", name=name, seat=seat_name(seat)) if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    )
