"""What the characters say in a resolution. Which of their lines it is depends only on what everyone can see."""

from engine.model.cards import Card
from engine.view import View
from game.words.i18n import t

FIRING_LINES, CONFESSIONS, SUICIDE_LINES = 3, 4, 3


def firing_line(view: View, number: Card) -> str:
    return t("voices.quoted", line=t(f"voices.fires.{number}.{_pick(view, FIRING_LINES)}"))


def last_word(view: View) -> str:
    """The murderer's confession. Of a suicide only the narrator speaks."""
    assert view.murderer is not None
    if view.murderer == view.victim:
        return t(f"voices.suicide.{_pick(view, SUICIDE_LINES)}")
    return t("voices.quoted", line=t(f"voices.confesses.{view.numbers[view.murderer]}.{_pick(view, CONFESSIONS)}"))


def _pick(view: View, count: int) -> int:
    return (view.case + (view.victim_number or 0) + sum(seat.staked for seat in view.seats)) % count + 1
