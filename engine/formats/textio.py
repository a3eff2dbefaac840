"""The one reader for text as people save or type it: any usual encoding, any letter case, a Chinese keyboard."""

import json
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, Final

from engine.errors import NewerFormatError, ReadError, RecordError, located
from engine.formats.charsets import UTF16_MARKS, encoding_of
from engine.formats.files import open_file, patiently, reading

MAX_MEGABYTES: Final = 4
MAX_BYTES: Final = MAX_MEGABYTES << 20
MAX_DEPTH: Final = 32
MAX_DIGITS: Final = 100
_LARGEST_INDENTED: Final = 50_000


class _PlainForms(dict[int, int | str | None]):
    """A table for `str.translate` that fills itself with NFKC, a character at a time.

    On a whole text NFKC can take minutes: it sorts runs of accents slowly, and spells out some signs in 18 letters.
    """

    def __missing__(self, code: int) -> str:
        plain = unicodedata.normalize("NFKC", chr(code))
        plain = plain.translate(_MARKS) if len(plain) == 1 or plain.isascii() else chr(code)
        if code <= 0xFFFF:  # which keeps the table small
            self[code] = plain
        return plain


# What NFKC leaves alone: Chinese marks, dashes, and invisible characters that come with pasted text.
_MARKS = str.maketrans("【】〔〕「」、。‐–—−", "[][]{},.----", "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad")
_PLAIN = _PlainForms()

_QUOTE = '["“”＂]'
_THEN_STRUCTURE = r"(?=[\s\u200b]*+(?:[,:\]}，：、］｝】〕」]|\Z))"
# A string ends only at a quote that structure follows, so that quotes and commas inside a name survive.
# Compiled on first use, since the game's own files need no repair.
_PIECES = rf"""(?x)
      (?P<string>"(?:[^"\\\n]|\\.)*+"){_THEN_STRUCTURE}
    | {_QUOTE}(?P<typed>(?:[^"\\\n]|\\.)*?){_QUOTE}{_THEN_STRUCTURE}
    | (?P<broken>{_QUOTE}[\s\S]*)
    | (?P<structure>[^"“”＂]+)
    """
_TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")
_ODD_SPACE = re.compile(r"[^\S\n]")


def fold(text: str) -> str:
    """A keyword or notation in its plain form. Never use it on a player's own text.

    >>> fold(" Ｂｅｔ　１  ６ ")
    'bet 1 6'
    """
    return " ".join(_plain(text).split())


def fold_values(value: object) -> object:
    """`fold` for a JSON value that is a keyword or a number, or a list of them.

    >>> fold_values([" Ｍaster", None, "７０"])
    ['master', None, '70']
    """
    if isinstance(value, list | tuple):
        return [fold_values(item) for item in value]
    return fold(value) if isinstance(value, str) else value


def read_json(path: str | os.PathLike[str], *, pipes: bool = False) -> object:
    """The value in a JSON file. Raises `ReadError`, whose code is `no_file` if the file is simply absent."""
    with located(source=os.fspath(path)):
        return parse_json(read_file(Path(path), pipes=pipes))


def read_file(path: Path, *, pipes: bool = False) -> bytes:
    """Never waits for a pipe or a device, unless `pipes` says that the user named it on purpose."""

    def read() -> bytes:
        with open_file(path, pipes=pipes) as stream:
            return stream.read(MAX_BYTES + 1)

    with reading():
        data = patiently(read, path)
    _check_size(data)
    return data


