"""The one reader for text as people save or type it: any usual encoding, any letter case, a Chinese keyboard."""

import codecs
import json
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, Final

from engine.errors import NewerFormatError, ReadError, RecordError, located

MAX_MEGABYTES: Final = 4
MAX_BYTES: Final = MAX_MEGABYTES << 20
MAX_DEPTH: Final = 32
MAX_DIGITS: Final = 100

# UTF-32 comes first because its little-endian mark begins like UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
# What NFKC leaves alone: Chinese marks, dashes, and invisible characters that come with pasted text.
_PLAIN = str.maketrans("【】〔〕「」、。‐–—−", "[][]{},.----", "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad")

_QUOTE = '["“”＂]'
_THEN_STRUCTURE = r"(?=[\s\u200b]*+(?:[,:\]}，：、］｝】〕」]|\Z))"
# A string ends only at a quote that structure follows, so that quotes and commas inside a name survive.
_PIECES = re.compile(
    rf"""
      (?P<string>"(?:[^"\\\n]|\\.)*+"){_THEN_STRUCTURE}
    | {_QUOTE}(?P<typed>(?:[^"\\\n]|\\.)*?){_QUOTE}{_THEN_STRUCTURE}
    | (?P<broken>{_QUOTE}[\s\S]*)
    | (?P<structure>[^"“”＂]+)
    """,
    re.VERBOSE,
)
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


def read_json(path: str | os.PathLike[str]) -> object:
    """The value in a JSON file. Raises `ReadError`, whose code is `no_file` if the file is simply absent."""
    with located(source=os.fspath(path)):
        return parse_json(read_file(Path(path)))


def read_bytes(stream: BinaryIO) -> bytes:
    """All of a stream; one that is over the limit is refused without reading on."""
    data = stream.read(MAX_BYTES + 1)
    _check_size(data)
    return data


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Lines as they arrive, so that a pipe may be of any length and may wait for each answer."""
    while line := stream.readline(MAX_BYTES + 1):
        # In UTF-16 a line does not end at the byte 10, so it has to be decoded whole.
        if b"\0" in line or line.startswith(_MARKS[-1][0]):
            line += read_bytes(stream)
        yield from decode(line).removesuffix("\n").split("\n")


def decode(data: bytes | str) -> str:
    """Text without a byte-order mark, with `\\n` for every kind of line end."""
    _check_size(data)
    try:
        text = data if isinstance(data, str) else data.decode(_encoding_of(data))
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
        text = _PIECES.sub(_repair, text).rstrip()
    try:
        return _load(text)
    except json.JSONDecodeError as error:
        rest = text[error.pos :]
        if not rest or error.msg.startswith("Unterminated"):
            raise ReadError("cut_short") from None
        with located(line=error.lineno):
            raise ReadError("not_json", near=rest.partition("\n")[0][:30] or text[: error.pos][-30:]) from None


def write_json(value: object, *, indent: int, default: Callable[[object], object] | None = None) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=indent, default=default)
    # A lone surrogate cannot be written as UTF-8, but its escape is valid JSON.
    return text.encode(errors="backslashreplace").decode() + "\n"


def check_format(value: object, known: int) -> int:
    """The number under a file's `format` key. Raises `NewerFormatError` if it is above `known`."""
    text = fold(str(value)).removesuffix(".0")
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise RecordError("bad_value", key="format", value=json.dumps(value, ensure_ascii=False, default=str))
    if int(text) > known:
        raise NewerFormatError("newer_format", found=int(text), known=known)
    return int(text)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).lower()


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_bytes(stream)
    except (FileNotFoundError, NotADirectoryError):
        raise ReadError("no_file") from None
    except (IsADirectoryError, PermissionError):
        # Windows reports a folder as a lack of permission. Unlike `Path.is_dir`, this test never raises.
        raise ReadError("folder" if os.path.isdir(path) else "no_permission") from None  # noqa: PTH112
    except OSError as error:
        raise ReadError("unreadable", cause=error.strerror or type(error).__name__) from None
    except UnicodeEncodeError:  # a name that the system's locale cannot spell
        raise ReadError("no_file") from None


def _check_size(data: bytes | str) -> None:
    if len(data) > MAX_BYTES:
        raise ReadError("too_large", limit=MAX_MEGABYTES)


def _encoding_of(data: bytes) -> str:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    # UTF-16 without a mark: every ASCII character has a zero byte, always on the same side.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > 2 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # "ANSI" on a Chinese Windows. Only its common core is accepted: the rest would also match Western accents.
        data.decode("gb2312")
        return "gb18030"
    return "utf-8"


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
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in _children(parent)]
    if any(isinstance(item, dict | list) for item in level):
        raise ReadError("too_deep", limit=MAX_DEPTH)
    return value


def _children(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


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
