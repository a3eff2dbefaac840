"""The setup and settings screens."""

import pygame
import pytest

from game.storage.settings import SettingsFile


def test_a_name_is_composed_with_an_input_method(launch):
    player = launch()
    player.click("new")
    player.post(pygame.TEXTEDITING, text="xiao mei", start=8, length=0)
    player.press(pygame.K_RETURN, pygame.K_ESCAPE)  # these belong to the input method
    assert player.sees("xiao mei")
    player.type("小梅")
    player.press(pygame.K_RETURN)
    player.type("Bob")
    player.press(pygame.K_LEFT, pygame.K_BACKSPACE)
    player.click("start")
    assert player.saved().names == ("小梅", "Bb", "")
    assert {"小梅", "Bb", "Blue"} <= set(player.texts)


def test_a_name_that_is_too_long_is_refused_with_the_limit(launch):
    player = launch()
    player.click("new")
    player.type("Ada")
    player.type("x" * 14)
    assert "16 letters" in player.notice
    assert "Ada" + "x" * 13 in player.texts


def test_equal_names_are_told_apart_and_braces_stay_text(launch):
    player = launch()
    player.begin(("{0}", "{0}", "%s"))
    assert {"{0} (Red)", "{0} (Yellow)", "%s"} <= set(player.texts)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("basic", {"no-aids", "no-hidden-effects"}),
        ("hidden", {"no-aids"}),
        ("aids", {"no-hidden-effects"}),
        ("full", set()),
    ],
)
def test_the_mode_and_house_rules_reach_the_match(launch, mode, options):
    player = launch()
    player.click("new", "options", f"mode.{mode}", "house", "professor-shared", "close", "done", "start")
    assert set(player.saved().options) == options | {"professor-shared"}


def test_the_language_switches_in_the_middle_of_a_move_and_is_remembered(launch, tmp_path):
    player = launch()
    player.click("new", "people.1", "start")
    player.take_turn()
    player.press(pygame.K_e)
    player.press(pygame.K_F2)
    player.click("language.zh")
    assert player.sees("要押哪张牌")
    assert SettingsFile(tmp_path).settings.language == "zh"


def test_the_language_follows_the_system_at_first(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    assert launch(language=None).sees("新游戏")


def test_settings_and_the_window_size_are_remembered(launch, tmp_path):
    player = launch()
    player.click("settings", "speed.slow", "softer", "large_text.True", "muted.True")
    player.resize((1200, 700))
    saved = SettingsFile(tmp_path).settings
    assert (saved.speed, saved.volume, saved.large_text, saved.muted) == ("slow", 60, True, True)
    assert saved.window_size == (1200, 700)


def test_nothing_is_drawn_while_nothing_changes(launch):
    player = launch(reduced_motion=False)
    player.wait(1)
    assert not any(player.tick(0.05) for _ in range(40))
    player.begin()
    player.take_turn()
    player.wait(1)
    assert not any(player.tick(0.05) for _ in range(40))


def test_a_control_that_appears_under_a_resting_mouse_shows_its_tip_only_once_that_moves(launch, monkeypatch):
    tips, player = set(), launch()
    monkeypatch.setattr("game.ui.focus_and_tips.bubble", lambda canvas, words, anchor: tips.add(words))
    x, y = player.place("settings")
    player.click("more")
    player.click_at((x, y))
    player.wait(0.5)
    assert player.scene.controls.hovered == "settings" and not tips
    player.post(pygame.MOUSEMOTION, pos=(x + 1, y))
    player.wait(0.5)
    assert tips == {"Settings"}
