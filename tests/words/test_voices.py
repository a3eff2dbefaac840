"""Each of the nine has lines for the resolution, short enough to read before they go."""

import re

import pytest

from game.words import i18n

every_language = pytest.mark.parametrize("language", i18n.LANGUAGES)


def lines(language, kind=""):
    catalogue = i18n.catalogue(language, "voices")
    return {key: line for key, line in catalogue.items() if key.startswith(kind) and key != "quoted"}


@every_language
@pytest.mark.parametrize(("kind", "count"), [("fires", 3), ("confesses", 4)])
def test_every_card_has_its_own_lines(language, kind, count):
    spoken = lines(language, kind)
    assert set(spoken) == {f"{kind}.{card}.{take}" for card in range(1, 10) for take in range(1, count + 1)}
    assert len(set(spoken.values())) == len(spoken)


@pytest.mark.parametrize(("kind", "words", "characters"), [("fires", 9, 16), ("confesses", 16, 28)])
def test_lines_are_short(kind, words, characters):
    assert [line for line in lines("en", kind).values() if len(line.split()) > words] == []
    assert [line for line in lines("zh", kind).values() if len(line) > characters] == []


@every_language
def test_lines_have_no_quotation_marks_or_placeholders(language):
    assert [line for line in lines(language).values() if re.search(r'["“”「」{}]', line)] == []


@every_language
def test_no_confession_gives_the_victim_a_sex(language):
    pronoun = re.compile(r"\b(he|him|his|she|her|hers)\b|[他她]", re.IGNORECASE)
    assert [line for line in lines(language, "confesses").values() if pronoun.search(line)] == []
