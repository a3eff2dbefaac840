"""Setup remembers everything, and asks only what the number of people needs."""

import json
from pathlib import Path

import pygame
import pytest

from engine.bots import BOTS
from game.storage.match_format import SavedMatch
from game.storage.settings import LADDER, Settings, SettingsFile
from game.words.i18n import t
from tests.support.engine import dealt, random_match
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch
from tests.support.player import COMMAND

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = json.loads((SAMPLES / "settings-format-1-evening.json").read_bytes())
WITH_FACES = json.loads((SAMPLES / "settings-format-1-faces.json").read_bytes())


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
    player.click(
        "people.2", "seat.2.rival", "rival.inspector", "seating.one_screen", "options", "mode.hidden", "odds", "hints"
    )
    player.click("house", "no-cop-hidden", "professor-shared", "close", "done", *leave)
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


def test_passing_the_laptop_is_the_default_and_one_person_is_not_asked(launch):
    player = launch()
    player.click("new", "people.1")
    assert [id for id in player.controls if id.startswith(("name", "seating"))] == ["name.0"]
    player.click("people.2")
    assert {"name.0", "name.1", "seating.one_screen"} <= set(player.controls)
    player.click("start")
    assert (player.saved().seating, player.saved().bots) == ("pass", (None, None, "rookie"))


def test_the_keyboard_alone_chooses_the_count_a_face_and_a_rival(launch):
    player = launch()
    player.enter("new")
    assert set(player.reachable_by_arrows()) >= {"people.1", "face.1.next", "seat.2.rival", "options", "start"}
    player.enter("people.1")
    player.type("Ada")
    player.enter("face.0.next")
    player.enter("seat.2.rival")
    player.press(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN)
    player.enter("start")
    assert (player.saved().names[0], player.saved().portraits) == ("Ada", ("doctor", "constable", "sleuth"))
    assert {"Ada", "Bao", "Vesper"} <= set(player.texts)


@pytest.mark.parametrize("bot", LADDER)
def test_each_rival_can_be_chosen_and_makes_a_move(launch, bot):
    player = launch()
    player.click("new", "people.1", "rivals")
    assert player.sees(t(f"bots.style.{bot}"))
    player.click(f"rival.{bot}")
    player.seat(bot, bot, bot)
    player.click("start")
    player.wait(6)
    assert player.saved().bots == (bot,) * 3 and len(player.saved().moves) > 2


def test_the_ladder_is_the_engines():
    assert ["random", *LADDER] == list(BOTS)


def test_no_two_people_are_given_one_face(launch):
    player = launch()
    player.click("new", "face.0.next")
    assert player.scene.form.faces == ["scholar", "doctor", "aviator"]
    player.click("people.1", "face.0.previous", "people.3", "start")
    assert player.saved().faces[0] == "aviator" and len(set(player.saved().faces)) == 3


def test_a_name_keeps_its_face_in_another_seat_on_another_evening(launch):
    player = launch()
    player.click("new")
    player.type("Ada")
    player.click("face.0.previous", "start")
    player = launch()
    player.begin(("Eve", "Bo", "ADA"))
    assert player.saved().faces == ("reporter", "doctor", "cat")


def test_a_change_of_face_shows_at_the_table_and_on_the_hide_screen(launch, tmp_path):
    frames = []
    for face in ("reporter", "cat"):
        player = launch(tmp_path / face)
        player.load(dealt("(3) (6) (9) [5] (4) (7)", "2 1 8"), faces=(face, "doctor", "aviator"))
        player.wait_for("uncover")
        player.wait(1)
        surface = player.surface
        frames.append([pygame.image.tobytes(surface.subsurface(0, y, 1024, 320), "RGB") for y in (0, 320)])
    assert all(one != other for one, other in zip(*frames, strict=True))


def test_the_faces_follow_into_what_if_and_review(launch, unjudged):
    player, faces = launch(), ("cat", "dandy", "scholar")
    player.load(random_match(3, cases=1), faces=faces)
    player.click("reveal", "playback.skip", "review")
    assert player.scene.board.portraits == faces
    player.click("what_if")
    assert player.scene.editor.board.portraits == faces


def test_the_samples_with_faces_open_whole(launch, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps(WITH_FACES))
    player = launch()
    assert not player.app.settings.remarks
    player.click("new", "name.0")
    player.press(pygame.K_a, mod=COMMAND)
    player.type("Eve")
    player.click("start")
    assert player.saved().portraits == ("dandy", "scholar", "chief")
    assert SavedMatch.read(SAMPLES / "match-format-1-faces.json").portraits == ("cat", "constable", "sleuth")


def test_a_match_from_before_faces_gets_some_and_keeps_its_names():
    saved = SavedMatch.read(SAMPLES / "match-format-1.json")
    assert (saved.names, saved.portraits) == (("Ada", "王喆", ""), ("reporter", "doctor", "master"))


@pytest.mark.parametrize("key", ["faces", "known_faces", "remarks"])
@pytest.mark.parametrize("bad", [-7, "wolf", ["cat", "wolf", "cat"], {"ada": "wolf"}, None])
def test_a_bad_face_or_switch_falls_back_alone(tmp_path, key, bad):
    (tmp_path / "settings.json").write_text(json.dumps(WITH_FACES | {key: bad}))
    assert SettingsFile(tmp_path).settings == Settings().changed(WITH_FACES | {key: getattr(Settings(), key)})


def test_a_mode_is_described_when_it_is_chosen_or_pointed_at(launch):
    player = launch()
    player.click("new", "options")
    assert player.sees("this is the standard game")
    player.point("mode.basic")
    player.tick()
    assert player.sees("The gentlest first match")
    assert not player.sees("this is the standard game")


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = launch(**screen, names=LONG_NAMES)
    found = watch(player)
    player.click("new", "seating.one_screen", "options", "mode.basic", "mode.hidden", "mode.aids", "odds", "hints")
    player.click("house", "professor-shared", "close", "done")
    player.seat("inspector", "master", "constable")
    player.seat("person", "sleuth", "chief")
    assert not found
