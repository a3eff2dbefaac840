"""The log is true for whoever reads it."""

import re

import pytest

from engine.formats.options import HOUSE_RULES, LOCK_STOPS_BETS, MEDIUM_OWN_DIE, NO_AID_OF
from engine.model import events as e
from engine.model.cards import CARDS, SEATS
from game.words import i18n
from game.words.narration import narrate
from tests.support.engine import BLUE, RED, YELLOW, dealt

NAMES = ("Ada", "Bo", "Cy")
SECOND_PERSON = {"en": r"(?i)\byou", "zh": "你|您", "zh-Hant": "你|您"}


@pytest.fixture(params=i18n.LANGUAGES)
def language(request, monkeypatch):
    monkeypatch.setattr(i18n, "_language", request.param)
    return request.param


def told(match, kind, viewer):
    [index] = [index for index, moment in enumerate(match.history) if isinstance(moment.event, kind)]
    return narrate(match.step(index, viewer), NAMES)


def aid_used(number, options=()):
    a, b, *row = sorted(set(CARDS) - {number})
    return dealt("({}) ({}) ({}) [{}] ({}) ({})".format(*row), f"{number} {a} {b}", "aid", options=options)


def test_no_sentence_of_the_log_addresses_its_reader(language):
    sentences = i18n.catalogue(language, "narration")
    assert [key for key, words in sentences.items() if re.search(SECOND_PERSON[language], words)] == []


@pytest.mark.parametrize("options", [(), HOUSE_RULES, NO_AID_OF.values()], ids=["standard", "house", "off"])
def test_an_aid_is_told_of_its_user_and_not_of_the_reader(language, options):
    for number in CARDS:
        match = aid_used(number, options)
        [words] = {told(match, e.AidUsed, viewer) for viewer in (*SEATS, None)}
        assert "Ada" in words
        assert not re.search(SECOND_PERSON[language], words)


@pytest.mark.parametrize(("number", "option"), [(2, LOCK_STOPS_BETS), (8, MEDIUM_OWN_DIE), *NO_AID_OF.items()])
def test_an_aid_is_told_as_the_house_rules_have_it(language, number, option):
    assert told(aid_used(number, [option]), e.AidUsed, RED) != told(aid_used(number), e.AidUsed, RED)


def test_a_male_hand_is_named_only_to_those_who_have_seen_it(language):
    match = dealt("(1) (6) (9) [5] (4) (8)", "3 7 2", "aid")
    cop, butler = i18n.t("cards.name.7"), i18n.t("cards.name.2")
    for viewer, seen in ((RED, [cop, butler]), (YELLOW, [cop]), (BLUE, [butler]), (None, [])):
        words = told(match, e.HandsChecked, viewer)
        assert all(name in words for name in NAMES)
        assert [card for card in (cop, butler) if card in words] == seen
