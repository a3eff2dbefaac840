"""Records and the profile's troubles, in the real app."""

import json
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pygame
import pytest

from game.app import to
from game.screens.match.winner import WinnerScene
from game.storage.match_format import SavedMatch
from game.storage.profile import DailyResult, Profile
from game.storage.profile_file import ProfileFile
from game.storage.store import MatchStore
from tests.support.engine import random_match
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

MATCH = random_match(5)
CHAMPION = ("ada", "bo", "cy")[MATCH.state.winner]
SAMPLE = Path(__file__).parents[2] / "samples/profile-format-1.json"


def save_earlier(folder, *tables, **details):
    """As a release without records left them."""
    store = MatchStore(folder)
    for minute, names in enumerate(tables):
        started = datetime(2026, 1, 1, 20, minute, tzinfo=UTC)
        store.save(store.new_path(), SavedMatch.of(MATCH, names=names, started=started, finished=True, **details))


def on_disk(folder):
    return {key: record.form for key, record in ProfileFile(folder).profile.players.items()}


def once():
    return {key: [key == CHAMPION] for key in ("ada", "bo", "cy")}


def open_records(player):
    player.go(to.Records())
    player.wait_for("rival.rookie")


def test_a_match_counts_when_its_winner_is_shown_and_never_again(launch, tmp_path):
    player = launch()
    player.load(MATCH, watched=0, started="2027-01-01T20:00:00Z")
    player.wait_for("reveal")
    assert on_disk(tmp_path) == {}
    player.click("reveal", "playback.skip")
    assert on_disk(tmp_path) == once()
    player.click("next")
    assert isinstance(player.scene, WinnerScene) and on_disk(tmp_path) == once()
    counted = ProfileFile(tmp_path).profile

    path = player.app.store.paths()[0]
    shutil.copy(path.with_name(f"{path.name}.bak"), path)  # which takes back the showing of the winner
    player = launch()
    player.click("continue")
    while (found := player.wait_for("rematch", "reveal", "next", "playback.skip")) != "rematch":
        player.click(found)
    player.click("leave")
    player.go(to.MatchList())
    player.click("result.0", "leave")
    player.go(to.MatchList())
    player.click("delete.0", "yes", "back")
    open_records(player)
    assert (player.app.store.paths(), ProfileFile(tmp_path).profile) == ([], counted)
    assert player.sees("of 1 played") and player.sees("1 won · 0 lost")


def test_a_match_that_is_ended_early_counts_for_its_leader(launch, tmp_path):
    player, match = launch(), random_match(5, cases=2)
    player.load(match)
    player.click("reveal", "playback.skip", "menu", "end", "yes")
    scores = match.state.scores
    assert len(set(scores)) > 1
    assert on_disk(tmp_path) == {key: [scores[seat] == max(scores)] for seat, key in enumerate(("ada", "bo", "cy"))}


@pytest.mark.parametrize("way", ["records", "left at once", "deleted unseen"])
def test_a_match_that_a_kill_or_an_earlier_release_left_uncounted_is_found(launch, tmp_path, way):
    save_earlier(tmp_path, ("Ada", "Bo", "Cy"))
    player = launch()
    if way == "records":
        open_records(player)
    elif way == "left at once":
        player.app.stack.go(to.Records())
        player.app.stack.pop()
    else:
        player.go(to.MatchList())
        player.click("delete.0", "yes")
    assert on_disk(tmp_path) == once()


def test_the_empty_page_leads_to_a_match(launch):
    player = launch()
    player.go(to.Records())
    assert player.sees("not one of them beaten") and not player.sees("in a row")
    player.press(pygame.K_RETURN)
    player.wait_for("start")


def test_a_page_shows_its_figures_and_a_friend_turns_to_theirs(launch, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "profile.json")
    player = launch()
    player.app.progress.update(lambda profile: profile.with_daily(date.today(), DailyResult(True, True, 1)))
    open_records(player)
    assert {"of 2 played", "33%", "5 of 15", "best 1", "1 in a row · best 3", "Met once"} <= set(player.texts)
    assert (player.texts.count("Beaten"), player.texts.count("Not met yet")) == (1, 4)
    assert player.sees("Daily puzzle")
    player.enter("friend.王喆")
    assert {"25%", "2 of 8"} <= set(player.texts) and not player.sees("Beaten")
    player.click("player.(yellow)")
    assert player.texts.count("Yellow") == 2 and player.sees("2 of 5")


