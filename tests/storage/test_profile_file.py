"""Progress survives damage, newer versions, a failing disk, a kill and a second copy of the game."""

import json
import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pygame
import pytest

from engine.errors import NewerFormatError
from game.storage.profile import Bookmark, DailyResult, Person, Profile, Rivalry, Streak
from game.storage.profile_file import ProfileFile
from game.storage.settings import Settings, SettingsFile
from game.words.errors import explain
from tests.support.campaign import open_at
from tests.support.saves import party

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "profile-format-1.json").read_bytes()
CLEAN = Profile.parse(SAMPLE)
BASICS = ("who", "betting", "looking")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "profile.json"


def right(profile):
    return profile.with_answer("one_look", True)


def test_format_1_opens_whole():
    assert (CLEAN.due, CLEAN.met, CLEAN.party) == ("student", {1}, ("Ada", "王喆"))
    assert CLEAN.stars == {"first_case": {"solved", "first_try"}}
    assert CLEAN.bookmarks == {"student": Bookmark("case", 3, True)}
    assert CLEAN.streaks == {"whodunit": Streak(1, 3), "one_look": Streak(1, 1)}
    assert CLEAN.dailies[date(2027, 1, 6)] == DailyResult(False, None, 4)
    ada = CLEAN.players["ada"]
    assert (ada.face, ada.form, ada.bets, ada.hits, ada.stars) == ("cat", [True, False], 15, 5, CLEAN.stars)
    assert ada.rivals == {"rookie": Rivalry(1, 1, 0), "sleuth": Rivalry(1, 0, 1)}
    assert ada.friends == {"王喆": Rivalry(1, 1, 0), "(yellow)": Rivalry(1, 0, 0)}
    assert (CLEAN.players["(yellow)"].person, CLEAN.counted) == (Person("", "yellow"), set(ada.results))
    assert Profile.parse(CLEAN.to_json()) == CLEAN


def test_odd_names_and_further_keys_are_written_back_as_they_were(path):
    path.write_text(json.dumps({"format": 1, "Later": {"A": 1}}))
    names = ("A\ud800", "b\0\n{0}", "王" * 200)
    file = ProfileFile(path.parent)
    file.update(lambda profile: profile.with_party(names).with_stars("cop", ["solved"], party(*names)))
    again = ProfileFile(path.parent)
    assert (again.damage, again.profile, again.profile.party) == (None, file.profile, names)
    assert json.loads(path.read_bytes())["Later"] == {"A": 1}


def test_further_keys_inside_a_record_are_kept():
    written = json.loads(SAMPLE)
    written["players"][0]["later"] = [1]
    profile = right(Profile.from_data(written)).with_stars("cop", ["solved"], party("Ada"))
    assert json.loads(profile.to_json())["players"][0]["later"] == [1]


def test_names_that_earlier_releases_keyed_differently_keep_their_records():
    names = ["Ada ½", "Jos\u00e9", "Jose\u0301"]
    players = [{"name": name, "bets": 1, "friends": {"ada ½": {"played": 1}}} for name in names]
    profile = Profile.from_data({"format": 1, "players": players})
    assert [record.name for record in profile.players.values()] == names
    assert [profile.players[key].name for key in profile.record_of(Person("José")).friends] == ["Ada ½"]
    assert Profile.parse(profile.to_json()) == profile


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ({"met": [10]}, '"met.0" cannot be 10'),
        ({"met": "\ud800"}, '"met" cannot be'),
        ({"format": "one"}, '"format" cannot be "one"'),
        ({"party": ["a", "b", "c", "d"]}, '"party" cannot be'),
        ({"finished": "cop"}, '"finished" cannot be "cop"'),
        ({"streaks": {"whodunit": {"best": -1}}}, '"streaks.whodunit.best" cannot be -1'),
        ({"bookmarks": {"cop": {"cue": 1}}}, '"bookmarks.cop.stage" is missing'),
        ({"dailies": {"01/02/2027": {}}}, 'cannot be "01/02/2027"'),
        ({"players": [{"name": "x" * 201}]}, "longer than 200 characters"),
        ({"players": [{"name": "Ada", "hits": 1}]}, '"players.0" cannot be'),
        ({"players": [{"name": "Ada", "face": "../icon"}]}, '"players.0.face" cannot be'),
    ],
)
def test_a_bad_value_is_named(path, fault, told):
    path.write_text(json.dumps(json.loads(SAMPLE) | fault))
    assert told in explain(ProfileFile(path.parent).damage)


def test_each_damaged_file_is_kept_and_the_backup_used(path):
    path.write_bytes(SAMPLE)
    for number, damage in enumerate([SAMPLE[:90], b"", b"[1]", b"\xff\x00\x80", b'{"format":1,"met":-1}'], 1):
        before = ProfileFile(path.parent).profile
        ProfileFile(path.parent).update(right)
        path.write_bytes(damage)
        file = ProfileFile(path.parent)
        assert file.damage and file.profile == before
        file.update(right)
        assert ProfileFile(path.parent).profile == right(before)
        assert Profile.parse(path.with_name("profile.json.bak").read_bytes()) == before
        assert path.with_name(f"profile.json.damaged-{number}").read_bytes() == damage


