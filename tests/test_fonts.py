import tomllib
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path

import pygame
import pytest
from fontTools.ttLib import TTFont

import assets
from game.words import i18n
from game.words.glyphs import FALLBACK_FONT, font_for

LOCALES = Path(assets.__file__).parent / "locales"
every_font = pytest.mark.parametrize("font", ["sans", "serif", "sans-hant", "serif-hant"])


@cache
def characters(font: str) -> set[str]:
    return set(map(chr, TTFont(BytesIO(assets.read(f"fonts/{font}.otf"))).getBestCmap()))


def load(font: str) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(BytesIO(assets.read(f"fonts/{font}.otf")), 100)


def texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts(item)


@pytest.mark.parametrize("face", ["sans", "serif"])
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_translation_can_be_drawn(language: str, face: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(i18n, "_language", language)
    font, paths = font_for(face), list((LOCALES / language).glob("*.toml"))
    assert paths
    for path in paths:
        used = set("".join(texts(tomllib.loads(path.read_text(encoding="utf-8")))))
        assert used - {"\n"} - characters(font) == set(), f"{path}; run: python -m tools.build_fonts"


@every_font
def test_the_list_beside_a_font_has_exactly_its_characters(font: str) -> None:
    assert set(assets.read(f"fonts/{font}.txt").decode()) == characters(font)


@every_font
def test_the_fallback_font_has_every_character_of_the_others(font: str) -> None:
    assert characters(font) <= characters(FALLBACK_FONT)


@pytest.mark.parametrize("face", ["sans", "serif"])
def test_the_traditional_full_stop_is_centred(face: str) -> None:
    corner, centred = (load(font).render("。", True, "white").get_bounding_rect() for font in (face, f"{face}-hant"))
    assert corner.centerx < 30 and abs(centred.centerx - 50) < 3


@every_font
def test_symbols_can_be_drawn(font: str) -> None:
    assert set("×÷−†←→↑↓≈±‘’“”·–—…，。、：；！？（）《》「」") - characters(font) == set()


@pytest.mark.parametrize(
    "names",
    [
        "喆堃珺玥昇犇淼旻祎翀婳甯镕䶮",
        "張劉陳龍鄭謝蕭",
        "さくら サトー 辻 山﨑",
        "Zoë Łukasz Dvořák Şükrü Ștefan Győző Nguyễn Thị Đặng",
        "Αλέξανδρος Фёдор Їжак Ђорђе",
    ],
    ids=["rare", "traditional", "japanese", "latin", "greek and cyrillic"],
)
def test_names_can_be_drawn(names: str) -> None:
    assert set(names) - characters("sans") == set()


@every_font
def test_english_punctuation_leaves_no_holes(font: str) -> None:
    size = load(font).size
    assert [mark for mark in "‘’“”·–×" if size(mark)[0] > 65] == []


@every_font
def test_a_missing_character_is_visible(font: str) -> None:
    assert load(font).render("한", True, "white").get_bounding_rect().width > 0
