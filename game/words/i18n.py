"""Sentences in the current language.

The key `table.prompt.act` is `prompt.act` in `assets/locales/<language>/table.toml`.
"""

import locale
import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from string import Formatter
from typing import Any

import assets

LANGUAGES = {"en": "English", "zh": "简体中文", "zh-Hant": "繁體中文"}

_TRADITIONAL = {"hant", "traditional", "tw", "hk", "mo"}

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def t(key: str, /, **values: object) -> str:
    """The sentence for `key`. A `count` of 1 picks the key's `_one` form where the language has one."""
    return filled(template(key, values.get("count")), values)


def about(key: str, /, **values: object) -> str:
    """As `t`, for a sentence that may begin with its card, as `{Card}`."""
    if isinstance(card := values.get("card"), str):
        values["Card"] = capitalised(card)
    return t(key, **values)


def template(key: str, count: object = None) -> str:
    area, _, name = key.partition(".")
    sentences = catalogue(_language, area)
    return sentences[f"{name}_one" if count == 1 and f"{name}_one" in sentences else name]


def filled(sentence: str, values: dict[str, object]) -> str:
    return _with_spaces(sentence, values) if _language.startswith("zh") and values else sentence.format(**values)


def _with_spaces(sentence: str, values: dict[str, object]) -> str:
    """Chinese sets a Latin name or a figure off with spaces. The values themselves are not changed."""
    text = ""
    for words, name, spec, _ in _parts(sentence):
        for part in (words, format(values[name], spec or "") if name else ""):
            text += " " + part if text and part and _scripts_meet(text[-1], part[0]) else part
    return text


def _scripts_meet(*pair: str) -> bool:
    low, high = sorted(pair)
    return "一" <= high <= "鿿" and ((low.isascii() and low.isalnum()) or "À" <= low <= "ӿ")


@cache
def _parts(sentence: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(sentence))


def listed(items: Iterable[object]) -> str:
    """`a, b and c`."""
    *others, last = map(str, items)
    return t("common.list.last", others=t("common.list.comma").join(others), last=last) if others else last


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentences(*parts: str) -> str:
    """Sentences run together, with a space between them in languages that use one."""
    return t("common.list.sentence_gap").join(part for part in parts if part)


@cache
def catalogue(code: str, area: str) -> dict[str, str]:
    return dict(_flatten(tomllib.loads(assets.read(f"locales/{code}/{area}.toml").decode())))


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def system_language() -> str:
    """For the terminal: that of the locale which Python took from the system."""
    return language_for(locale.setlocale(locale.LC_CTYPE))


def language_for(locale_name: str) -> str:
    """For a name such as `zh_TW.UTF-8`, `zh-Hans-HK` or Windows' `Chinese (Traditional)_Taiwan.950`.

    The variable LANGUAGE overrides it, as in gettext. A script outweighs a region.
    """
    first = (os.environ.get("LANGUAGE") or locale_name).lower().partition(":")[0]
    code, *tags = re.split("[^a-z]+", first)
    if code in ("zh", "chinese"):
        return "zh-Hant" if "hans" not in tags and _TRADITIONAL.intersection(tags) else "zh"
    return code if code in LANGUAGES else "en"


def percentage(chance: float) -> str:
    """Rounds to 0% or 100% only if it is certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
