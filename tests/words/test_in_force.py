"""Cards, the log, the rulebook and the kit speak only of what the rules in force have."""

import re

import pytest

from engine.formats.options import rules_of
from engine.model.cards import CARDS
from game.screens.rulebook import contents
from game.words import card_text, i18n
from game.words.in_force import under
from game.workshop.kit import wording

LOCKS, FIRING = "lock|锁|鎖", r"\bfires?\b|发动|發動"
SITTING_OUT, BONUS = "sitting out|收工", "bonus|加分"


def everything_said(rules):
    sections = [
        section
        for page in ("turns", "actions", "resolution", "scoring")
        for column in contents.chapter_columns(page, rules)
        for section in column
    ]
    said = [*wording.closing(rules), *wording.resolution(rules), wording.action("interrogate", rules)]
    for number in CARDS:
        for kind in card_text.kinds_in_play(number, rules):
            sections.append(contents.effect_section(kind, number, rules))
            said += [card_text.effect(kind, number, rules).short, card_text.printed(kind, number, rules)]
        if rules.has_aid(number):
            told = [
                key for key in (f"aid.{number}", f"aid_fizzled.{number}") if key in i18n.catalogue("en", "narration")
            ]
            said += [under(rules, f"narration.{key}", name="Ada", card="X") for key in told]
    return [*said, *(words for section in sections for words in (section.lead, *section.lines))]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize(
    ("option", "absent"),
    [
        ("no-butler-aid", LOCKS),
        ("no-aids", LOCKS),
        ("no-hidden-effects", FIRING),
        ("no-salaryman-aid", SITTING_OUT),
        ("first-bonus-0", BONUS),
    ],
)
def test_what_is_switched_off_is_not_mentioned(option, absent, language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    pattern = re.compile(f"(?<!c)(?:{absent})", re.IGNORECASE)  # not "clockwise"
    assert any(map(pattern.search, everything_said(rules_of([]))))
    assert [words for words in everything_said(rules_of([option])) if pattern.search(words) or "|" in words] == []


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_name_is_never_read_as_a_condition(language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    assert "<aids|x>" in under(rules_of([]), "narration.aid.6", name="<aids|x>", card="X")
