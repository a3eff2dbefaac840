"""The list of matches, and opening records from elsewhere."""

import json

import pygame
import pytest

from engine import Record
from game.cli import main
from game.screens.review.scene import ReviewScene
from game.storage.match_format import SavedMatch
from tests.support.engine import dealt, random_match
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"
WHOLE_CASE = "inspect 2, bet 6 6, bet 6 2; bet 4 2, bet 1 1, bet 2 4; inspect 1, inspect 3, inspect 1"


def keep(player, match, **details):
    path = player.app.store.new_path()
    player.app.store.save(path, SavedMatch.of(match, **details))
    return path


def test_a_new_match_leaves_the_unfinished_one_to_be_resumed(launch):
    player = launch()
    player.begin(("Ada", "Bo", "Cy"), "basic")
    player.click("menu", "leave")
    player.begin(("Di", "Ed", "Flo"))
    player.click("menu", "leave", "more", "matches")
    assert {"Ada", "Di", "Case 1 · Basic", "Case 1 · Full game"} <= set(player.texts)
    player.click("resume.1")
    assert player.on_hide_screen
    assert player.saved().names == ("Ada", "Bo", "Cy")


def test_a_result_that_nobody_has_watched_is_not_given_away(launch):
    player = launch()
    keep(player, dealt(ROW, HANDS, WHOLE_CASE), watched=0)
    player.click("more", "matches")
    assert player.texts.count("0 points") == 3
    assert player.controls["review.0"].why_not
    player.click("resume.0", "reveal", "playback.skip", "menu", "leave", "more", "matches")
    assert "7 points" in player.texts
    assert not player.controls["review.0"].why_not


def test_deleting_asks_first(launch):
    player = launch()
    path = keep(player, dealt(ROW, HANDS))
    player.click("more", "matches", "delete.0")
    player.press(pygame.K_RETURN)
    assert path.exists()
    player.click("delete.0", "yes")
    assert not path.exists()
    assert player.sees("No match has been played yet.")


def test_an_export_is_a_record_and_never_replaces_another(launch, tmp_path):
    player = launch()
    match = random_match(1)
    keep(player, match, names=("../x", "a/b", "NUL"))
    player.click("more", "matches", "export.0", "done", "export.0")
    exports = list((tmp_path / "exports").iterdir())
    assert [Record.read(path).replay().moves for path in exports] == [match.moves] * 2
    assert any(player.sees(str(path)) for path in exports)


def test_only_the_page_on_screen_is_read(launch, monkeypatch):
    player = launch()
    data = keep(player, dealt(ROW, HANDS)).read_bytes()
    for index in range(1999):
        (player.app.store.folder / f"{index}.json").write_bytes(data)
    read, original = [], SavedMatch.parse
    monkeypatch.setattr(SavedMatch, "parse", lambda data: read.append(data) or original(data))
    player.click("more", "matches")
    assert (len(read), player.sees("1–7 / 2000")) == (7, True)
    player.point("delete.2")
    for _ in range(4):
        player.post(pygame.MOUSEWHEEL, y=-1)
    player.press(pygame.K_PAGEDOWN)
    assert player.sees("12–18 / 2000")
    x, y = player.place("list.bar")
    player.pause()
    player.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    player.post(pygame.MOUSEMOTION, pos=(x - 200, 2 * y))
    player.tick()
    assert player.sees("1994–2000 / 2000")


def test_a_dropped_record_is_played_on_as_a_copy_or_reviewed(launch, tmp_path):
    player = launch()
    path = tmp_path / "别处.json"
    path.write_text(original := Record.of(dealt(ROW, HANDS)).to_json())
    player.post(pygame.DROPFILE, file=str(path))
    player.tick()
    player.play("inspect 1")
    assert (path.read_text(), player.saved().moves[-1]) == (original, "inspect 1")
    path.write_text(Record.of(random_match(1)).to_json())
    player.post(pygame.DROPFILE, file=str(path))
    player.tick()
    assert isinstance(player.scene, ReviewScene)


def test_a_bad_file_is_explained_in_the_window_and_on_the_command_line(launch, tmp_path, capsys, monkeypatch):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps({"format": 1, "starter": "red", "moves": ["roll 3"]}))
    player = launch()
    player.post(pygame.DROPFILE, file=str(path))
    player.tick()
    assert "bad.json: move 1" in player.notice
    monkeypatch.setenv("LANGUAGE", "en")
    assert main([str(path)]) == 2
    assert "bad.json: move 1" in capsys.readouterr().err


def test_the_fault_of_a_damaged_match_does_not_quote_its_deal(launch):
    player = launch()
    path = keep(player, dealt(ROW, HANDS))
    path.write_text(path.read_text().replace('2 1 8"', '2 1 1"'))
    player.click("more", "matches", "resume.0")
    assert player.sees('"deal …" is illegal')
    assert '"deal …" is illegal' in player.notice


def test_the_command_line_opens_a_record_in_the_window(tmp_path, monkeypatch):
    path = tmp_path / "match.json"
    path.write_text(Record.of(random_match(1)).to_json())
    opened = []
    monkeypatch.setenv("DETECTIVE_GAME_HOME", str(tmp_path))
    monkeypatch.setattr("game.app.loop.App.run", lambda app: opened.append(type(app.stack.top)))
    assert (main([str(path)]), opened) == (0, [ReviewScene])


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = launch(**screen)
    for seed in range(8):
        keep(player, random_match(seed, options=["no-aids", "professor-shared"], cases=seed or None), names=LONG_NAMES)
    player.app.store.new_path().write_text('{"format": 1, "starter": "green", "moves": []}')
    found = watch(player)
    player.click("more", "matches", "delete.1", "no", "older")
    assert not found


def test_a_match_that_the_disk_refused_is_still_listed(launch, tmp_path):
    (tmp_path / "matches").write_text("not a folder")
    player = launch()
    for name in ("One", "Two"):
        player.begin((name, "Bo", "Cy"))
        player.click("menu", "leave")
    player.click("more", "matches", "resume.1")
    assert player.app.stack.scenes[1].board.names[0] == "One"
