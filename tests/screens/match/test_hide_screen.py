import pygame
import pytest

from game.screens.match.cover import CoverScene, HandOverScene
from game.screens.match.table import TableScene
from tests.support.engine import dealt

ROW, HANDS = "(3) (6) (9) [5] (4) (8)", "1 2 7"


def about_to_pass(launch, row=ROW, hands=HANDS, **settings):
    player = launch(**settings)
    player.load(dealt(row, hands))
    player.play("inspect 2")
    player.wait_for("pass")
    return player


def test_the_player_reads_what_they_learned_before_passing(launch):
    player = about_to_pass(launch)
    player.wait(10)
    assert player.sees("Ada inspects card B: it is the Photographer (6).")
    player.click("pass")
    assert player.sees("Bo")
    assert isinstance(player.scene, HandOverScene)


def test_the_hide_screen_shows_the_public_row_and_the_last_move_but_not_what_was_seen(launch):
    player = about_to_pass(launch)
    player.click("pass")
    player.wait(3)
    assert {"Pass the laptop to Bo", "Ada inspects card B."} <= set(player.texts)
    assert player.scene.board.reel.view.numbers == (None, None, None, 5, *[None] * 5)
    player.click("reveal")
    assert player.scene.board.reel.finished and "Ada inspects card B." in player.texts


@pytest.mark.parametrize(("move", "most"), [("bet 2 4", 3), ("interrogate 2", 3), ("inspect 2", 4)])
@pytest.mark.parametrize("bots", [(None, None, None), (None, "rookie", None)])
def test_a_turn_takes_few_gestures_from_one_hide_screen_to_the_next(launch, monkeypatch, move, most, bots):
    player = launch()
    player.load(dealt(ROW, HANDS), bots=bots)
    presses, post = [], player.post
    monkeypatch.setattr(player, "post", lambda kind, **values: presses.append(kind) or post(kind, **values))
    player.play(move)
    if player.wait_for("pass", "reveal") == "pass":
        player.click("pass")
    player.wait_for("reveal")
    assert player.scene.seat == (2 if bots[1] else 1)
    assert presses.count(pygame.MOUSEBUTTONDOWN) == most


def test_everyone_sees_the_last_turn_before_the_resolution(launch):
    player = launch()
    player.load(dealt(ROW, HANDS, "bet 1 6, bet 1 1, bet 1 1; bet 2 1, bet 2 4, bet 2 1; bet 3 1, bet 3 1"))
    player.play("interrogate 5")
    assert player.sees("Gather round")
    told = []
    player.on_frame = lambda player: isinstance(player.scene, TableScene) and told.extend(player.texts)
    assert not player.take_turn()
    assert "Ada interrogates card E: it is the Salaryman (4)." in told


def test_no_frame_on_the_way_in_or_out_depends_on_the_last_players_secrets(launch):
    def frames(row, hands):
        player = about_to_pass(launch, row, hands, reduced_motion=False)
        seen = []
        player.on_frame = lambda player: seen.append(hash(player.pixels()))
        player.click("pass")
        player.wait(2)
        player.take_turn()
        return seen

    first = frames(ROW, HANDS)
    assert len(set(first)) > 10
    assert first == frames("(6) (1) (9) [5] (4) (8)", "3 2 7")


def test_clicking_on_and_on_does_not_get_through(launch):
    player = about_to_pass(launch)
    place = player.place("pass")

    def move_the_button_under_the_mouse(player):
        if "reveal" in player.controls:
            player.controls["reveal"].box = player.canvas.area

    player.on_frame = move_the_button_under_the_mouse
    player.drum(lambda: player.click_at(place), 20, 0.3)
    assert isinstance(player.scene, HandOverScene)


def test_a_held_key_does_not_get_through(launch):
    player = about_to_pass(launch)
    for _ in range(60):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        player.wait(0.05)
    assert isinstance(player.scene, HandOverScene)
    player.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    player.press(pygame.K_RETURN)
    assert isinstance(player.scene, TableScene)


def test_escape_does_not_get_through(launch):
    player = about_to_pass(launch)
    player.click("pass")
    player.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert isinstance(player.scene, HandOverScene)


def test_it_does_not_come_between_two_turns_of_one_person_or_inside_an_aid(launch):
    player = launch()
    player.load(dealt(ROW, "2 7 1", "inspect 1, inspect 2"))
    player.take_turn()
    for move in ("inspect 3", "aid", "bet 1 1"):
        player.make(move)
        assert player.wait_for("pass", "reveal", "what_if") == "what_if"


def test_it_does_not_come_for_a_seat_that_sits_out(launch):
    player = launch()
    player.load(dealt("(3) (6) (9) [5] (2) (8)", "4 7 1", "aid, roll 6, inspect 2, inspect 1"))
    player.play("inspect 3")
    player.wait_for("pass")
    assert "Pass to Bo" in player.texts


def test_covering_keeps_the_move_being_chosen(launch):
    player = launch()
    player.load(dealt(ROW, HANDS))
    player.take_turn()
    player.click("card.1", "action.bet", "cover")
    assert isinstance(player.scene, CoverScene)
    player.click("reveal", "bet.2", "confirm")
    assert player.saved().moves[-1] == "bet 2 2"


def test_a_double_click_to_hurry_does_not_pass_with_the_look_unread(launch):
    player = about_to_pass(launch)
    place = player.place("pass")
    player.take_turn()
    player.make("inspect 3")
    player.drum(lambda: player.click_at(place), 2, 0.1)
    assert player.sees("it is the Assistant (9)")
