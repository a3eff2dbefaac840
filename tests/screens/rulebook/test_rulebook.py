"""The rulebook: its examples are true, its pages can be reached and read, and the printed rules match it."""

import re

import pygame
import pytest

from engine.model import events as e
from game.app import to
from game.screens.rulebook.contents import CARD_PAGES, PAGES
from game.screens.rulebook.examples import EFFECT_EXAMPLES, steps_of
from game.screens.rulebook.scene import RulebookScene
from game.words import i18n
from tests.support.legibility import SCREENS, screen_id, watch
from tools import build_rules

# The event that is each effect's point, what it must say, and how often it must happen.
SHOWS = {
    "hidden.1": (e.Covered, {"old_victim": 6}, 1),
    "hidden.2": (e.LinedUp, {"cause": "butler", "number": 6}, 1),
    "hidden.3": (e.LinedUp, {"cause": "entertainer", "number": 7}, 1),
    "hidden.4": (e.TookPlace, {"old_victim": 7}, 1),
    "hidden.5": (e.PaidOut, {"points": (3, 1, 0)}, 1),
    "hidden.6": (e.Snapped, {"number": 1}, 1),
    "hidden.7": (e.LinedUp, {"cause": "cop"}, 2),
    "hidden.8": (e.Verdict, {"number": 3, "bets": 7}, 1),
    "hidden.9": (e.Mirrored, {"moved": (0, 1, 4)}, 1),
    "aid.1": (e.BetPlaced, {"seat": 0}, 3),
    "aid.2": (e.Locked, {"token": 5}, 1),
    "aid.3": (e.HandsChecked, {"males": (1,)}, 1),
    "aid.4": (e.SatOut, {"points": 2}, 1),
    "aid.5": (e.Scored, {"bet": 2, "counts_as_ten": True, "points": 11}, 1),
    "aid.6": (e.Photographed, {"tokens": (0, 4)}, 1),
    "aid.7": (e.LinedUp, {"cause": "reversed"}, 2),
    "aid.8": (e.DiceRaised, {"seats": (1, 0)}, 1),
    "aid.9": (e.Inspected | e.BetPlaced, {"seat": 0}, 2),
}


def opened(launch, **settings):
    player = launch(**settings)
    player.app.stack.go(to.Rulebook())
    player.tick()
    return player


@pytest.mark.parametrize("name", EFFECT_EXAMPLES)
def test_every_example_shows_its_effect(name):
    kind, number = name.split(".")
    events = [step.event for step in steps_of(name)]
    cause = e.WrongSide if kind == "hidden" else e.AidUsed
    start = next(i for i, event in enumerate(events) if isinstance(event, cause) and event.number == int(number))
    point, values, times = SHOWS[name]
    found = [event for event in events[start:] if isinstance(event, point) and values.items() <= vars(event).items()]
    assert len(found) == times
    assert not any(isinstance(event, e.AidFizzled | e.EffectFizzled) for event in events)


def test_every_page_is_reachable_by_mouse_and_by_keyboard(launch):
    player = opened(launch)
    for page in reversed(PAGES):
        player.click(f"page.{page}")
        assert player.scene.page == page
    for page in (*PAGES[1:], PAGES[0]):
        player.press(pygame.K_PAGEDOWN)
        assert player.scene.page == page
    player.press(pygame.K_PAGEUP)
    assert player.scene.page == PAGES[-1]
    player.press(pygame.K_4)
    player.enter("watch.aid")
    assert player.scene.example == "aid.4"
    player.enter("page.turns")
    assert player.scene.page == "turns"
    player.press(pygame.K_ESCAPE)
    assert not isinstance(player.scene, RulebookScene)


def test_an_example_plays_when_asked_and_nothing_is_drawn_while_idle(launch):
    player = opened(launch)

    def idle():
        player.wait(0.3)
        return not any(player.tick(0.05) for _ in range(100))

    assert idle()
    player.click("page.card.8")
    assert idle() and player.scene.playback.index == 0
    for control in ("watch.aid", "playback.pause"):
        player.click(control)
        assert not player.scene.playback.at_end
        player.wait(15)
        assert player.scene.playback.finished and player.sees("turn to 6") and idle()


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_every_page_is_legible(launch, screen):
    player = opened(launch, **screen)
    found = watch(player)
    for page in PAGES:
        assert player.scene.page == page
        if player.scene.playback:
            player.press(pygame.K_s)
        if page in CARD_PAGES:
            player.scene.watch(f"aid.{CARD_PAGES[page]}")
            player.press(pygame.K_x)
        player.press(pygame.K_PAGEDOWN)
    assert not found


@pytest.mark.parametrize("language", build_rules.FILES)
def test_the_printed_rules_are_current(language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    printed = (build_rules.DOCS / build_rules.FILES[language]).read_text(encoding="utf-8")
    assert printed == build_rules.markdown(), "run: python -m tools.build_rules"
    pictures = [build_rules.DOCS / path for path in re.findall(r"!\[.*?\]\((.*?)\)", printed)]
    assert set(pictures) == set(build_rules.DOCS.glob(f"images/rules/*-{language}.*"))
    current = {build_rules.DOCS / path: text for path, text in build_rules.pictures().items()}
    assert {picture: picture.read_text(encoding="utf-8") for picture in pictures} == current
    assert sum(picture.stat().st_size for picture in pictures) < 750_000


@pytest.mark.parametrize("language", sorted(i18n.LANGUAGES.keys() - {"en"}))
def test_every_language_has_the_same_conditions(language):
    english, other = (i18n.catalogue(code, "rulebook") for code in ("en", language))
    for key in english.keys() & other.keys():
        marks = [[re.findall(r"<!?\w+[>|]", line) for line in words[key].splitlines()] for words in (english, other)]
        assert marks[0] == marks[1], key
