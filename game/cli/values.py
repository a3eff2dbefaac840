"""The values of the flags that `hint`, `simulate` and `daily` take."""

import re
from datetime import date
from typing import ClassVar, Final

from engine.bots import BOTS
from engine.errors import InputError
from engine.formats.textio import fold

DEFAULT_SEED: Final = "1"
MAX_SEED: Final = 2**64 - 1


class FlagError(InputError):
    """A flag's value is miswritten."""

    CAUSES: ClassVar = {
        "not_a_bot": '"{text}" is not a bot; use one of: {choices}',
        "bot_count": '--bots needs three names with commas between them, not "{text}"',
        "not_in_range": '{flag} must be a whole number from {least} to {most}, not "{text}"',
        "date_form": '--date must be a year, month and day, as in 2027-01-05, not "{text}"',
        "no_such_day": '--date: the calendar has no such day as "{text}"',
    }


def bot(text: str) -> str:
    if fold(text) not in BOTS:
        raise FlagError("not_a_bot", text=text, choices=", ".join(BOTS))
    return fold(text)


def three_bots(text: str) -> tuple[str, ...]:
    names = re.findall(r"[^ ,、]+", fold(text))
    if len(names) != 3:
        raise FlagError("bot_count", text=text)
    return tuple(map(bot, names))


def number(flag: str, text: str, least: int, most: int) -> int:
    digits = fold(text)
    if not (re.fullmatch("[0-9]{1,30}", digits) and least <= int(digits) <= most):
        raise FlagError("not_in_range", flag=flag, text=text, least=least, most=most)
    return int(digits)


def seed(text: str) -> int:
    return number("--seed", text, 0, MAX_SEED)


def day(text: str) -> date:
    if not (parts := re.fullmatch("([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", fold(text))):
        raise FlagError("date_form", text=text)
    try:
        return date(*map(int, parts.groups()))
    except ValueError:
        raise FlagError("no_such_day", text=text) from None
