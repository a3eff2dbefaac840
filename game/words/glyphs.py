"""Which font a language is set in, and which characters that font has."""

from functools import cache

import assets
from game.words import i18n

FALLBACK_FONT = "sans"  # has every character that the other fonts have
MISSING = "◇"  # shown for a character that no font has; the usual empty box looks like a bug


def font_for(face: str) -> str:
    """Traditional Chinese draws many characters, and its punctuation, in its own way."""
    return f"{face}-hant" if i18n.language() == "zh-Hant" else face


@cache
def font_with(char: str, font: str) -> str:
    """`font`, or for a character of a name that it lacks, the most similar font that has it."""
    other_script = font.removesuffix("-hant") if font.endswith("-hant") else f"{font}-hant"
    return next((name for name in (font, other_script) if has_glyph(char, name)), FALLBACK_FONT)


def has_glyph(char: str, font: str = FALLBACK_FONT) -> bool:
    return " " <= char <= "~" or char in _characters(font)


@cache
def _characters(font: str) -> str:
    """Listed beside the font, because reading its own table would delay the first frame."""
    return assets.read(f"fonts/{font}.txt").decode()
