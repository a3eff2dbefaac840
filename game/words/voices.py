"""What the characters say in a resolution. Which of their lines it is depends only on what everyone can see."""

from collections.abc import Mapping

from engine.model.cards import Card
from engine.view import View
from game.words.i18n import t

FIRING_LINES, CONFESSIONS, SUICIDE_LINES = 3, 4, 3

# How many lines of each stock were said before this case. None where no count is kept.
Said = Mapping[str, int] | None


def firing_line(view: View, number: Card, said: Said) -> str:
    return t("voices.quoted", line=_line(_firing_stock(number), FIRING_LINES, view, said))


def last_word(view: View, said: Said) -> str:
    """The murderer's confession. Of a suicide only the narrator speaks."""
    if view.murderer == view.victim:
        return _line(_last_stock(view), SUICIDE_LINES, view, said)
    return t("voices.quoted", line=_line(_last_stock(view), CONFESSIONS, view, said))


def stocks_of(view: View) -> list[str]:
    """Those from which a resolution has taken a line, one from each, by its verdict."""
    return [*map(_firing_stock, view.fired), _last_stock(view)]


def _firing_stock(number: Card) -> str:
    return f"voices.fires.{number}"


def _last_stock(view: View) -> str:
    assert view.murderer is not None
    return "voices.suicide" if view.murderer == view.victim else f"voices.confesses.{view.numbers[view.murderer]}"


def _line(stock: str, size: int, view: View, said: Said) -> str:
    by_chance = view.case + (view.victim_number or 0) + sum(seat.staked for seat in view.seats)
    return t(f"{stock}.{(by_chance if said is None else said.get(stock, 0)) % size + 1}")
