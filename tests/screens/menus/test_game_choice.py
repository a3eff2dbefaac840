"""The default buttons lead a new table from the first stage to the full game."""

import json
from pathlib import Path

import pygame
import pytest

from engine.formats.options import rules_of
from engine.match import Match
from engine.model.cards import CARDS
from game.progress.learning import first_stage, played
from game.storage.settings import Settings, SettingsFile
from game.words.rules_text import who_joins_when
from game.workshop.kit import wording
from tests.support.engine import play

SAMPLE = Path(__file__).parents[2] / "samples/settings-format-1-learning.json"


@pytest.fixture
def newcomer(launch):
    return launch(mode=Settings().mode)


def learn(player, stages):
    marks = {played(stage) for stage in range(1, stages + 1)}
    player.app.progress.update(lambda profile: profile.changed(taught=profile.taught | marks))


def deal(player):
    player.click("start")
    options = player.saved().options
    player.app.stack.home()
    player.tick()
    return list(options)


def chosen(player):
    return player.scene.game.mode


def end_after(player, option, cases):
    match = Match(0, rules_of([option, "target-40"]))
    for _ in range(cases):
        play(match, "deal 1 2 3 4 5 6 7 8 9, roll 2")
        while match.to_move is not None:
            match.play(max(match.legal_moves(), key=lambda move: (move.verb == "bet", move)))
    play(match, "deal 1 2 3 4 5 6 7 8 9, roll 2")
    player.load(match, ended_early=True)
    player.wait_for("rematch")


def test_enter_alone_deals_the_growing_match_on_a_fresh_install(newcomer):
    newcomer.press(*[pygame.K_RETURN] * 5)
    assert newcomer.saved().options == ["growing"]


@pytest.mark.parametrize(
    ("stages", "mode", "words", "options"),
    [
        (0, "growing", "Nobody needs to know", ["growing"]),
        (1, "growing", "The Student, Photographer and Assistant join", ["growing-from-2"]),
        (2, "growing", "The Salaryman", ["growing-from-3"]),
        (3, "full", "The Professor, Butler and Medium join", ["growing-from-4"]),
        (4, "full", "for new friends", []),
    ],
)
def test_the_default_follows_what_has_been_learned(newcomer, stages, mode, words, options):
    newcomer.click("new", "back")
    learn(newcomer, stages)
    newcomer.click("new")
    assert chosen(newcomer) == mode and newcomer.sees(words)
    newcomer.click("game.learn", "game.full", "game.learn" if mode == "growing" else "game.full")
    assert deal(newcomer) == options


@pytest.mark.parametrize("stages", [3, 4])
def test_learning_again_starts_over_sticks_and_grows_again(newcomer, launch, stages):
    learn(newcomer, stages)
    newcomer.app.progress.update(lambda profile: profile.changed(met=frozenset(CARDS)))
    newcomer.click("new", "game.learn", "back")
    player = launch()
    assert played(stages) in player.app.progress.profile.taught, "looking forgets nothing"
    for _ in range(2):
        player.click("new")
        assert deal(player) == ["growing"] and first_stage(player.app.progress.profile) == 1
    for more, options in ((1, ["growing-from-2"]), (4, [])):
        learn(player, more)
        player.click("new")
        assert deal(player) == options


def test_the_full_game_sticks_for_a_table_that_has_not_learned(newcomer, launch):
    newcomer.click("new", "game.full", "back")
    player = launch()
    player.click("new")
    assert deal(player) == []


def test_cards_you_have_met_with_none_met_becomes_the_growing_match(launch, tmp_path):
    player = launch(mode="met", house_rules=("target-12",))
    player.click("new")
    assert player.sees("Learn as you play · to 12 points")
    assert deal(player) == ["growing", "target-12"]
    assert SettingsFile(tmp_path).settings.mode == "growing"


@pytest.mark.parametrize(
    ("option", "cases", "label", "growing"),
    [
        ("growing", 0, "Rematch", 1),
        ("growing", 1, "Rematch: more characters join", 2),
        ("growing", 3, "Rematch: the full game", 4),
        ("growing-from-3", 2, "Rematch: the full game", 0),
    ],
)
def test_the_rematch_goes_on_from_where_the_match_stopped(newcomer, option, cases, label, growing):
    end_after(newcomer, option, cases)
    assert label in newcomer.texts
    newcomer.press(pygame.K_RETURN, pygame.K_RETURN)
    rules = rules_of(newcomer.saved().options)
    assert (rules.growing, rules.target, newcomer.saved().ended_early) == (growing, 40, False)


def test_an_old_growing_match_does_not_send_a_table_back(newcomer):
    learn(newcomer, 4)
    end_after(newcomer, "growing", 1)
    newcomer.click("rematch")
    assert deal(newcomer) == ["target-40"]


def test_saved_matches_and_the_report_name_it(newcomer):
    end_after(newcomer, "growing", 1)
    newcomer.click("share", "copy_report", "leave", "more", "matches")
    assert "Rules: Learn as you play; to 40 points" in pygame.scrap.get_text()
    assert newcomer.sees("Learn as you play · to 40 points")


def test_the_lab_and_a_rule_set_can_choose_it(launch):
    player = launch()
    player.click("more", "lab", "change", "mode.growing", "close", "play")
    assert chosen(player) == "growing"
    player.click("game.full", "options", "sets", "preset.growing", "copy", "done", "done")
    assert pygame.scrap.get_text() == "growing" and deal(player) == ["growing"]


def test_the_rulebook_and_the_kit_say_who_joins_when(launch):
    player = launch()
    player.click("more", "rulebook", "page.options")
    assert player.sees("Case 4: Professor, Butler and Medium")
    player.click("print", "sets", "preset.growing", "done")
    assert player.sees("Rules: Learn as you play")
    assert wording.footnote(rules_of(["growing"])) == "Learn as you play"
    assert "Case 2: Professor" in who_joins_when(3) and "Student" not in who_joins_when(3)


def test_the_sample_opens_whole(launch, tmp_path):
    (tmp_path / "settings.json").write_bytes(SAMPLE.read_bytes())
    player = launch()
    assert json.loads(SAMPLE.read_bytes()).items() <= json.loads(player.app.settings.to_json()).items()
    learn(player, 4)
    player.click("new")
    assert deal(player) == ["growing"]
