"""The standard streams, which may be missing (in a windowed build), closed early, or not UTF-8."""

import dataclasses
import errno
import io
import json
import os
import sys
from contextlib import suppress
from typing import Any, BinaryIO, ClassVar, TextIO

from engine.errors import InputError
from game.words import i18n

STDIN = "-"


class ClosedInputError(InputError):
    CAUSES: ClassVar = {"closed": "it is closed"}


class OutputError(Exception):
    """Standard output does not take the result. `cause` is None if there is no such stream at all."""

    def __init__(self, cause: OSError | None) -> None:
        super().__init__(cause)
        self.cause = cause

    @property
    def reader_left(self) -> bool:
        # Windows reports a closed pipe as an invalid argument.
        return self.cause is not None and self.cause.errno in (errno.EPIPE, errno.EINVAL)


def prepare() -> None:
    """Use the system's language if the streams can encode it, and escape any character that they cannot."""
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
    if sys.stdin is None:
        raise ClosedInputError("closed")
    if sys.platform != "win32":
        # Some programs pass a non-blocking pipe, on which a pause would look like the end of the input.
        with suppress(OSError):
            os.set_blocking(sys.stdin.fileno(), True)
    return sys.stdin.buffer


def show(text: str, *, end: str = "\n") -> None:
    """Flushed at once, for a program that waits for each answer."""
    if sys.stdout is None:
        raise OutputError(None)
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        _discard(sys.stdout)
        raise OutputError(error) from error


def show_error(text: str) -> None:
    """On standard error, if that works. The exit status reports the failure either way."""
    if sys.stderr:
        try:
            print(text, file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def show_json(result: Any) -> None:
    """A dataclass, as one line."""
    show(json.dumps(dataclasses.asdict(result)))


def _discard(stream: TextIO) -> None:
    """Python flushes once more at exit, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
