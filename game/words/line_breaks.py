"""Where a line may break, on the screen and on paper."""

import re
from functools import cache

from unicode_segmentation_rs import line_break_units

from engine.model.cards import CARDS
from game.words.i18n import language, t

_BOUND = (
    r" \([1-9]\)",  # a card's number, to its name
    r"[♂♀] \w",  # a sign, to the word after it
    r"(?:第 )?\d+ [点點分局轮輪张張场場次枚章]",  # a figure, to its measure word
    r"牌 [A-F]",
)


def unbroken_parts(paragraph: str) -> list[str]:
    """Each with the spaces after it. Chinese breaks between any two characters, but not inside a term of the game."""
    spans = (found.span(1) for found in _kept_whole(language()).finditer(paragraph))
    inside = {at for start, end in spans for at in range(start + 1, end)}
    parts: list[str] = []
    at = 0
    for unit in line_break_units(paragraph):
        parts.append(parts.pop() + unit if at in inside else unit)
        at += len(unit)
    return parts


def without_orphan(parts: list[str]) -> list[str]:
    """A Chinese character is not left alone on the last line."""
    alone = len(parts) > 1 and not parts[-1].isascii() and sum(map(str.isalnum, parts[-1])) < 2
    return [*parts[:-2], "".join(parts[-2:])] if alone else parts


@cache
def _kept_whole(language: str) -> re.Pattern[str]:
    """It only looks ahead, so that it finds terms that overlap."""
    names = (t(f"cards.name.{number}") for number in CARDS)
    terms = [*t("common.kept_whole").split(), *(name for name in names if not name.isascii())]
    return re.compile(f"(?=({'|'.join([*sorted(terms, key=len, reverse=True), *_BOUND])}))")
