"""Telling the player that the game cannot go on, even where there is no terminal."""

import os
import platform
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from engine.errors import printable
from engine.processes import trace_of
from game import __version__
from game.storage.disk import write_atomically
from game.words import i18n
from game.words.i18n import t


def report(error: BaseException, folder: Path, *, saved: bool) -> None:
    log = _write_log(_describe(error), folder)
    keys = [f"app.crash.{key}" for key in ("what", "saved" if saved else "not_saved", "log" if log else "no_log")]
    # A folder's name may be in bytes that the locale could not read.
    path = printable(str(log).encode(errors="surrogateescape").decode(errors="replace"))
    tell(*keys, path=path)
    # The box belongs to the system, so it works when the game's own drawing is what failed.
    with suppress(Exception):
        import pygame

        pygame.display.message_box(t("common.title"), _words(keys, path), message_type="error")


def tell(*keys: str, path: str = "") -> None:
    """On standard error if there is one, and in English if it cannot carry the player's language."""
    if sys.stderr is None:
        return
    language = i18n.language()
    try:
        i18n.LANGUAGES[language].encode(sys.stderr.encoding or "ascii")
    except UnicodeEncodeError:
        i18n.set_language("en")
    with suppress(OSError, ValueError):
        print(_words(keys, path), file=sys.stderr, flush=True)
    i18n.set_language(language)


def _words(keys: Iterable[str], path: str) -> str:
    return "\n".join(t(key, path=path) for key in keys)


def _describe(error: BaseException) -> str:
    versions = f"Detective Game {__version__}, Python {platform.python_version()}, {platform.platform()}"
    return f"{versions}\n\n{trace_of(error)}"


def _write_log(text: str, folder: Path) -> Path | None:
    name = f"detective-game-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.log"
    # The game's own folder may be the very thing that is wrong.
    for place in (folder / "logs", None):
        with suppress(OSError):
            path = (place or Path(tempfile.gettempdir())).absolute() / name
            write_atomically(path, text.encode(errors="backslashreplace"))
            return path
    return None
