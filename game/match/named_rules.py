"""Rule sets with names: the presets, and a player's own, each of which is a line of text that can be passed on."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.errors import GameError
from engine.formats.modes import MODES
from engine.formats.notation import parse_rules
from engine.formats.options import options_of
from engine.model import cards
from engine.model.rule_set import Rules
from game.match.rule_choice import OFFERED_MODES
from game.words.i18n import t
from game.words.names import legible
from game.words.rules_text import in_a_line

SHORT_TARGET = 10  # two good cases
WIDEST_NAME = 32  # a Chinese character counts as two

# docs/balance.md has the evidence for these two.
LESS_TO_LEARN = Rules(
    hidden_off=frozenset({cards.BUTLER, cards.ENTERTAINER}),
    aid_off=frozenset({cards.BUTLER, cards.SALARYMAN, cards.PROFESSOR, cards.PHOTOGRAPHER, cards.MEDIUM}),
)
MORE_DEDUCING = Rules(rounds=5)

PRESETS = {
    "growing": Rules(growing=1),
    **MODES,
    # Each reading adds no word to the designer's text: see docs/open-questions.md.
    "as_written": Rules(starter_travels=True, professor_shared=True, medium_counts_removed=True),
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
        *_, name, options = "", *re.split("[:：](?=[^:：]*$)", line)
        if "`" in options:  # it closes a quotation, so the first one is no part of the name
            name = name.lstrip(" `")
        words = re.split(r"[\s,;.，、；。`]+", options)
        rules = parse_rules(word for word in words if word.lower() not in ("", _NO_OPTIONS, "--option"))
        return cls(name.strip(), rules)


def readable(lines: Iterable[object]) -> Iterator[tuple[str, NamedRules]]:
    """Each with its line. One from a later release stays in the settings, unlisted."""
    for line in lines:
        with suppress(GameError):
            if isinstance(line, str):
                yield line, NamedRules.parse(line)


def preset_name(preset: str) -> str:
    return t(f"app.mode.{preset}" if preset in OFFERED_MODES else f"rules.preset.{preset}")


def own_name(rules: Rules, saved: Iterable[object]) -> str:
    """That of the first saved set with these rules, as it can be shown; or empty."""
    names = (legible(named.name, WIDEST_NAME) for _, named in readable(saved) if _are(rules, named.rules))
    return next(filter(None, names), "")


def name_of(rules: Rules, saved: Iterable[object]) -> str:
    """A saved set's or a preset's. Empty for a plain mode, which `in_a_line` names, and for rules that have none."""
    presets = (preset for preset, own in PRESETS.items() if preset not in OFFERED_MODES and _are(rules, own))
    return own_name(rules, saved) or next(map(preset_name, presets), "")


def titled(rules: Rules, saved: Iterable[object], *, roomy: bool = False) -> str:
    """The rules in a line, after their name if they have one."""
    name, line = name_of(rules, saved), in_a_line(rules, roomy=roomy)
    return t("rules.titled", name=name, rules=line) if name else line


def _are(rules: Rules, named: Rules) -> bool:
    """A set keeps its name while it is being learned."""
    return named in (rules, replace(rules, growing=0))
