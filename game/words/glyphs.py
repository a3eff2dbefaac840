"""Which font a language is set in, and which characters that font has."""

import os
from functools import cache

import assets
from game.words import i18n

FALLBACK_FONT = "sans"  # has every character that the other fonts have
MISSING = "◇"  # shown for a character that no font has; the usual empty box looks like a bug


def font_for(face: str) -> str:
    """Traditional Chinese draws many characters, and its punctuation, in its own way."""
    return f"{face}-hant" if i18n.language() == "zh-Hant" else face


def has_glyph(char: str, font: str = FALLBACK_FONT) -> bool:
    return " " <= char <= "~" or ord(char) in _code_points(font)


@cache
def _code_points(name: str) -> frozenset[int]:
    from fontTools.ttLib import TTFont  # slow to import, and most commands never need it

    with TTFont(os.fsdecode(assets.path(f"fonts/{name}.otf")), lazy=True) as font:
        font.setGlyphOrder([])  # skips reading the glyphs' names, which would delay the first frame
        return frozenset(font.getBestCmap())
