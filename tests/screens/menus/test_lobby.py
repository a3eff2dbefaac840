"""Between matches: the wins by name, and the friends who take turns."""

import json
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pygame
import pytest

from game.storage.profile import Profile
from game.storage.profile_file import ProfileFile
from tests.support.evening import win
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch
from tests.support.player import COMMAND

SAMPLE = Path(__file__).parents[2] / "samples/profile-format-1-evening.json"
EIGHT = ("Ada", "Bo", "Cy", "Dee", "Eve", "王喆", "Gus", "Hal")


def enter(player, names):
    for name in names:
        player.type(name)
        player.press(pygame.K_RETURN)


def gather(player, names):
    player.click("new", "people.4")
    enter(player, names)


def seats(player):
    return player.scene.form.names


def waiting(player):
    return player.scene.bench.waiting


def wins_shown(player):
    """By seat."""
    return [int(text) for text in player.texts if text.isdigit()][:3]


def move_last_match(player, hours):
    last = datetime.now(UTC) - timedelta(hours=hours)
    player.app.progress.update(lambda profile: profile.changed(evening=replace(profile.evening, last=last)))


def test_a_first_table_sees_nothing_of_it(launch):
    player = launch()
    player.click("new")
    assert not {"friend", "new_evening"} & set(player.controls) and wins_shown(player) == []


def test_wins_follow_the_name_through_seats_rules_the_title_and_a_restart(launch):
    player = launch()
    win(player)
    player.click("rematch", "options", "mode.basic", "done", "start")
    win(player, ("Cy", "BO", "Ada"))
    win(player, ("Bo", "Ada", "Cy"))
    player.click("rematch", "back", "leave")
    player = launch()
    player.click("new")
    assert player.sees("Match 4 of the evening") and wins_shown(player) == [2, 1, 0]
    assert [player.app.progress.profile.players[key].wins for key in ("bo", "ada", "cy")] == [2, 1, 0]


def test_a_rival_has_wins_too(launch):
    player = launch()
    win(player, bots=(None, "sleuth", "rookie"))
    player.click("rematch")
    assert wins_shown(player) == [0, 1, 0]


def test_a_new_evening_asks_first_and_keeps_the_friends_and_the_records(launch):
    player = launch()
    gather(player, EIGHT[:4])
    player.click("back")
    win(player)
    player.click("rematch", "new_evening")
    player.press(pygame.K_RETURN)
    assert player.sees("Match 2 of the evening")
    player.click("new_evening", "yes", "back", "leave", "new")
    assert wins_shown(player) == [] and len(waiting(player)) == 1
    assert player.app.progress.profile.players["bo"].wins == 1


@pytest.mark.parametrize(("hours", "wins"), [(7, 2), (9, 1), (-9, 1)], ids=["dinner", "a night", "a wrong clock"])
def test_a_long_break_ends_the_evening(launch, hours, wins):
    player = launch()
    win(player)
    move_last_match(player, hours)
    player.click("leave")
    assert player.sees("Match 2 of the evening") == (wins == 2)
    player.click("new")
    assert player.sees("How many are playing?") == (wins == 1)
    win(player)
    player.click("rematch")
    assert wins_shown(player) == [0, wins, 0]


def test_eight_friends_all_play_by_enter_alone_and_keep_their_faces(launch):
    player = launch()
    gather(player, EIGHT)
    assert "friend" not in player.controls
    player.press(pygame.K_RETURN)
    played, faces = [], {}
    for _ in range(4):
        saved = player.saved()
        played += saved.names
        assert all(faces.setdefault(name, face) == face for name, face in zip(saved.names, saved.faces, strict=True))
        win(player, saved.names, faces=saved.faces)
        player.press(pygame.K_RETURN, pygame.K_RETURN)
    assert set(played[:9]) == set(EIGHT)


def test_enter_after_the_last_friend_leads_to_the_deal(launch):
    player = launch()
    gather(player, EIGHT[:5])
    player.press(pygame.K_RETURN, pygame.K_RETURN)
    assert (player.saved().names, player.app.progress.profile.evening.friends) == (EIGHT[:3], EIGHT[:5])


def test_the_proposal_is_made_once_and_whoever_plays_on_keeps_their_seat(launch):
    player = launch()
    gather(player, EIGHT[:4])
    player.click("back")
    win(player)
    player.click("rematch")
    assert (seats(player), waiting(player)) == (("Ada", "Bo", "Dee"), ["Cy"])
    player.click("back", "rematch")
    assert (seats(player), waiting(player)) == (("Ada", "Bo", "Dee"), ["Cy"])
    player.click("swap.0", "back")
    player = launch()
    player.click("new")
    assert (seats(player), waiting(player)) == (("Cy", "Bo", "Dee"), ["Ada"])


