"""A short match, the four numbers, and rule sets that are named, kept and passed on."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from engine.formats.options import rules_of
from engine.model.cards import CARDS
from engine.model.rule_set import STANDARD, Rules
from game.match.named_rules import PRESETS, NamedRules, readable
from game.storage.settings import SettingsFile
from game.words.card_text import kinds_in_play


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[0])
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: held.__setitem__(0, text))
    return held


def save_as(player, name):
    player.click("name")
    player.type(name)
    player.click("save")


def test_a_short_match_is_one_checkbox_and_the_table_shows_its_goal(launch):
    player = launch()
    player.click("new", "options", "short", "done")
    assert player.sees("to 10 points")
    player.click("start")
    player.take_turn()
    assert player.saved().options == ["target-10"]
    assert player.sees("/10") and not player.sees("/19")
    player = launch()
    player.click("new", "options", "short", "done", "start")
    assert player.saved().options == []


def test_a_number_stops_at_the_end_of_its_range_and_says_so(launch):
    player = launch()
    player.click("new", "options", "house", "first-bonus.minus", "rounds.plus", "bet-cap.plus", "first-bonus.minus")
    assert player.notice == "It cannot go below 0."
    player.click("bet-cap.minus", "close", "done", "start")
    assert player.saved().options == ["rounds-4", "first-bonus-0"]


def test_done_keeps_a_new_name_and_setup_owns_up_to_the_cuts(launch):
    player = launch()
    player.click("new", "options", "sets", "preset.less_to_learn", "name")
    player.type("Lean")
    player.click("done", "done")
    assert [named.name for _, named in readable(player.app.host.prefs.settings.rule_sets)] == ["Lean"]
    assert player.sees("7 effects are switched off") and not player.sees("All nine")


def test_a_named_set_outlasts_a_restart_and_setup_calls_it_by_name(launch):
    player = launch()
    player.click("new", "options", "short", "mode.hidden", "sets", "save")
    assert player.notice == "Type a name first."
    save_as(player, "周五: {0} Night")
    player.click("preset.full", "done", "done", "back")
    player = launch()
    player.click("new", "options", "sets", "own.0", "done", "done")
    assert player.sees("周五: {0} Night")
    player.click("start")
    assert player.saved().options == ["no-aids", "target-10"]


def test_a_set_that_is_deleted_or_replaced_can_be_brought_back(launch, tmp_path):
    def stored():
        return json.loads((tmp_path / "settings.json").read_bytes())["rule_sets"]

    later = ["Later: some-new-rule", {"not": "a line"}]
    player = launch(rule_sets=["Ours: no-aids", *later])
    player.click("new", "options", "sets", "delete.0")
    assert stored() == later
    player.click("delete.0", "preset.basic")
    save_as(player, "Ours")
    assert stored() == ["Ours: no-hidden-effects no-aids", *later]
    player.click("delete.1")
    assert "Ours: no-aids" in stored()


def test_a_set_is_passed_on_as_a_line(launch, tmp_path, clipboard):
    player = launch(rule_sets=["Ours: no-cop-aid rounds-4"])
    player.click("new", "options", "sets", "own.0", "copy")
    assert clipboard == ["Ours: no-cop-aid rounds-4"]
    friend = launch(tmp_path / "friend")
    friend.click("new", "options", "sets", "paste", "save")
    assert json.loads((tmp_path / "friend/settings.json").read_bytes())["rule_sets"] == clipboard
    clipboard[0] = "Ours: rounds-9"
    friend.click("paste")
    assert "from 1 to 6" in friend.notice
    friend.click("done", "done", "start")
    assert friend.saved().options == ["no-cop-aid", "rounds-4"]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("no-aids target-12", ""),
        ("`A: b: NO_AIDS, Target-12.`", "A: b"),
        ("周五：ｎｏ－ａｉｄｓ，ｔａｒｇｅｔ－１２。", "周五"),
        ("--option no-aids --option target-12", ""),
    ],
)
def test_a_line_survives_a_chat(line, name):
    assert NamedRules.parse(line) == (name, Rules(aids=False, target=12))


def test_every_preset_survives_as_a_line_and_less_to_learn_has_eleven_effects():
    assert all(NamedRules.parse(str(NamedRules(name, rules))) == (name, rules) for name, rules in PRESETS.items())
    assert PRESETS["full"] == STANDARD
    assert sum(len(kinds_in_play(number, PRESETS["less_to_learn"])) for number in CARDS) == 11


ONE_EFFECT_A_CARD = (
    *(f"no-{name}-hidden" for name in ("student", "professor", "cop", "assistant")),
    *(f"no-{name}-aid" for name in ("butler", "entertainer", "salaryman", "photographer", "medium")),
)


@pytest.mark.parametrize("options", [("bet-cap-14",), ONE_EFFECT_A_CARD])
def test_settings_that_chose_a_former_preset_keep_its_rules(launch, options):
    player = launch(mode="full", house_rules=options)
    player.click("new", "start")
    assert set(player.saved().options) == set(options)


def test_more_deducing_is_one_press_in_setup_and_one_press_undoes_it(launch):
    player = launch(mode="growing")
    player.click("new", "game.deducing")
    assert player.scene.rules_in_force() == PRESETS["deducing"]
    player.click("game.learn")
    assert player.scene.rules_in_force() == PRESETS["growing"]
    player.click("game.deducing", "game.full")
    assert player.scene.rules_in_force() == STANDARD
    player.click("options", "short", "done", "game.deducing", "start")
    assert rules_of(player.saved().options) == replace(PRESETS["deducing"], target=10)


def test_the_sample_with_rule_sets_opens_whole(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "samples/settings-format-1-rule-sets.json", tmp_path / "settings.json")
    settings = SettingsFile(tmp_path).settings
    assert rules_of(settings.house_rules) == Rules(rounds=4, target=10)
    assert [named for _, named in readable(settings.rule_sets)] == [
        ("周五 Night", Rules(aids=False, target=12)),
        ("Ours", Rules(aid_off=frozenset({7}), first_bonus=0)),
    ]


def test_markup_in_a_sets_name_survives_being_passed_on(launch, tmp_path, clipboard):
    player = launch(rule_sets=["`<Ann>` *: no-aids"])
    player.click("new", "options", "sets", "own.0", "copy")
    assert clipboard == [r"\`\<Ann\>\` \*: no-aids"]
    friend = launch(tmp_path / "friend")
    friend.click("new", "options", "sets", "paste", "save")
    assert friend.app.host.prefs.settings.rule_sets == ("`<Ann>` *: no-aids",)


def test_as_written_is_named_in_setup_and_the_rulebook_and_is_played(launch):
    player = launch()
    player.click("new", "options", "sets", "preset.as_written", "done", "done")
    assert player.sees("As written")
    player.click("start")
    assert player.saved().options == ["medium-counts-removed", "professor-shared", "starter-travels"]
    player.press(pygame.K_F1)
    assert player.sees("This match: As written")


def test_the_sandbox_resolves_under_a_set_and_calls_it_by_name(launch):
    player = launch(rule_sets=["Friday: no-aids first-bonus-3"])
    player.click("more", "sandbox", "card.4", "pick.7", "rules", "professor.1", "sets", "own.0", "done")
    assert player.sees("Now: Friday") and "nobody has used it" in player.notice
    player.click("professor.1")
    assert "without aids" in player.notice
    player.click("close")
    assert player.sees("Friday") and player.scene.arrangement.state().rules == Rules(aids=False, first_bonus=3)


def test_the_lab_calls_a_set_by_name(launch):
    player = launch(rule_sets=["Friday: no-aids target-6"])
    player.click("more", "lab", "change", "sets", "own.0", "done", "close")
    assert player.sees("Friday (")
