"""Reading the records that a command was given."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from engine import Record
from engine.errors import located, printable
from game.cli import console
from game.cli.piped import read_bytes
from game.words.i18n import t

T = TypeVar("T")


def for_each(paths: Sequence[str], work: Callable[[Record], T], *, headings: bool) -> Iterator[T]:
    """An error in reading or in `work` names its file. With several files, `headings` prints each one's name."""
    for index, path in enumerate(paths):
        piped = path == console.STDIN
        source = t("cli.stdin") if piped else path
        with located(source=source):
            result = work(Record.parse(read_bytes(console.stdin())) if piped else Record.read(path))
        if headings and len(paths) > 1:
            console.show(("\n" if index else "") + f"== {printable(source)} ==")
        yield result