def test_any_friend_can_take_any_seat_or_leave(launch):
    player = launch()
    gather(player, EIGHT[:6])
    player.click("waiting.2")
    assert player.sees("Swap with 王喆")
    player.click("swap.1", "leave.0")
    assert (seats(player), waiting(player)) == (("Ada", "王喆", "Cy"), ["Eve", "Bo"])
    player.click("people.3", "people.4")
    assert waiting(player) == ["Eve", "Bo"]
    player.click("people.3", "back", "new")
    assert "friend" not in player.controls


def test_a_friend_who_arrives_between_matches_is_seated_before_the_deal(launch):
    player = launch()
    win(player)
    player.click("rematch", "people.4")
    player.type("Dee")
    player.click("start")
    assert "Dee" in seats(player) and len(waiting(player)) == 1


def test_those_who_played_without_names_keep_their_wins_and_make_room_for_newcomers(launch):
    player = launch()
    win(player, ("", "", ""))
    player.click("rematch", "people.4", "friend")
    enter(player, ["Dee", "Eve"])
    player.click("start")
    enter(player, ["Ada", "Bo"])
    player.type("Cy")
    assert wins_shown(player) == [0, 1, 0]
    player.click("start")
    assert {"Dee", "Eve"} < set(seats(player)) and "have not played" in player.notice
    assert player.scene.game.learning
    player.click("start")
    evening = launch().app.progress.profile.evening
    assert [evening.wins(name) for name in ("ada", "bo", "cy", "dee", "eve")] == [0, 1, 0, 0, 0]


def test_a_friend_who_takes_a_nameless_seat_does_not_take_its_wins(launch):
    player = launch()
    win(player, ("", "", ""))
    player.click("rematch", "people.4", "friend")
    enter(player, ["Dee"])
    player.click("swap.1")
    assert seats(player)[1] == "Dee" and wins_shown(player) == [0, 0, 0]


def test_everyone_needs_a_name_of_their_own(launch):
    player = launch()
    gather(player, ("Ada", "", "Cy", "ADA"))
    assert "here already" in player.notice and waiting(player) == []
    player.press(pygame.K_a, mod=COMMAND)
    enter(player, ["Dee"])
    for name, refusal in (("dee", "Type a name"), ("Bo", "the same name")):
        player.click("start")
        assert refusal in player.notice and player.scene.controls.focused.id == "name.1"
        player.press(pygame.K_a, mod=COMMAND)
        player.type(name)
    player.click("start")
    assert player.saved().names == ("Ada", "Bo", "Cy")


@pytest.mark.parametrize(("name", "left"), [("Adah", "Dee"), ("Dee", "Ada")], ids=["corrected", "taken over"])
def test_a_seat_that_is_renamed_during_the_match_loses_nobody(launch, name, left):
    player = launch()
    gather(player, EIGHT[:4])
    player.click("start", "uncover", "menu", "table", "name.0")
    player.press(pygame.K_a, mod=COMMAND)
    player.type(name)
    player.click("resume", "uncover", "menu", "end", "yes", "rematch")
    assert (seats(player), waiting(player)) == ((name, "Bo", "Cy"), [left])


def test_the_sample_opens_whole(launch, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "profile.json")
    added = {"dailies_opened": [], "open_puzzles": {}, "said": {}}  # since the sample was made
    assert json.loads(ProfileFile(tmp_path).profile.to_json()) == json.loads(SAMPLE.read_bytes()) | added
    player = launch(names=("Ada", "Bo", "Cy"))
    move_last_match(player, 1)
    player.click("new")
    assert (seats(player), waiting(player), wins_shown(player)) == (("Ada", "Bo", "王喆"), ["Cy"], [0, 1, 0])
    assert Profile.read(SAMPLE.with_name("profile-format-1.json")).evening.matches == ()


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = launch(**screen, hints=True)
    found = watch(player)
    names = (*LONG_NAMES[:2], "Maximiliane Wolf", "Bartholomew Fitz", "欧阳娜娜欧阳娜娜", *EIGHT[:3])
    gather(player, names)
    player.click("back")
    win(player, names[:3])
    player.click("rematch", "options", "mode.growing", "short", "done", "swap.0", "leave.1", "new_evening", "no")
    player.click("people.2", "people.1")
    assert not found
