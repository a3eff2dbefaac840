"""Setup follows the campaign: it offers the cards that were met, and seats the party."""

import json
import shutil
from pathlib import Path

import pygame
import pytest

from engine.formats.modes import MODES
from engine.formats.options import rules_of
from engine.model.cards import CARDS
from game.storage.profile import CARD_OF
from game.storage.settings import SettingsFile
from game.words.card_text import kinds_in_play
from game.words.rules_text import in_runs
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

SAMPLES = Path(__file__).parents[2] / "samples"
ORDER = tuple(CARD_OF.values())


@pytest.fixture
def newcomer(launch):
    return lambda **settings: launch(mode="met", **settings)


def meet(player, count):
    for card in ORDER[:count]:
        player.app.progress.update(lambda profile, card=card: profile.with_met(card))


def gather(player, *names):
    player.app.progress.update(lambda profile: profile.with_party(names))


def dealt_rules(player):
    player.click("start")
    return rules_of(player.saved().options)


def effects(rules):
    return {number: kinds for number in CARDS if (kinds := kinds_in_play(number, rules))}


@pytest.mark.parametrize(
    ("count", "words"),
    [(1, "card 1"), (2, "cards 1, 6"), (8, "cards 1–7, 9"), (9, "cards 1–9")],
)
def test_the_mode_plays_both_effects_of_the_cards_met_and_no_others(newcomer, count, words):
    player = newcomer()
    meet(player, count)
    player.click("new")
    assert player.sees(words) and not player.sees("house rules")
    rules = dealt_rules(player)
    assert effects(rules) == dict.fromkeys(ORDER[:count], ("hidden", "aid"))
    assert (rules == MODES["full"]) == (count == 9)


def test_the_mode_grows_with_the_campaign_and_a_match_that_was_dealt_does_not(newcomer, launch):
    player = newcomer()
    meet(player, 2)
    player.click("new", "start", "uncover", "menu", "leave")
    meet(player, 3)
    player.click("new")
    assert player.sees("cards 1, 6, 9")
    player = launch()
    player.click("continue")
    assert set(effects(player.app.stack.scenes[1].rules_in_force())) == {1, 6}
    player.click("uncover", "menu", "leave", "more", "matches")
    assert player.sees("Effects of cards 1, 6 only") and not player.sees("house rules")
    player.click("back", "close", "new")
    assert set(effects(dealt_rules(player))) == {1, 6, 9}


def test_it_is_offered_once_a_card_has_been_met(launch):
    player = launch(mode="aids")
    player.click("new", "options")
    assert "mode.met" not in player.controls
    player.click("done", "back")
    meet(player, 1)
    player.click("new", "options")
    player.enter("mode.met")
    assert player.scene.controls.focused.id == "mode.met" and player.sees("Cards you have met ·")


@pytest.mark.parametrize("mode", MODES)
def test_released_settings_keep_their_mode(launch, tmp_path, mode):
    released = json.loads((SAMPLES / "settings-format-1-evening.json").read_bytes())
    (tmp_path / "settings.json").write_text(json.dumps(released | {"mode": mode, "house_rules": []}))
    player = launch()
    meet(player, 3)
    player.click("new")
    assert dealt_rules(player) == MODES[mode]


def test_house_rules_cut_further_and_are_all_that_the_settings_keep(newcomer, tmp_path):
    player = newcomer()
    meet(player, 2)
    player.click("new", "options", "short", "house", "no-student-aid", "no-cop-aid")
    assert "not part of the game" in player.notice
    player.click("close")
    assert player.sees("House rules: 1")
    player.click("done")
    assert player.sees("Cards you have met, house rules · to 10 points")
    rules = dealt_rules(player)
    assert (effects(rules), rules.target) == ({1: ("hidden",), 6: ("hidden", "aid")}, 10)
    player.click("uncover", "menu", "leave")
    settings = SettingsFile(tmp_path).settings
    assert (settings.mode, settings.house_rules) == ("met", ("no-student-aid", "target-10"))


def test_a_rule_set_holds_the_cards_of_the_day_it_was_saved(newcomer):
    player = newcomer()
    meet(player, 2)
    player.click("new", "options", "sets", "name")
    player.type("Early days")
    player.click("save", "done", "done", "back")
    meet(player, 5)
    player.click("new", "options", "sets", "own.0", "done", "done")
    assert player.sees("Early days")
    assert set(effects(dealt_rules(player))) == {1, 6}


def test_numbers_in_a_row_are_run_together():
    assert in_runs({9, 1, 2, 4, 5, 6, 7}) == "1, 2, 4–7, 9"


@pytest.mark.parametrize(
    ("party", "names", "bots"),
    [
        (("Ada",), ("Ada", "", ""), (None, "rookie", "constable")),
        (("",), ("", "", ""), (None, "rookie", "constable")),
        (("Ada", "王喆"), ("Ada", "王喆", ""), (None, None, "rookie")),
        (("Ada", "", "Cy"), ("Ada", "", "Cy"), (None, None, None)),
    ],
)
def test_the_party_is_seated_even_after_an_earlier_look_at_setup(newcomer, party, names, bots):
    player = newcomer()
    player.click("new", "back")
    gather(player, *party)
    player.click("new")
    assert "suggested" not in player.controls
    player.click("start")
    assert (player.saved().names, player.saved().bots) == (names, bots)


def test_a_table_that_was_chosen_is_left_alone(launch, tmp_path):
    shutil.copy(SAMPLES / "settings-format-1-evening.json", tmp_path / "settings.json")
    player = launch()
    gather(player, "Eve")
    player.click("new", "start")
    assert (player.saved().names, player.saved().bots) == (("Ada", "王喆", ""), (None, None, "inspector"))


def test_three_unnamed_people_stay_once_they_have_been_chosen(newcomer, launch):
    player = newcomer()
    gather(player, "")
    player.click("new", "people.3", "back")
    player = launch()
    player.click("new", "start")
    assert player.saved().bots == (None, None, None)


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(newcomer, screen):
    player = newcomer(**screen, odds=True, hints=True, house_rules=("target-10",))
    found = watch(player)
    gather(player, LONG_NAMES[1])
    for count in (0, 6, 9):
        meet(player, count)
        player.click("new", "options", "house", "close", "sets", "done", "done")
        player.press(pygame.K_ESCAPE)
    player.click("new", "options", "house", "professor-shared", "close", "done")
    assert not found
