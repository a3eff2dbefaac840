"""Opened from a match, the rulebook has that match's rules."""

import re

import pygame
import pytest

from engine.formats.options import HOUSE_RULES, rules_of
from engine.model.cards import CARDS
from engine.model.rule_set import STANDARD
from game.screens.rulebook import contents
from game.screens.rulebook.contents import CHAPTERS, OVERVIEW_STEPS, PAGES
from game.screens.rulebook.examples import EFFECT_EXAMPLES, rules_for, steps_of
from game.words import i18n
from game.workshop.kit import wording
from tests.support.engine import dealt

ODD = ["target-27", "bet-cap-6", "rounds-5", "first-bonus-0", "no-cop-hidden", "no-butler-aid", *HOUSE_RULES]


def every_line(rules):
    sections = [section for page in CHAPTERS for column in contents.chapter_columns(page, rules) for section in column]
    sections += [contents.effect_section(kind, number, rules) for kind in contents.KINDS for number in CARDS]
    lines = [line for section in sections for line in (section.lead, *section.lines)]
    return lines + [contents.overview(step, rules) for step in OVERVIEW_STEPS]


def test_f1_in_a_match_shows_its_rules_and_on_the_title_the_standard_ones(launch):
    player = launch()
    player.load(dealt("(1) (2) (3) (4) [8] (6)", "9 5 7", options=ODD))
    player.press(pygame.K_F1)
    assert player.sees("reaches 27 points") and player.sees("This match:")
    for page in PAGES:
        player.click(f"page.{page}")
        assert not player.sees("19")
    player.click("page.card.7")
    assert player.sees("switched off") and "watch.hidden" not in player.controls and "watch.aid" in player.controls
    player = launch()
    player.press(pygame.K_F1)
    assert player.sees("reaches 19 points") and not player.sees("This match:")


def test_no_standard_number_or_reading_is_left_under_other_rules():
    text = "\n".join(every_line(rules_of(ODD)))
    assert not re.search(
        r"19|round 3|3 rounds|10 pips|total 10|past 10|scores \d more|bonus|own die on him|[<>{]", text
    )
    assert "Locks" not in [
        section.title for column in contents.chapter_columns("actions", rules_of(ODD)) for section in column
    ]
    locks = "\n".join(every_line(rules_of(["lock-stops-bets"])))
    assert "Only the Butler's holder may add" in locks and "anyone may still bet" not in locks


@pytest.mark.parametrize("options", [ODD, ["rounds-1", "bet-cap-18", "first-bonus-3"]])
def test_every_example_plays_under_any_rules(options):
    for name in ("actions", "resolution", "scoring", *EFFECT_EXAMPLES):
        assert len(steps_of(name, rules_for(name, rules_of(options)))) > 1


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_players_pages_have_no_daggers_or_section_numbers(language):
    sentences = [*i18n.catalogue(language, "rulebook").values(), *i18n.catalogue(language, "kit").values()]
    assert [words for words in sentences if re.search(r"[†§]|\d\.\d\.\d", words)] == []


def test_the_rulebook_and_the_kit_say_who_opens_the_next_case():
    for rules in (STANDARD, rules_of(["starter-travels"])):
        book = " ".join(line for (section,) in contents.chapter_columns("turns", rules) for line in section.lines)
        for text in (book, " ".join(wording.setup(rules))):
            assert ("its holder opens the next case" in text) == rules.starter_travels
            assert bool(re.search("from case to case|who begins this case", text)) != rules.starter_travels
