"""A name in the records is corrected, merged or removed, and everything that goes by it follows."""

import pygame
import pytest

from game.app import to
from game.storage.profile import Person, Rivalry
from game.storage.profile_file import ProfileFile
from tests.support.engine import dealt
from tests.support.evening import win
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch
from tests.support.player import COMMAND


@pytest.fixture
def player(launch):
    """Bo has won twice, once under a slip of the finger."""
    player = launch()
    player.click("new", "people.4")
    for name in ("Ada", "Boo", "Cy", "Dee"):
        player.type(name)
        player.press(pygame.K_RETURN)
    player.click("back")
    win(player, ("Ada", "Bo", "Cy"), bots=(None, None, "rookie"), faces=("reporter", "cat", "aviator"))
    win(player, ("Ada", "Boo", "Cy"))
    for name, goal in (("Bo", "solved"), ("Boo", "won")):
        player.app.progress.update(lambda old, name=name, goal=goal: old.with_stars("cop", [goal], [Person(name)]))
    player.app.progress.update(lambda old: old.with_party(["Boo", "Ada"]))
    player.put_away(dealt("(3) (6) (9) [5] (4) (7)", "2 1 8"), ("Boo", "Ada", "Cy"))
    return player


def edit(player, key, name=None):
    player.go(to.Records())
    player.click(f"player.{key}", "edit_name")
    if name:
        player.type(name)
        player.press(pygame.K_RETURN)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


def test_a_corrected_name_keeps_everything(player, tmp_path):
    before = player.app.progress.profile.players["boo"]
    edit(player, "boo", "王喆")
    player.click("yes")
    profile, settings = ProfileFile(tmp_path).profile, player.app.settings
    assert profile.players["王喆"] == before.changed(name="王喆") and "boo" not in profile.players
    assert profile.players["cy"].friends == {"ada": Rivalry(1), "王喆": Rivalry(1, 0, 1)}
    assert (profile.party, profile.evening.wins("王喆")) == (("王喆", "Ada"), 1)
    assert settings.known_faces["王喆"] == "doctor" and "boo" not in settings.known_faces
    assert player.saved().names == ("王喆", "Ada", "Cy")
    assert player.texts.count("王喆") == 2, "in the list, and at the head of the page"
    player.click("back", "new")
    assert set(player.scene.bench.friends) == {"Ada", "王喆", "Cy", "Dee"}


def test_merging_adds_two_records_up(player, tmp_path):
    bets = sum(player.app.progress.profile.players[key].bets for key in ("bo", "boo"))
    edit(player, "boo", "BO")
    player.click("yes")
    profile = ProfileFile(tmp_path).profile
    bo = profile.players["bo"]
    assert (bo.name, bo.face, bo.wins, bo.bets, bo.stars) == ("Bo", "cat", 2, bets, {"cop": {"solved", "won"}})
    assert (bo.friends["ada"], bo.rivals) == (Rivalry(2, 2, 0), {"rookie": Rivalry(1, 1, 0)})
    assert profile.players["ada"].friends["bo"] == Rivalry(2, 0, 2)
    assert profile.evening.wins("bo") == 2 and set(profile.players) == {"ada", "bo", "cy"}


def test_two_who_have_played_each_other_are_not_merged(player):
    edit(player, "boo", "Ada")
    assert "have played each other" in player.notice and "yes" not in player.controls


def test_a_removed_name_does_not_come_back(player, launch, tmp_path):
    edit(player, "boo")
    player.click("remove", "yes")
    player = launch()
    player.click("more", "matches", "result.1", "leave")
    player.go(to.Records())
    player.wait(1)
    assert set(player.app.progress.profile.players) == {"ada", "bo", "cy"}
    player.click("back", "new")
    assert set(player.scene.form.names) == {"Ada", "Cy", "Dee"}
    for name in ("profile.json", "settings.json"):
        assert '"boo"' not in (tmp_path / name).read_text("utf-8").lower()


def test_a_record_without_a_name_can_be_given_one(launch):
    player = launch()
    win(player, ("", "", ""))
    edit(player, "(yellow)", "Bo")
    player.click("yes")
    profile = player.app.progress.profile
    assert (profile.players["bo"].seat, profile.players["bo"].wins, profile.evening.wins("bo")) == (None, 1, 1)


def test_cancelling_changes_no_file_and_enter_agrees_to_nothing_final(player, tmp_path):
    edit(player, "boo")
    before = files(tmp_path)
    player.type("Bob")
    player.click("rename", "no", "remove")
    player.press(pygame.K_RETURN)
    player.click("name")
    player.press(pygame.K_a, mod=COMMAND)
    player.type("Bo")
    player.press(pygame.K_RETURN)
    assert player.sees("Merge the two records?")
    player.press(pygame.K_RETURN, pygame.K_ESCAPE)
    assert files(tmp_path) == before and "edit_name" in player.controls


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = launch(**screen)
    win(player, (*LONG_NAMES[:2], "Cy"))
    found = watch(player)
    edit(player, "wolfgang amadeus", LONG_NAMES[1])
    player.click("remove", "no")
    assert not found