def read_bytes(stream: BinaryIO) -> bytes:
    """All of a stream; one that is over the limit is refused without reading on."""
    with reading():
        data = stream.read(MAX_BYTES + 1)
    _check_size(data)
    return data


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Lines as they arrive, so that a pipe may be of any length and may wait for each answer."""
    with reading():
        while line := stream.readline(MAX_BYTES + 1):
            if line in (b"\n", b"\r\n"):  # millions of them fit in a small file
                yield ""
                continue
            # In UTF-16 a line does not end at the byte 10, so it has to be decoded whole.
            if b"\0" in line or line.startswith(UTF16_MARKS):
                line += read_bytes(stream)
            yield from decode(line).removesuffix("\n").split("\n")


def decode(data: bytes | str) -> str:
    """Text without a byte-order mark, with `\\n` for every kind of line end."""
    _check_size(data)
    try:
        # What is in no known encoding is not ASCII either.
        text = data if isinstance(data, str) else data.decode(encoding_of(data) or "ascii")
    except UnicodeDecodeError:
        raise ReadError("encoding") from None
    # DOS tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def parse_json(data: bytes | str) -> object:
    """JSON whose structure may be typed loosely. The text inside its strings is never altered.

    >>> parse_json("｛“name”：“Ｍei，２”，“sound”：True，｝")
    {'name': 'Ｍei，２', 'sound': True}
    """
    text = decode(data)
    if not text.strip():
        raise ReadError("empty")
    try:
        return _load(text)
    except json.JSONDecodeError:
        text = re.sub(_PIECES, _repair, text).rstrip()
    try:
        return _load(text)
    except json.JSONDecodeError as error:
        rest = text[error.pos :]
        if not rest or error.msg.startswith("Unterminated"):
            raise ReadError("cut_short") from None
        with located(line=error.lineno):
            raise ReadError("not_json", near=rest.partition("\n")[0][:30] or text[: error.pos][-30:]) from None


def write_json(value: object, *, indent: int, default: Callable[[object], object] | None = None) -> str:
    """JSON that, saved as UTF-8, reads back exactly."""

    def dump(*, escaped: bool, **layout: Any) -> bytes:
        # A lone surrogate cannot be written as UTF-8, but its escape is valid JSON.
        return json.dumps(value, ensure_ascii=escaped, default=default, **layout).encode(errors="backslashreplace")

    data = dump(escaped=False, separators=(",", ":"))
    escaped = encoding_of(data) != "utf-8"  # a name such as ½ƽ would be taken for Chinese
    # Indenting is slow, and could take a large file over the limit.
    if len(data) < _LARGEST_INDENTED:
        data = dump(escaped=escaped, indent=indent)
    elif escaped:
        data = dump(escaped=True, separators=(",", ":"))
    return data.decode() + "\n"


def check_format(value: object, known: int) -> int:
    """The number under a file's `format` key. Raises `NewerFormatError` if it is above `known`."""
    text = fold(str(value)).removesuffix(".0")
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise RecordError("bad_value", key="format", value=json.dumps(value, ensure_ascii=False, default=str))
    if int(text) > known:
        raise NewerFormatError("newer_format", found=int(text), known=known)
    return int(text)


def _plain(text: str) -> str:
    return text.translate(_PLAIN).lower()


def _check_size(data: bytes | str) -> None:
    if len(data) > MAX_BYTES:
        raise ReadError("too_large", limit=MAX_MEGABYTES)


def _repair(piece: re.Match[str]) -> str:
    """Line ends are kept, so that a fault is still reported on the right line."""
    if piece.lastgroup == "typed":
        return f'"{piece["typed"]}"'
    if piece.lastgroup == "structure":
        return _TRAILING_COMMA.sub(" ", _ODD_SPACE.sub(" ", _plain(piece[0])))
    return piece[0]


def _load(text: str) -> object:
    try:
        value: object = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except RecursionError:
        raise ReadError("too_deep", limit=MAX_DEPTH) from None
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_DEPTH):
        children = (parent.values() if isinstance(parent, dict) else parent for parent in level)
        level = [child for child in chain.from_iterable(children) if isinstance(child, (dict, list))]
    if level:
        raise ReadError("too_deep", limit=MAX_DEPTH)
    return value


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Keeping only the last of two equal keys, as `json` does, would drop data in silence."""
    result: dict[str, object] = {}
    for key, value in pairs:
        if key in result:
            raise ReadError("repeated_key", key=key)
        result[key] = value
    return result


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise ReadError("long_number", limit=MAX_DIGITS)
    return int(digits)
