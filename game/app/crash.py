"""Telling the player that the game cannot go on, even where there is no terminal."""

import logging
import os
import platform
import sys
import traceback
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from engine.errors import printable
from game import __version__
from game.words import i18n
from game.words.i18n import t


class _WithoutMessages(logging.Formatter):
    """Gives each error's frames and type. Its message is left out, since that could name a hidden card."""

    def formatException(self, ei: Any) -> str:
        chain: list[BaseException] = []
        error = ei[1]
        while error and error not in chain:
            chain.insert(0, error)
            error = error.__cause__ or error.__context__
        lines = []
        for error in chain:
            lines += [*traceback.format_tb(error.__traceback__), *getattr(error, "worker_frames", ())]
            lines.append(f"{type(error).__module__}.{type(error).__qualname__}\n\n")
        return "".join(lines)


def report(error: BaseException, folder: Path, *, saved: bool) -> None:
    log = _write_log(error, folder / "logs")
    keys = [f"app.crash.{key}" for key in ("what", "saved" if saved else "not_saved", "log" if log else "no_log")]
    # A folder's name may hold bytes that the locale cannot decode.
    path = printable(str(log).encode(errors="surrogateescape").decode(errors="replace"))
    tell(*keys, path=path)
    # The system draws this box, so it works when the game's own drawing is what failed.
    with suppress(Exception):
        import pygame

        pygame.display.message_box(t("common.title"), _sentences(keys, path), message_type="error")


def tell(*keys: str, path: str = "") -> None:
    """Prints on standard error if there is one, in English if its encoding lacks the player's language."""
    if sys.stderr is None:
        return
    language = i18n.language()
    try:
        i18n.LANGUAGES[language].encode(sys.stderr.encoding or "ascii")
    except UnicodeEncodeError:
        i18n.set_language("en")
    with suppress(OSError, ValueError):
        print(_sentences(keys, path), file=sys.stderr, flush=True)
    i18n.set_language(language)


def _sentences(keys: Iterable[str], path: str) -> str:
    return "\n".join(t(key, path=path) for key in keys)


def _write_log(error: BaseException, folder: Path) -> Path | None:
    """Returns the file, or None if it could not be written."""
    path = folder.absolute() / f"detective-game-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.log"
    versions = f"Detective Game {__version__}, Python {platform.python_version()}, {platform.platform()}"
    logging.raiseExceptions = False  # or a full disk would have `logging` print the error, message and all
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with closing(logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")) as handler:
            handler.setFormatter(_WithoutMessages())
            handler.handle(logging.makeLogRecord({"msg": versions, "exc_info": (type(error), error, None)}))
    except OSError:
        return None
    return path
