"""Computer detectives at the real table, and the worker's process that they search in."""

import multiprocessing
import os
import signal
from random import Random

import pygame
import pytest

from engine.bots import BOTS
from engine.bots.advice import advise
from game.board.band import small_cards
from game.screens.match.verdict import VerdictScene
from game.words.advice_text import ReasonText
from tests.support.engine import RED, YELLOW, dealt
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

ROW, HANDS = "(3) (6) (9) [5] (4) (8)", "1 2 7"


def start(launch, *kinds, hints=False, **settings):
    player = launch(real_worker=True, **settings)
    player.click("new")
    player.seat(*kinds)
    player.click(*["options", "hints", "done"] * hints, "start")
    return player


def play_a_case(player):
    """Returns who each hide-screen was for, and whose view each frame of the table showed."""
    covers, viewers, rng = {}, set(), Random(1)

    def note(player):
        if player.on_hide_screen:
            covers[id(player.scene.flow.state)] = player.scene.flow.state
        else:
            viewers.add(player.scene.board.playback.view.viewer)

    player.on_frame = note
    while player.take_turn():
        player.make(BOTS["rookie"](player.scene.board.playback.view, rng))
    return [cover.seat for cover in covers.values()], viewers


def test_one_person_meets_no_hide_screen_and_sees_only_their_own_view(launch):
    player = start(launch, "inspector", "person", "master")
    assert play_a_case(player) == ([], {1, None})
    assert player.saved().bots == ("inspector", None, "master")
    player.click("playback.skip", "next")
    assert player.take_turn()
    assert player.sees("Case 2")


def test_two_people_each_meet_it_before_every_turn(launch):
    covers, viewers = play_a_case(start(launch, "person", "rookie", "person"))
    assert viewers == {0, 2, None}
    assert set(covers) == {0, 2} and len(covers) >= 6


def test_with_nobody_seated_the_match_is_watched_on_the_public_view(launch):
    player = start(launch, "rookie", "rookie", "inspector")
    assert play_a_case(player) == ([], {None})
    assert isinstance(player.scene, VerdictScene)
    assert {"Pip (Red)", "Pip (Yellow)", "Sterling"} <= set(player.texts)


def test_a_bots_turn_waits_to_be_followed_unless_hurried(launch):
    player = launch(speed="normal")
    player.load(dealt(ROW, HANDS), bots=(None, "rookie", "rookie"), holder="red")
    player.play("inspect 1")
    player.click_at((300, 300))
    player.wait(1)
    assert player.sees("Pip (Yellow) is thinking")
    assert len(player.saved().moves) == 3
    player.click_at((300, 300))
    assert len(player.saved().moves) > 3


def test_a_new_match_takes_no_answer_meant_for_the_old_one(launch):
    player = launch()
    player.patient = False
    player.load(dealt(ROW, HANDS), bots=("master", None, "master"), holder="yellow")
    old = player.app.store.paths()[0]
    assert player.app.worker.busy
    player.app.stack.home()
    before = old.read_bytes()
    player.patient = True
    player.begin()
    player.wait(5)
    assert old.read_bytes() == before
    assert len(player.saved().moves) == 2


def test_a_dead_worker_is_replaced_and_quitting_leaves_none(launch):
    player = launch(real_worker=True)
    player.patient = False
    player.load(dealt(ROW, HANDS), bots=("master", None, None))
    dead = player.app.worker.pid
    os.kill(dead, signal.SIGTERM)
    player.patient = True
    assert player.take_turn()
    assert len(player.saved().moves) > 2
    assert [child.pid for child in multiprocessing.active_children()] == [player.app.worker.pid] != [dead]
    assert not player.notice
    launch()
    assert not multiprocessing.active_children()


def test_play_goes_on_if_no_worker_can_start(launch, monkeypatch):
    def refuse():
        raise OSError("no more processes")

    monkeypatch.setattr("game.match.worker.WorkerProcess", refuse)
    player = launch(real_worker=True)
    player.load(dealt(ROW, HANDS), bots=("master", None, "master"), holder="yellow")
    player.wait(1)
    assert "search would not start" in player.notice
    assert player.take_turn()


def test_there_is_no_hint_unless_the_table_allows_it(launch):
    player = start(launch, "person", "person", "person")
    player.take_turn()
    assert "hint" not in player.controls


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_a_hint_lays_out_the_masters_move_and_says_why(launch, screen):
    match = dealt(ROW, HANDS)
    player = launch(**screen)
    found = watch(player)
    player.click("new")
    player.seat(None, "master", "inspector")
    player.click("back")
    player.load(match, LONG_NAMES, hints=True)
    player.take_turn()
    before = set(player.texts)
    player.press(pygame.K_t)
    player.wait(0.2)
    advice = advise(match.view(RED), Random(0))
    assert player.scene.turn.move_input.draft.move == advice.move
    assert ReasonText(match.view(RED), advice, player.scene.board.names).sentence() in set(player.texts) - before
    assert len(player.saved().moves) == 2
    assert not found


def test_a_hints_picture_shows_the_dice_that_win_in_it(launch, monkeypatch):
    drawn = set()
    monkeypatch.setattr(small_cards, "draw_die", lambda canvas, seat, face, *_: drawn.add((seat, face)))
    player = launch(size=(1366, 768))
    earlier = "interrogate 1, interrogate 2, interrogate 5; interrogate 5, bet 1 4, bet 4 3; bet 2 4, bet 1 1"
    player.load(dealt("(5) (3) (2) [8] (9) (4)", "1 6 7", earlier), hints=True)
    player.take_turn()
    player.press(pygame.K_t)
    player.wait(0.2)
    assert player.sees("A die on C is sure to win") and player.sees("Wins")
    assert drawn == {(RED, 6), (YELLOW, 3)}


def test_a_hint_says_what_has_changed_the_last_ones_plan(launch):
    player = launch()
    player.load(dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", options=["no-hidden-effects", "no-aids"]), hints=True)
    player.take_turn()
    player.press(pygame.K_t)
    player.wait(0.2)
    assert player.sees("Interrogating E and then F makes D likely to win")
    player.click("confirm")
    player.play("bet 5 6, bet 5 6; interrogate 5")
    player.take_turn()
    player.press(pygame.K_t)
    player.wait(0.2)
    assert player.sees("New plan, after Cy interrogated the Photographer. A die on C")


def test_a_save_held_by_a_seat_that_is_now_a_bot_does_not_show_its_hand(launch):
    player = launch()
    player.load(dealt(ROW, HANDS), bots=("rookie", None, "rookie"), holder="red")
    assert player.scene.board.playback.view.numbers[6:] == (None, 2, None)
