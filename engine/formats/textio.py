"""Typed text in one standard form, and JSON within limits."""

import json
import unicodedata
from itertools import chain
from typing import Final

from engine.errors import NotationError, ReadError, located

MAX_TYPED_LENGTH: Final = 1000
MAX_MEGABYTES: Final = 4
MAX_BYTES: Final = MAX_MEGABYTES << 20
MAX_DEPTH: Final = 32

# NFKC does not change these: a Chinese keyboard's brackets and stops, dashes, and invisible characters in pasted text.
_PUNCTUATION = str.maketrans("【】〔〕「」、。‐–—−", "[][]{},.----", "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad")


def fold(text: str) -> str:
    """Lower case, ordinary width and single spaces, for comparing what was typed. Never show it as a player's name.

    >>> fold(" Ｂｅｔ　１  ６ ")
    'bet 1 6'
    """
    if len(text) > MAX_TYPED_LENGTH:  # NFKC takes quadratic time on a long run of accents
        raise NotationError("long_text", limit=MAX_TYPED_LENGTH)
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PUNCTUATION).lower().split())


def check_size(data: bytes | str) -> None:
    if len(data) > MAX_BYTES:
        raise ReadError("too_large", limit=MAX_MEGABYTES)


def parse_json(data: bytes | str) -> object:
    """Raises `ReadError`, which never quotes the text, since that may hold a hidden card.

    >>> parse_json('{"name": "½"}'.encode("utf-16"))
    {'name': '½'}
    """
    check_size(data)
    if not data.strip():
        raise ReadError("empty")
    try:
        value: object = json.loads(data)
    except UnicodeDecodeError:
        raise ReadError("encoding") from None
    except json.JSONDecodeError as error:
        with located(line=error.lineno):
            raise ReadError("not_json", column=error.colno) from None
    except ValueError:  # Python's own limit on the digits of an integer
        raise ReadError("long_number") from None
    except RecursionError:
        raise ReadError("too_deep", limit=MAX_DEPTH) from None
    _check_depth(value)
    return value


def _check_depth(value: object) -> None:
    """Unknown keys are written back later, and nesting that Python can only just read would overflow the stack then."""
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_DEPTH):
        children = (parent.values() if isinstance(parent, dict) else parent for parent in level)
        level = [child for child in chain.from_iterable(children) if isinstance(child, (dict, list))]
    if level:
        raise ReadError("too_deep", limit=MAX_DEPTH)
