"""Any name can be shown."""

from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

import assets
from game.words.glyphs import has_glyph
from game.words.names import legible, name_fits, shown_names


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Ada 👨‍👩‍👧‍👦🇨🇳", "Ada ◇◇"),
        ("😀", "Red"),
        ("שלום", "Red"),
        ("Bo \u202eשל", "Bo ◇◇"),
        ("\u200b\u200d\ufeff\u3164", "Red"),
        (" a\r\n\tb\0\x1b\ud800 ", "a b"),
        ("Zoe\u0308\u0301\u0489", "Zoë"),
        ("{0} %s {name", "{0} %s {name"),
        ("Wolfgang Amadeus", "Wolfgang Amadeus"),
        ("Wolfgang Amadeus Mozart", "Wolfgang Amadeu…"),
        ("欧阳喆堃珺司马懿" * 20, "欧阳喆堃珺司马…"),
    ],
)
def test_how_a_name_is_shown(typed, shown):
    assert shown_names((typed, "", ""))[0] == shown


@pytest.mark.parametrize(
    "typed",
    [("A", "A\u200b", "A (Red)"), ("A😀", "A🐱", ""), ("x" * 30, "x" * 31, ""), ("Blue", "Blue", "")],
)
def test_names_that_look_alike_are_told_apart(typed):
    assert len(set(shown_names(typed))) == 3


@settings(deadline=None)
@given(st.text(st.characters(exclude_categories=()), max_size=200))
def test_any_name_comes_out_short_and_drawable(typed):
    assert name_fits(legible(typed))
    assert all(map(has_glyph, legible(typed)))


def test_the_font_is_read_rightly():
    present = set(TTFont(BytesIO(assets.read("fonts/sans.otf"))).getBestCmap())
    assert {code for code in range(0x30000) if has_glyph(chr(code))} == present
