"""A progress bar on standard error, if that is a terminal."""

import shutil
import sys
import time
from unicodedata import east_asian_width

from game.cli import console
from game.words.i18n import t

_WIDTH = 24


class ProgressBar:
    """Uses only carriage returns, since older Windows consoles print escape codes as they are."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._start = time.monotonic()
        self._columns = 0  # of the widest line drawn

    def show(self, done: int) -> None:
        filled = _WIDTH * done // self._total
        line = f"[{'#' * filled:-<{_WIDTH}}] {done}/{self._total}"
        if done:
            minutes, seconds = divmod(round((time.monotonic() - self._start) * (self._total - done) / done), 60)
            line += "  " + t("cli.simulate.time_left", time=f"{minutes}:{seconds:02}")
        self._draw(line)

    def clear(self) -> None:
        if self._columns:
            self._columns += len("^C")  # as the terminal may have echoed
            self._draw("")

    def _draw(self, line: str) -> None:
        if not (sys.stderr and sys.stderr.isatty()):
            return
        # A line that wrapped could not be drawn over.
        room = shutil.get_terminal_size().columns - 1
        while line and display_width(line) > room:
            line = line[:-1]
        self._columns = min(room, max(self._columns, display_width(line)))
        padding = " " * (self._columns - display_width(line))
        console.aside(f"\r{line}{padding}", end="" if line else "\r")


def display_width(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)
