"""What the player sees when files go wrong or hold odd names."""

import json

import pygame
import pytest

from game.app import to
from game.app.loop import RETRY_SECONDS, App
from game.routes import open_route
from game.storage.match_format import SavedMatch
from game.storage.model_file import backup_of
from game.storage.store import MatchStore
from game.ui import text
from tests.support.engine import dealt
from tests.support.legibility import SCREENS, faults, screen_id

ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"
WHOLE_CASE = "inspect 2, bet 6 6, bet 6 2; bet 4 2, bet 1 1, bet 2 4; inspect 1, inspect 3, inspect 1"


def with_backup(folder, content):
    store = MatchStore(folder)
    path = store.new_path()
    store.save(backup_of(path), SavedMatch.of(dealt(ROW, HANDS, "inspect 2"), names=("Ada", "Bo", "Cy")))
    path.write_text(content)
    return path


@pytest.mark.parametrize("screen", SCREENS[:2], ids=screen_id)
def test_the_warning_stays_clear_of_the_controls_until_saving_works(launch, tmp_path, screen):
    (tmp_path / "matches").touch()  # unlike a permission, this stops root too
    player = launch(**screen)
    player.begin()
    player.take_turn()
    player.make("bet 1 3")
    player.wait_for("uncover")
    assert player.app.renderer.warning in player.texts and not player.notice
    assert all(control.box.bottom <= player.canvas.area.bottom for control in player.controls.values())
    assert not list(faults(player))
    player.click("menu", "leave", "continue")
    assert player.on_hide_screen and player.app.renderer.warning in player.texts
    (tmp_path / "matches").unlink()
    player.wait(RETRY_SECONDS + 1)
    assert (player.app.renderer.warning, player.saved().moves[-1]) == ("", "bet 1 3")


def test_a_match_changed_by_another_copy_goes_on_in_a_copy_and_says_so(launch):
    player = launch()
    player.load(dealt(ROW, HANDS))
    (path,) = player.app.store.paths()
    path.write_text(theirs := SavedMatch.of(dealt(ROW, HANDS, "inspect 3")).to_json())
    player.play("inspect 2")
    player.click("pass")
    assert player.sees("playing on in a copy")
    (copy,) = set(player.app.store.paths()) - {path}
    assert (path.read_text(), SavedMatch.read(copy).moves[-1]) == (theirs, "inspect 2")


@pytest.mark.parametrize(
    ("way", "damage"),
    [
        (["continue"], '{"format": 1, "sta'),
        (["more", "matches", "resume.0"], '{"format":1,"starter":"red","moves":["aid"]}'),
    ],
)
def test_a_damaged_match_is_kept_and_its_backup_offered(launch, tmp_path, way, damage):
    path = with_backup(tmp_path, damage)
    player = launch()
    player.click(*way)
    assert player.sees("Ada · Bo · Cy") and not list(faults(player))
    player.click("no")
    assert path.read_text() == damage
    player.click(way[-1], "yes")
    assert player.on_hide_screen
    assert SavedMatch.read(path).moves[-1] == "inspect 2"
    assert path.with_name(f"{path.name}.damaged-1").read_text() == damage


def test_the_list_does_not_quote_the_deal_of_a_match_that_can_go_on(launch, tmp_path):
    with_backup(tmp_path, '{"moves": [deal 3 6 9 5 4 7 2 1 8')
    player = launch()
    player.click("more", "matches")
    assert player.sees("from its backup") and not player.sees("3 6 9")


def test_a_newer_match_is_refused_and_its_backup_not_offered(launch, tmp_path):
    path = with_backup(tmp_path, '{"format": 2}')
    player = launch()
    player.click("continue")
    assert "update the game" in player.notice
    player.click("more", "matches", "resume.0")
    assert player.sees("From a newer version") and path.read_text() == '{"format": 2}'


@pytest.mark.parametrize(("content", "words"), [('{"format": 2}', "newer version"), ("{", "damaged")])
def test_a_settings_file_that_cannot_be_used_is_spoken_of(tmp_path, monkeypatch, content, words):
    monkeypatch.setenv("LANGUAGE", "en")
    (tmp_path / "settings.json").write_text(content)
    app = App(tmp_path, open_route)
    try:
        app.stack.go(to.Title())
        app.tick(0)
        assert words in app.renderer.warning + app.feedback.notice.words
    finally:
        app.close()
    assert content in [path.read_text() for path in tmp_path.glob("settings.json*")]


def test_a_notice_does_not_follow_into_the_hide_screen(launch):
    player = launch()
    player.load(dealt(ROW, HANDS))
    player.take_turn()
    player.app.feedback.notify("Only for Ada")
    player.post(pygame.WINDOWFOCUSLOST)
    player.tick()
    assert not player.notice


@pytest.mark.parametrize(
    ("odd", "offered"), [({"watched": 10**9}, "next"), ({"finished": True, "holder": "blue"}, "playback.skip")]
)
def test_progress_that_the_game_never_writes_does_no_harm(launch, odd, offered):
    player = launch()
    player.app.store.save(player.app.store.new_path(), SavedMatch.of(dealt(ROW, HANDS, WHOLE_CASE), **odd))
    player.click("more", "matches", "resume.0", "reveal")
    player.wait_for(offered)
    assert player.saved().replay().moves == dealt(ROW, HANDS, WHOLE_CASE).moves


@pytest.mark.parametrize("way", ["button", "window"])
def test_quitting_with_moves_unsaved_asks_first_and_can_export_them(launch, tmp_path, way):
    (tmp_path / "matches").touch()
    player = launch()
    player.begin()
    player.play("bet 1 3")
    if way == "button":
        player.click("menu", "leave", "quit")
    for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
        player.post(kind)
    player.tick()
    assert player.app.stack.running and player.sees("could not be saved") and not list(faults(player))
    player.click("export")
    (copy,) = (tmp_path / "exports").iterdir()
    assert player.sees(str(copy)) and SavedMatch.read(copy).moves[-1] == "bet 1 3"
    player.click("quit")
    assert not player.app.stack.running


@pytest.mark.parametrize(
    "names", [("W" * 200, "Bo 👨‍👩‍👧‍👦\0\n{0}%s", "\u202eשלום Cy\ud800"), ("\u200b", "欧阳" * 100, "欧阳" * 99)]
)
def test_odd_names_garble_no_screen_and_stay_as_written(launch, names):
    player = launch(names=names)
    player.click("new")
    found = list(faults(player))
    player.load(dealt(ROW, HANDS, "inspect 2, bet 6 6, bet 6 2"), names=names)
    found += faults(player)
    player.take_turn()
    found += faults(player)
    player.click("menu", "leave", "more", "matches")
    found += faults(player)
    player.click("delete.0")
    assert not found + list(faults(player))
    assert tuple(json.loads(player.app.store.paths()[0].read_bytes())["names"]) == names


def test_right_to_left_text_cannot_turn_a_sentence_round():
    pygame.font.init()
    assert text.fit("\u202eשל 3 مر bets 2", "sans", 17, 11, 900, 40).lines == ("◇◇ 3 ◇◇ bets 2",)
    text.close_fonts()
