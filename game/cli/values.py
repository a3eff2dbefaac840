"""Functions for argparse's `type=`. They take any letter case and full-width forms."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from typing import Final

from engine.bots import BOTS
from engine.formats.textio import fold
from game.words.i18n import t

DEFAULT_SEED: Final = 1


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(fold(text))) <= most:
                return number
        raise ArgumentTypeError(t("cli.usage.not_in_range", text=text, least=least, most=most))

    return parse


seed: Final = whole_number(0, 2**64 - 1)


def three_bots(text: str) -> tuple[str, ...]:
    names = fold(text).replace("、", " ").replace(",", " ").split()
    if len(names) != 3:
        raise ArgumentTypeError(t("cli.usage.bot_count", text=text))
    for name in names:
        if name not in BOTS:
            raise ArgumentTypeError(t("cli.usage.not_a_choice", text=name, choices=", ".join(BOTS)))
    return tuple(names)


def day(text: str) -> date:
    try:
        return datetime.strptime(fold(text), "%Y-%m-%d").date()
    except ValueError:
        raise ArgumentTypeError(t("cli.usage.not_a_date", text=text)) from None
