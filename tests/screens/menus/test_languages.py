"""The list of languages, and the game in Traditional Chinese."""

import pygame
import pytest

from game.storage.settings import SettingsFile

NAMES = {"English", "简体中文", "繁體中文"}


def test_the_list_names_each_language_in_itself_and_remembers_the_choice(launch, tmp_path):
    player = launch()
    player.click("language")
    assert set(player.texts) >= NAMES
    player.click("language.zh-Hant")
    assert player.sees("新遊戲") and "language.zh" not in player.controls
    assert SettingsFile(tmp_path).settings.language == "zh-Hant"


def test_the_list_opens_on_the_present_language_and_works_by_keyboard(launch):
    player = launch(language="zh")
    for key in (pygame.K_F2, pygame.K_RETURN):
        player.press(key)
    assert player.sees("新游戏") and "language.zh" not in player.controls
    for key in (pygame.K_F2, pygame.K_DOWN, pygame.K_RETURN):
        player.press(key)
    assert player.sees("新遊戲")


@pytest.mark.parametrize("key", [pygame.K_F2, pygame.K_ESCAPE])
def test_closing_the_list_changes_nothing(launch, key):
    player = launch()
    player.press(pygame.K_F2)
    player.press(key)
    assert "new" in player.controls and player.app.settings.language == "en"


@pytest.mark.parametrize("way", [("settings",), ("campaign", "language"), ("more", "rulebook", "language")])
def test_every_way_offers_every_language(launch, way):
    player = launch()
    player.click(*way)
    assert set(player.texts) >= NAMES
    player.click("language.zh-Hant")
    assert player.app.window.native.title == "偵探遊戲"


def test_a_traditional_system_starts_in_traditional(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_HK")
    assert launch(language=None).sees("新遊戲")
