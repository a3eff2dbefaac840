"""Rule sets with names: the presets, and a player's own, each of which is a line of text that can be passed on."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from engine.errors import GameError
from engine.formats.modes import MODES
from engine.formats.notation import parse_rules
from engine.formats.options import options_of
from engine.model import cards
from engine.model.rule_set import Rules

SHORT_TARGET = 10  # two good cases

# docs/balance.md has the evidence for these two.
LESS_TO_LEARN = Rules(
    hidden_off=frozenset({cards.BUTLER, cards.ENTERTAINER}),
    aid_off=frozenset({cards.BUTLER, cards.SALARYMAN, cards.PROFESSOR, cards.PHOTOGRAPHER, cards.MEDIUM}),
)
MORE_DEDUCING = Rules(rounds=5)

PRESETS = {
    "growing": Rules(growing=1),
    **MODES,
    "less_to_learn": LESS_TO_LEARN,
    "deducing": MORE_DEDUCING,
}

_NO_OPTIONS = "standard"


class NamedRules(NamedTuple):
    name: str
    rules: Rules

    def __str__(self) -> str:
        """`Friday night: no-aids target-10`"""
        options = " ".join(options_of(self.rules)) or _NO_OPTIONS
        return f"{self.name}: {options}" if self.name else options

    @classmethod
    @lru_cache(maxsize=256)  # setup names its rules on every frame
    def parse(cls, line: str) -> "NamedRules":
        """The name may be left out. What a chat or a command line puts round the options is passed over."""
        *_, name, options = "", *re.split("[:：](?=[^:：]*$)", line.strip(" `"))
        words = re.split(r"[\s,;.，、；。`]+", options)
        rules = parse_rules(word for word in words if word.lower() not in ("", _NO_OPTIONS, "--option"))
        return cls(name.strip(), rules)


def readable(lines: Iterable[object]) -> Iterator[tuple[str, NamedRules]]:
    """Each with its line. One from a later release stays in the settings, unlisted."""
    for line in lines:
        with suppress(GameError):
            if isinstance(line, str):
                yield line, NamedRules.parse(line)
