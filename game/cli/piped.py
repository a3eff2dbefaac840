"""Reading what is piped to a command."""

from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

from engine.errors import ReadError, located, reading
from engine.formats.textio import MAX_BYTES, check_size


def read_bytes(stream: BinaryIO) -> bytes:
    """Stops one byte past the size limit, which is enough for `Record.parse` to refuse the input."""
    with reading():
        return stream.read(MAX_BYTES + 1)


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Lines as they arrive, so that a pipe may be of any length and may wait for each answer."""
    with reading():
        for number, line in enumerate(iter(partial(stream.readline, MAX_BYTES + 1), b""), 1):
            check_size(line)
            try:
                yield line.decode("utf-8-sig").strip()
            except UnicodeDecodeError:
                with located(line=number):
                    raise ReadError("encoding") from None
