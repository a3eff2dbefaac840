"""Which font a language is set in, and which characters it has. The renderer cannot say, so this reads its table."""

import struct
from bisect import bisect_right
from functools import cache

import assets
from game.words import i18n

WIDEST = "sans"  # has every character that the others have
MISSING = "◇"  # stands for any character that it lacks, and does not look like a fault


def font_for(face: str) -> str:
    """Traditional Chinese draws many characters, and its punctuation, in its own way."""
    return f"{face}-hant" if i18n.language() == "zh-Hant" else face


def has_glyph(char: str, font: str = WIDEST) -> bool:
    return " " <= char <= "~" or bisect_right(_edges(font), ord(char)) % 2 == 1


@cache
def _edges(name: str) -> list[int]:
    """Where each run of characters starts and stops, from the OpenType `cmap` subtable of format 12."""
    with open(assets.path(f"fonts/{name}.otf"), "rb") as font:  # noqa: PTH123
        (count,) = struct.unpack(">4xH6x", font.read(12))
        tables = {tag: (start, size) for tag, start, size in struct.iter_unpack(">4s4xII", font.read(16 * count))}
        start, size = tables[b"cmap"]
        font.seek(start)
        cmap = font.read(size)
    (count,) = struct.unpack_from(">2xH", cmap)
    start = next(at for (at,) in struct.iter_unpack(">4xI", cmap[4:][: 8 * count]) if cmap[at : at + 2] == b"\0\x0c")
    (count,) = struct.unpack_from(">12xI", cmap, start)
    runs = struct.iter_unpack(">II4x", cmap[start + 16 :][: 12 * count])
    return [edge for first, last in runs for edge in (first, last + 1)]
