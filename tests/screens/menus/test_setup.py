"""Setup remembers everything, and offers the two ways to sit."""

import json
from pathlib import Path

import pygame
import pytest

from game.saves.settings import Settings, SettingsFile
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

SAMPLE = json.loads((Path(__file__).parents[2] / "samples/settings-format-1-evening.json").read_bytes())


def assert_is_the_samples_match(saved):
    assert (saved.names, saved.bots) == (("Ada", "王喆", ""), (None, None, "inspector"))
    assert set(saved.options) == {"no-aids", "no-cop-hidden", "professor-shared"}
    assert (saved.odds, saved.hints, saved.seating) == (True, True, "one_screen")


@pytest.mark.parametrize("leave", [["start"], ["back"], []], ids=["dealing", "going back", "quitting"])
def test_every_choice_outlasts_a_restart(launch, leave):
    player = launch()
    player.click("new")
    player.type("Ada")
    player.press(pygame.K_RETURN)
    player.type("王喆")
    player.click("seat.2.inspector", "seating.one_screen", "mode.hidden", "odds", "hints")
    player.click("house", "no-cop-hidden", "professor-shared", "close", *leave)
    player = launch()
    player.click("new", "start")
    assert_is_the_samples_match(player.saved())


def test_the_sample_opens_whole(launch, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps(SAMPLE))
    player = launch()
    player.click("new", "start")
    assert_is_the_samples_match(player.saved())


@pytest.mark.parametrize("key", ["mode", "house_rules", "odds", "hints", "seating"])
@pytest.mark.parametrize("bad", [-7, "expert", ["no-aids"], {"a": 1}, None])
def test_a_bad_value_falls_back_alone(tmp_path, key, bad):
    (tmp_path / "settings.json").write_text(json.dumps(SAMPLE | {key: bad}))
    assert SettingsFile(tmp_path).settings == Settings().changed(SAMPLE | {key: getattr(Settings(), key)})


def test_passing_the_laptop_is_the_default_and_one_person_has_no_choice_to_make(launch):
    player = launch()
    player.click("new", "seat.1.rookie", "seat.2.rookie", "seating.one_screen")
    assert "two or three people" in player.notice
    player.click("seat.2.person", "start")
    assert player.saved().seating == "pass"


def test_a_mode_is_described_when_it_is_chosen_or_pointed_at(launch):
    player = launch()
    player.click("new")
    assert player.sees("as the designer intended")
    player.point("mode.basic")
    player.tick()
    assert player.sees("The gentlest first match")
    assert not player.sees("as the designer intended")


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = launch(**screen, names=LONG_NAMES)
    found = watch(player)
    player.click("new", "seating.one_screen", "mode.basic", "mode.hidden", "mode.aids", "odds", "hints")
    player.click("seat.0.inspector", "seat.1.master")
    assert not found
