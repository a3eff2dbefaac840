"""Autosave, and picking a match up after a restart."""

import shutil
from pathlib import Path

from engine.formats.options import rules_of
from game.storage.settings import SettingsFile
from tests.support.engine import dealt

SAMPLES = Path(__file__).parents[2] / "samples"
ROW = "(3) (6) (9) [5] (4) (8)"


def restart(launch, way_on="uncover"):
    player = launch()
    player.click("continue")
    assert player.scene.board.playback.view.viewer is None
    player.click(way_on)
    return player


def test_with_nothing_saved_there_is_no_continue(launch):
    assert "continue" not in launch().controls


def test_it_resumes_inside_an_aid(launch):
    player = launch()
    player.load(dealt(ROW, "1 2 7"))
    player.play("aid, bet 1 3")
    player = restart(launch)
    player.take_turn()
    assert player.sees("Ada, place up to 2 more bets")


def test_it_resumes_with_a_look_that_was_not_yet_read(launch):
    player = launch()
    player.load(dealt(ROW, "1 2 7"))
    player.play("inspect 2")
    player = restart(launch)
    player.wait_for("pass")
    assert "Ada inspects card B: it is the Photographer (6)." in player.texts


def test_it_resumes_inside_the_resolution(launch):
    player = launch()
    player.load(
        dealt(ROW, "1 2 7", "bet 1 6, bet 1 1, bet 1 1; bet 2 1, bet 2 4, bet 2 1; bet 3 1, bet 3 1, inspect 1")
    )
    player.click("reveal", "playback.step", "playback.step", "playback.step")
    caption = player.scene.resolution.lines()
    player = restart(launch, "reveal")
    player.wait(5)
    assert player.scene.resolution.lines() == caption


def test_a_roll_is_saved_before_it_is_shown(launch):
    player = launch(reduced_motion=False)
    player.load(dealt("(3) (6) (9) [5] (1) (8)", "4 2 7"))
    player.play("aid")
    assert not player.sees("rolls a")
    assert player.saved().moves[-1].startswith("roll")


def test_a_save_in_format_1_opens_whole(launch, tmp_path):
    (tmp_path / "matches").mkdir()
    shutil.copy(SAMPLES / "match-format-1.json", tmp_path / "matches")
    player = restart(launch)
    player.take_turn()
    assert player.sees("王喆, place up to 2 more bets")
    assert player.scene.session.rules == rules_of(["lock-stops-bets"])
    assert (player.saved().bots, player.saved().odds, player.saved().hints) == ((None, None, "master"), True, True)
    assert player.saved().started.year == 2026


def test_settings_in_format_1_open_whole(tmp_path):
    shutil.copy(SAMPLES / "settings-format-1.json", tmp_path / "settings.json")
    settings = SettingsFile(tmp_path).settings
    assert (settings.language, settings.speed, settings.volume) == ("zh", "slow", 40)
    assert (settings.window_size, settings.names) == ((1366, 768), ("Ada", "王喆", ""))
    assert (settings.bots, settings.tutorial_done) == ((None, None, "master"), ("betting",))
    assert (settings.model_extra, settings.puzzle_streak, settings.puzzle_best) == ({"tutorial_offered": True}, 2, 5)
    assert settings.reduced_motion and settings.large_text and settings.muted and settings.fullscreen
