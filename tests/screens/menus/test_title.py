"""The title has few entries, and the one that is gold says what to do next."""

import json
import re
import shutil
import tomllib
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest

from game import __version__
from game.app import to
from game.screens.menus.title import TitleScene
from game.storage.profile import CHAPTERS, Bookmark, DailyResult, Profile
from game.words.i18n import LANGUAGES, t
from tests.support.legibility import SCREENS, screen_id, watch
from tests.support.saves import version

SAMPLES = Path(__file__).parents[2] / "samples"
CORNER = {"language", "keys", "settings", "quit"}
TODAY = date(2027, 1, 5)
SOLVED = DailyResult(True, True, 1)
VETERAN = Profile(finished=frozenset(CHAPTERS))
ON_A_RUN = VETERAN.changed(dailies={TODAY - timedelta(days): SOLVED for days in (1, 2, 3)})
NOTHING_DUE = VETERAN.with_daily(TODAY, DailyResult(False, False, 1))


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    monkeypatch.setattr("game.screens.menus.title.date", type("Calendar", (), {"today": lambda: TODAY}))


def give(player, profile):
    player.app.progress.update(lambda _: profile)
    player.press(pygame.K_LSHIFT)


def leave_a_match(player):
    player.app.store.save(player.app.store.new_path(), version(0))
    player.click("more", "close")


def entries(player):
    return [id for id in player.controls if id not in CORNER]


def gold(player):
    """By the colour on screen, at the end of each control."""
    ends = {id: player.canvas.rect(control.box).move(-8, 0).midright for id, control in player.controls.items()}
    return [id for id, end in ends.items() if player.surface.get_at(end).r > 200]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_launch_is_the_title_in_at_most_25_words(launch, language):
    player = launch(language=language)
    assert isinstance(player.scene, TitleScene)
    assert entries(player) == ["new", "campaign", "puzzles", "more"]
    text = " ".join(player.texts)
    characters = len(re.findall("[一-鿿]", text))  # two to a word
    assert len(re.findall("[A-Za-z0-9]+", text)) + characters / 2 <= 25


@pytest.mark.parametrize(
    ("profile", "entry", "words"),
    [
        (Profile(), "new", "Start here"),
        (Profile().with_counted("a match"), "new", "Bring friends"),
        (Profile().with_bookmark(CHAPTERS[0], Bookmark("match")), "campaign", "Chapter 1: {0}"),
        (Profile(finished=frozenset(CHAPTERS[:2] + CHAPTERS[3:])), "campaign", "Chapter 3: {2}"),
        (VETERAN, "puzzles", "Today's puzzle is waiting"),
        (VETERAN.with_daily(TODAY, DailyResult(True, None, 1)), "puzzles", "Today's puzzle is waiting"),
        (ON_A_RUN, "puzzles", "3 days running"),
        (NOTHING_DUE, "new", "Bring friends"),
    ],
)
def test_one_entry_is_gold_and_an_unfinished_match_comes_before_all(launch, profile, entry, words):
    player = launch()
    give(player, profile)
    words = words.format(*(t(f"story.{chapter}.title") for chapter in CHAPTERS))
    assert gold(player) == [entry] == [player.scene.controls.focused.id]
    assert player.sees(words)
    leave_a_match(player)
    assert entries(player) == ["continue", "new", "campaign", "puzzles", "more"]
    assert gold(player) == ["continue"] == [player.scene.controls.focused.id]
    assert player.sees("Your match is waiting") and not player.sees(words)


@pytest.mark.parametrize(
    ("way", "route"),
    [
        ("campaign", to.Campaign),
        ("new", to.Setup),
        ("puzzles", to.Puzzles),
        ("keys", to.KeyList),
        ("settings", to.SettingsMenu),
        ("more records", to.Records),
        ("more matches", to.MatchList),
        ("more rulebook", to.Rulebook),
        ("more sandbox", to.Sandbox),
        ("more lab", to.Lab),
        ("more print", to.Print),
    ],
)
def test_the_keyboard_reaches_each_place(launch, monkeypatch, way, route):
    player, visited = launch(), []
    go = player.app.stack.go
    monkeypatch.setattr(player.app.stack, "go", lambda route: (visited.append(type(route)), go(route)))
    for id in way.split():
        assert id in player.reachable_by_arrows()
        player.enter(id)
    assert route in visited and len(player.app.stack.scenes) > len(way.split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_credits_name_the_designer_the_fonts_the_version_and_every_library_that_is_required(launch, language):
    player = launch(language=language)
    player.click("more", "credits")
    project = tomllib.loads((SAMPLES.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    libraries = [re.split("[<>=]", requirement)[0] for requirement in project["dependencies"]]
    shown = " ".join(player.texts).lower()
    assert [name for name in (*libraries, "noto sans", "noto serif", __version__) if name not in shown] == []
    assert t("app.credits.designer") in player.texts and t("app.credits.designer") in t("app.title.credit")
    player.press(pygame.K_ESCAPE)
    assert "credits" in player.controls


def test_quit(launch):
    player = launch()
    player.click("quit")
    assert not player.app.stack.running


def test_settings_from_when_a_welcome_was_offered_keep_every_key(launch, tmp_path):
    sample = SAMPLES / "settings-format-1-evening.json"
    shutil.copy(sample, tmp_path / "settings.json")
    launch().click("settings", "softer")
    released, written = (json.loads(path.read_bytes()) for path in (sample, tmp_path / "settings.json"))
    assert "tutorial_offered" in released
    assert released.items() <= written.items()


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = launch(**screen)
    found = watch(player)
    for count in range(1, len(CHAPTERS) + 1):
        give(player, Profile(finished=frozenset(CHAPTERS[:count])))
    give(player, ON_A_RUN)
    give(player, NOTHING_DUE)
    leave_a_match(player)
    assert not found
