"""Changing the table from the menu, and ending the match early."""

import pygame
import pytest

from engine.formats.notation import parse_move
from game.app import to
from game.cli import main
from game.screens.match.winner import WinnerScene
from game.screens.menus.pause import PauseScene
from game.screens.review.scene import ReviewScene
from tests.support.engine import dealt, play
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch
from tests.support.player import COMMAND

ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"
YELLOW_WINS_7 = "inspect 2, bet 6 6, bet 6 2; bet 4 2, bet 1 1, bet 2 4; inspect 1, inspect 3, inspect 1"
TWO_WIN_3 = "bet 1 6, bet 6 2, bet 6 3; bet 4 2, bet 2 4, inspect 1; inspect 3, inspect 1, inspect 2"
NEXT_DEAL = "deal 3 6 9 5 4 8 2 1 7, roll 4"


def at_the_table(player, match, **details):
    """Opens the dialog during a turn, or at the start of the resolution. Returns the session."""
    player.load(match, **details)
    player.take_turn()
    session = player.scene.session
    player.click("menu", "table")
    return session


def rename(player, seat, name):
    player.click(f"name.{seat}")
    player.press(pygame.K_a, mod=COMMAND)
    player.type(name)


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.tick()


@pytest.mark.parametrize("leave", ["resume", "close", "quit"])
def test_changes_are_applied_logged_and_saved_however_it_is_left(launch, leave):
    player = launch()
    session = at_the_table(player, dealt(ROW, HANDS))
    rename(player, 1, "王喆")
    player.click("seat.2.rival", "rival.rookie", "odds", "hints", "seating.one_screen", "face.0.previous")
    if leave == "quit":
        player = launch()
    else:
        player.click(leave)
        assert isinstance(player.scene, PauseScene) == (leave == "close")
    assert (session.names, session.people) == (("Ada", "王喆", "Pip"), [0, 1])
    assert (session.odds, session.hints, session.one_screen) == (True, True, True)
    assert [words for _, words, _ in session.notes()] == [
        "Bo is now called 王喆.",
        "Pip (computer) takes over from Cy.",
        "Exact odds are switched on.",
        "Hints are switched on.",
    ]
    saved = player.saved()
    assert (saved.names, saved.bots, saved.odds, saved.hints, saved.seating, saved.faces, True) == session.table
    assert len(saved.table_changes) == 4
    assert session.portraits == ("cat", "doctor", "rookie")


def test_the_log_keeps_each_line_in_the_names_of_its_time(launch):
    player = launch()
    session = at_the_table(player, dealt(ROW, HANDS, "bet 2 4"))
    rename(player, 0, "Eve")
    rename(player, 1, "Flo")
    player.click("resume")
    session.play(parse_move("bet 3 5"))
    player.take_turn()
    player.click("log")
    assert player.sees("Ada bets 4") and player.sees("Ada is now called Eve") and player.sees("Flo bets 5")
    assert not player.sees("Eve bets")


def test_a_seat_is_taken_back_under_its_old_name(launch):
    player = launch()
    session = at_the_table(player, dealt(ROW, HANDS))
    player.click("seat.2.rival", "rival.master", "close", "table", "seat.2.person", "close")
    assert session.notes()[-1][1] == "Cy takes over from Shen (computer)."
    assert session.people == [0, 1, 2]


def test_trying_the_buttons_changes_nothing_not_even_a_name_too_long_to_type(launch):
    player = launch()
    names = ("Wolfgang Amadeus Mozart", " Bo", "")
    session = at_the_table(player, dealt(ROW, HANDS), names=names)
    player.click("seat.0.rival", "rival.master", "seat.0.person", "odds", "odds", "resume")
    assert (session.notes(), player.saved().names) == ([], names)


def test_without_a_match_the_menu_has_no_table(launch):
    player = launch()
    player.go(to.Pause())
    assert "resume" in player.controls
    assert "table" not in player.controls


def test_ending_asks_first(launch):
    player = launch()
    at_the_table(player, dealt(ROW, HANDS, f"{YELLOW_WINS_7}, {NEXT_DEAL}"))
    player.click("close", "end")
    assert player.sees("Bo would win. The bets of case 2 would not count.")
    player.press(pygame.K_RETURN)
    assert "end" in player.controls
    assert not player.saved().finished


