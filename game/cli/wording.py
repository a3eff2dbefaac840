"""Phrases that several subcommands print."""

from collections.abc import Mapping
from contextlib import suppress

from engine import GameError, Outcome, Record
from engine.model.cards import SEAT_NAMES, Card
from game.words import card_text
from game.words.i18n import t
from game.words.names import for_terminal, shown_names


def colours() -> dict[str, str]:
    return dict(zip(SEAT_NAMES, shown_names(), strict=True))


def names(record: Record) -> dict[str, str]:
    """What to call each seat. A record need not be a saved match, so bad names are left out and not refused."""
    from game.storage.match_format import SavedMatch

    seating = SavedMatch(format=1, starter="red", moves=[])
    further = record.model_extra or {}
    for key in further.keys() & {"names", "bots"}:
        with suppress(GameError):
            seating = SavedMatch.from_data(dict(seating) | {key: further[key]})
    return dict(zip(SEAT_NAMES, shown_names(seating.names, seating.bots, for_terminal), strict=True))


def by_seat(points: Mapping[str, int], called: Mapping[str, str]) -> str:
    parts = (t("cli.seat_points", seat=called[seat], count=count) for seat, count in points.items())
    return t("common.list.comma").join(parts)


def verdict(outcome: Outcome) -> str:
    key = "cli.suicide" if outcome.suicide else "cli.murder"
    return t(key, victim=card_text.numbered(Card(outcome.victim)), murderer=card_text.numbered(Card(outcome.murderer)))
