"""How text is spaced, where it breaks, and which font it is set in."""

import pygame
import pytest

from game.ui import text, theme
from game.words import i18n
from game.workshop.kit import typesetting
from game.workshop.kit.figure import Style


@pytest.fixture(autouse=True)
def fonts():
    text.start()


@pytest.mark.parametrize("size", range(9, 18))
@pytest.mark.parametrize("letter", "rtei")
def test_small_letters_are_spaced_to_a_fraction_of_a_pixel(letter, size):
    exact = text.font("sans", 1000).size(letter * 30)[0] / 30 / 1000 * size
    assert text.render_line(letter * 30, "sans", size, theme.IVORY).width / 30 == pytest.approx(exact, abs=0.22)


@pytest.mark.parametrize(("face", "name", "other"), [("serif-hant", "刘", "serif"), ("serif", "劉", "serif-hant")])
def test_a_name_in_the_other_script_leaves_a_heading_in_its_face(face, name, other):
    def ink(words, font, area=None):
        image = text.render_line(words, font, 40, theme.IVORY)
        image = image.subsurface((area, 0, 40, image.height)) if area is not None else image
        return pygame.mask.from_surface(image).count()

    block = text.fit(f"{name}是死者", face, 40, 11, 900, 60)
    assert ink(block.lines[0], block.face, 0) == ink(name, other) != ink(name, "sans")
    assert ink(block.lines[0], block.face, 80) == ink("死", face)


@pytest.mark.parametrize(
    ("language", "terms"),
    [
        ("zh", ["自杀", "停职警察", "通灵师", "6 点", "暗牌 C", "站错边"]),
        ("zh-Hant", ["自殺", "偵探助手", "兇手", "第 3 輪"]),
    ],
)
def test_no_line_breaks_inside_a_term_on_the_screen_or_on_paper(language, terms, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    sentence = "如果是" + "或者是".join(terms) + "的話就算了。"
    for width in range(100, 400, 7):
        on_screen = text.fit(sentence, "sans", 20, 20, width, 1000).lines
        for lines in (on_screen, typesetting.wrap(sentence, Style("sans", 10), width / 5)):
            assert [term for term in terms if not any(term in line for line in lines)] == []