@pytest.mark.parametrize(
    ("moves", "warning", "title", "tally"),
    [
        (f"{YELLOW_WINS_7}, {NEXT_DEAL}", "Bo would win.", "Bo wins!", (0, 1, 0)),
        (f"{TWO_WIN_3}, {NEXT_DEAL}", "Bo and Cy would share the win.", "Bo and Cy share the win", (0, 1, 1)),
        (f"{TWO_WIN_3.replace('bet 6', 'bet 3')}, {NEXT_DEAL}", "It would be a draw.", "A draw", (0, 0, 0)),
        ("inspect 2", "nobody would win", "No winner", (0, 0, 0)),
        (YELLOW_WINS_7, "nobody would win", "No winner", (0, 0, 0)),
    ],
    ids=["a leader", "two leaders", "all level", "no finished case", "a resolution not yet watched"],
)
def test_ending_on_the_present_scores(launch, moves, warning, title, tally):
    player = launch()
    player.load(dealt(ROW, HANDS, moves))
    player.click("menu", "end")
    assert player.sees(warning)
    player.click("yes")
    assert title in player.texts
    assert bool(player.controls["review"].why_not) == (title == "No winner")
    player.click("rematch", "start")
    assert tuple(map(player.app.progress.profile.evening.wins, ("ada", "bo", "cy"))) == tally
    assert not player.saved().ended_early


def test_a_resolution_that_was_watched_counts(launch):
    player = launch()
    player.load(dealt(ROW, HANDS, YELLOW_WINS_7))
    player.take_turn()
    player.click("playback.skip", "menu", "end", "yes")
    assert "Bo wins!" in player.texts


def test_a_match_that_was_ended_is_finished_everywhere(launch, tmp_path, capsys):
    player = launch()
    at_the_table(player, play(dealt(ROW, HANDS, YELLOW_WINS_7), f"{NEXT_DEAL}, inspect 2"))
    player.click("close", "end", "yes")
    player = launch()
    path = player.app.store.paths()[0]
    assert "continue" not in player.controls
    player.click("more", "matches")
    assert "Ended early · Full game" in player.texts
    assert "resume.0" not in player.controls
    player.click("result.0")
    assert isinstance(player.scene, WinnerScene)
    copy = tmp_path / "copy.json"
    copy.write_bytes(path.read_bytes())
    drop(player, copy)
    assert isinstance(player.scene, ReviewScene)
    assert player.app.store.paths() == [path]
    assert main(["replay", str(path)]) == 0
    assert "Bo" in capsys.readouterr().out


def test_a_dropped_match_that_was_ended_before_any_case_says_so(launch):
    player = launch()
    at_the_table(player, dealt(ROW, HANDS))
    player.click("close", "end", "yes", "leave")
    drop(player, player.app.store.paths()[0])
    assert "nothing to review" in player.notice
    assert "new" in player.controls


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible_and_works_by_keyboard(launch, screen):
    player = launch(**screen)
    at_the_table(player, dealt(ROW, HANDS, f"{TWO_WIN_3}, {NEXT_DEAL}"), names=LONG_NAMES)
    found = watch(player)
    for id in (
        "seating.one_screen",
        "seat.0.rival",
        "rival.inspector",
        "close",
        "end",
        "yes",
        "leave",
        "more",
        "matches",
    ):
        player.enter(id)
    assert player.saved().ended_early
    assert not found


def test_play_goes_on_after_every_change_and_all_can_read_of_it(launch):
    player = launch()
    session = at_the_table(player, dealt(ROW, HANDS))
    player.click("seat.0.rival", "rival.rookie", "hints", "resume")
    assert player.scene.board.playback.view.viewer is None
    player.wait_for("uncover")
    assert player.sees("Pass the laptop to Bo") and len(player.saved().moves) > 2
    player.take_turn()
    player.press(pygame.K_l)
    assert player.sees("takes over from Ada") and "hint" in player.controls
    player.press(pygame.K_l)
    player.click("menu", "table", "seat.0.person", "seating.one_screen", "resume")
    assert player.wait_for("uncover", "peek") == "peek"
    assert (session.people, player.scene.board.playback.view.viewer) == ([0, 1, 2], None)
    player.click("menu", "table", "seating.pass", "resume")
    assert player.sees("Pass the laptop to Bo")
    player.click("menu", "table", "seat.1.rival", "rival.rookie", "seat.2.rival", "rival.rookie", "resume")
    player.click("uncover")
    player.wait_for("what_if")
    assert player.scene.board.playback.view.viewer == 0
