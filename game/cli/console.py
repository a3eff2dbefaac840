"""The standard streams, which may be missing (in a windowed build), closed early, or not UTF-8."""

import dataclasses
import io
import json
import os
import sys
from typing import Any, BinaryIO

from game.words import i18n

STDIN = "-"


def prepare() -> None:
    """Speak the system's language if the streams can carry it, and never fail on a character that they cannot."""
    language = i18n.system_language()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
            try:
                i18n.LANGUAGES[language].encode(stream.encoding)
            except UnicodeEncodeError:
                language = "en"
    i18n.set_language(language)


def stdin() -> BinaryIO:
    return sys.stdin.buffer if sys.stdin else io.BytesIO()


def show(text: str) -> None:
    """Flushed at once, for a program that waits for each answer."""
    print(text, flush=True)


def show_json(result: Any) -> None:
    """A dataclass, as one line."""
    show(json.dumps(dataclasses.asdict(result)))


def discard_output() -> None:
    """Python flushes once more at exit, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