@pytest.mark.parametrize("already", [True, False], ids=["at the start", "meanwhile"])
def test_a_newer_file_is_neither_used_nor_touched(path, already):
    newer = b'{"met": "all", "format": 2}'
    path.write_bytes(newer if already else b'{"format": 1}')
    file = ProfileFile(path.parent)
    path.write_bytes(newer)
    file.update(right)
    assert file.profile == right(Profile()) and isinstance(file.failure, NewerFormatError)
    assert (path.read_bytes(), list(path.parent.glob("profile.json.*"))) == (newer, [])


def test_changes_that_could_not_be_written_are_written_later_and_once(path, monkeypatch):
    path.write_bytes(SAMPLE)
    file = ProfileFile(path.parent)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda handle: os.close(-1))
        file.update(right)
        file.update(right)
        file.flush()
        assert file.failure and not file.saved and path.read_bytes() == SAMPLE
        assert file.profile == right(right(CLEAN))
    file.flush()
    assert (file.failure, file.saved) == (None, True)
    assert ProfileFile(path.parent).profile == file.profile == right(right(CLEAN))


def test_two_copies_keep_each_others_progress(tmp_path):
    one, other = ProfileFile(tmp_path), ProfileFile(tmp_path)
    one.update(lambda profile: right(profile).with_stars("cop", ["a"], party("Ada")).with_met(5))
    other.update(lambda profile: right(profile).with_stars("cop", ["b"], party("Ada")).with_met(2))
    one.update(lambda profile: profile.with_finished("cop"))
    both = (
        right(right(Profile())).with_stars("cop", ["a", "b"], party("Ada")).with_met(5).with_met(2).with_finished("cop")
    )
    assert ProfileFile(tmp_path).profile == one.profile == both


ANSWERING = """
import sys
from pathlib import Path
from game.storage.profile_file import ProfileFile

file = ProfileFile(Path(sys.argv[1]))
for _ in range(int(sys.argv[2])):
    file.update(lambda profile: profile.with_answer("one_look", True))
    while not file.saved:
        file.flush()
    print(flush=True)
"""


def answering(folder, times):
    command = [sys.executable, "-c", ANSWERING, folder, str(times)]
    return subprocess.Popen(command, cwd=SAMPLES.parents[1], stdout=subprocess.PIPE)


def test_two_processes_that_write_at_once_lose_nothing(tmp_path):
    for process in [answering(tmp_path, 60), answering(tmp_path, 60)]:
        process.communicate()
    assert ProfileFile(tmp_path).profile.streak("one_look") == Streak(120, 120)


def test_a_kill_loses_nothing_that_was_saved(tmp_path):
    saved = 0
    for answers in (1, 5, 12):
        with answering(tmp_path, 10**6) as process:
            for _ in range(answers):
                assert process.stdout.readline()
            process.kill()
            saved += answers + len(process.stdout.readlines())
        file = ProfileFile(tmp_path)
        assert file.damage is None and file.profile.streak("one_look").current in (saved, saved + 1)
        saved = file.profile.streak("one_look").current


def carried_over(folder, settings):
    file = ProfileFile(folder)
    file.carry_over(settings)
    return file


@pytest.mark.parametrize(
    ("done", "finished", "met"),
    [
        (("who", "betting"), (), set()),
        (BASICS, ("first_case",), set()),
        (("wrong_side", "effects"), ("wrong_side",), {6}),
        (("aids",), (), {9}),
        ((*BASICS, "wrong_side", "effects", "aids", "scoring"), ("first_case", "wrong_side"), {6, 9}),
    ],
)
def test_the_tutorial_carries_over(tmp_path, done, finished, met):
    stars = {chapter: {"solved"} for chapter in finished}
    assert carried_over(tmp_path, Settings(tutorial_done=done)).profile == Profile(
        finished=finished, stars=stars, met=met
    )


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("settings-*.json")), ids=lambda sample: sample.stem)
def test_released_settings_carry_their_streak_over_and_stay_as_they_are(tmp_path, sample):
    shutil.copy(sample, tmp_path / "settings.json")
    written = json.loads(sample.read_bytes())
    carried_over(tmp_path, SettingsFile(tmp_path).settings).update(right)
    streak = Streak(written.get("puzzle_streak", 0), written.get("puzzle_best", 0))
    assert ProfileFile(tmp_path).profile.streak("whodunit") == streak
    assert (tmp_path / "settings.json").read_bytes() == sample.read_bytes()


def test_carrying_over_again_undoes_nothing(tmp_path):
    old = Settings(tutorial_done=(*BASICS, "effects"), puzzle_streak=2, puzzle_best=5)
    file = carried_over(tmp_path, old)
    file.update(lambda profile: profile.with_answer("whodunit", False).with_met(8))
    file.update(lambda profile: profile.with_bookmark("first_case", Bookmark("case")))
    assert carried_over(tmp_path, old).profile == file.profile
    assert (file.profile.streak("whodunit"), file.profile.met, len(file.profile.bookmarks)) == (Streak(0, 5), {6, 8}, 1)


def test_a_line_of_dialogue_is_saved_without_parsing_the_profile_again(launch, path, monkeypatch):
    path.write_bytes(SAMPLE)
    player = launch()
    with monkeypatch.context() as patch:
        patch.setattr(Profile, "from_data", lambda data: pytest.fail("parsed again"))
        open_at(player, "cop", "opening")
        player.press(pygame.K_RETURN, pygame.K_RETURN)
    assert Profile.parse(path.read_bytes()).bookmarks["cop"] == Bookmark("opening", 2)
