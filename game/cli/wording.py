"""Phrases that several subcommands print."""

from collections.abc import Mapping

from engine import Outcome
from game.words.i18n import t


def card(number: int) -> str:
    return t("cards.numbered", name=t(f"cards.name.{number}"), number=number)


def seat(name: str) -> str:
    return t(f"common.seat.{name}")


def by_seat(points: Mapping[str, int]) -> str:
    parts = (t("cli.seat_points", seat=seat(name), count=count) for name, count in points.items())
    return t("common.list.comma").join(parts)


def verdict(outcome: Outcome) -> str:
    key = "cli.suicide" if outcome.suicide else "cli.murder"
    return t(key, victim=card(outcome.victim), murderer=card(outcome.murderer))