def test_every_one_of_many_names_can_be_reached_by_keyboard(launch, tmp_path):
    save_earlier(tmp_path, *[("Ada", f"B{number:02}", f"C{number:02}") for number in range(12)])
    player, names, friends = launch(), set(), set()
    open_records(player)
    for scrolled, found, prefix in (("names", names, "player."), ("friends", friends, "friend.")):
        player.enter(scrolled)
        for key in [pygame.K_UP] * 20 + [pygame.K_DOWN] * 20:
            player.scene.controls.focus(scrolled)
            player.press(key)
            found.update(id for id in player.controls if id.startswith(prefix))
        if scrolled == "names":
            player.scene.controls.focus("back")
            player.enter(next(id for id in player.controls if id.startswith("player.")))
            player.enter("friend.ada")
            assert "player.ada" in player.controls  # the list follows
    assert (len(names), len(friends)) == (25, 24)


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_long_names_and_large_figures_are_legible(launch, tmp_path, screen):
    player = launch(**screen)
    faults = watch(player)
    player.go(to.Records())
    player.click("back")
    profile = json.loads(SAMPLE.read_bytes())
    rivalry = {"played": 999, "won": 456, "lost": 543}
    profile["players"][0] |= {"bets": 12345, "hits": 12345, "rivals": {"master": rivalry}, "friends": {"王喆": rivalry}}
    (tmp_path / "profile.json").write_text(json.dumps(profile))
    save_earlier(tmp_path, LONG_NAMES, ("W" * 16, "W" * 16, "欧阳喆堃珺司马懿"), ("王" * 200, "", "🙂"))
    open_records(player)
    for id in [id for id in player.controls if id.startswith("player.")]:
        player.click(id)
    assert not faults


def test_released_settings_bring_their_progress(launch):
    player = launch(tutorial_done=("who", "betting", "looking", "effects"), puzzle_streak=2, puzzle_best=5)
    assert (player.app.progress.profile.due, player.app.progress.profile.met) == ("wrong_side", {6})
    player.go(to.Records())
    assert player.sees("2 in a row · best 5")


def test_a_damaged_profile_is_told_and_a_newer_one_warned_of(launch, tmp_path):
    (tmp_path / "profile.json").write_text('{"format": 1, "met": 12}')
    notice = launch().notice
    assert "progress file is damaged" in notice and '"met" cannot be 12' in notice
    (tmp_path / "profile.json").write_text('{"format": 2}')
    assert "progress file is from a newer version" in launch().app.renderer.warning


def refuse_the_profile(monkeypatch):
    def full(*args, **kwargs):
        raise OSError(28, "full")

    monkeypatch.setattr("game.storage.model_file.write_atomically", full)


def test_progress_that_the_disk_refuses_is_warned_of_and_written_later(launch, tmp_path, monkeypatch):
    save_earlier(tmp_path, ("Ada", "Bo", "Cy"))
    player = launch()
    with monkeypatch.context() as patch:
        refuse_the_profile(patch)
        open_records(player)
        assert "progress is not being saved" in player.app.renderer.warning and on_disk(tmp_path) == {}
    player.wait(5.1)
    assert (player.app.renderer.warning, on_disk(tmp_path)) == ("", once())


def test_quitting_asks_before_losing_progress_and_can_export_it(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("DETECTIVE_GAME_HOME", str(tmp_path))
    save_earlier(tmp_path, ("Ada", "Bo", "Cy"))
    refuse_the_profile(monkeypatch)
    player = launch()
    open_records(player)
    player.post(pygame.QUIT)
    player.wait_for("export")
    assert player.sees("Your latest progress could not be saved")
    player.click("export", "quit")
    assert Profile.parse((tmp_path / "exports/detective-game-profile.json").read_bytes()) == player.app.progress.profile
    assert not player.app.stack.running
