"""Choosing, cancelling and confirming a move."""

import pygame
import pytest

from engine.events import Asked
from engine.options import NO_AIDS
from tests.support.engine import dealt, events

ROW = "(3) (6) (9) [5] (4) (8)"


def at_table(launch, hands="2 1 7", moves="", options=(), **settings):
    player = launch(**settings)
    player.load(dealt(ROW, hands, moves, options=options))
    player.take_turn()
    return player


def test_nothing_happens_until_the_move_is_confirmed(launch):
    player = at_table(launch)
    player.click("action.bet", "card.1", "bet.4")
    assert player.sees("If card B is the murderer, you score 5")
    player.click("cancel")
    assert "confirm" not in player.controls
    player.press(pygame.K_w, pygame.K_2, pygame.K_ESCAPE)
    assert len(player.saved().moves) == 2
    player.click("card.2", "action.inspect", "confirm")
    assert player.saved().moves[2:] == ["inspect 3"]


def test_only_legal_targets_are_lit_and_the_others_say_why(launch):
    player = at_table(launch, moves="inspect 1, inspect 1")
    player.click("action.inspect")
    assert set(player.scene.turn.cards().marks.glows) == {1, 2, 4, 5}
    player.click("card.0")
    assert "Both other players have inspected" in player.notice
    assert player.controls["confirm"].why_not


def test_a_bet_beyond_the_budget_is_refused(launch):
    player = at_table(launch, moves="inspect 1, inspect 2, bet 1 6")
    player.click("action.bet", "card.1", "bet.5")
    assert "10" in player.notice
    assert [bet for bet in range(1, 7) if not player.controls[f"bet.{bet}"].why_not] == [1, 2, 3, 4]


@pytest.mark.parametrize("keyboard", [False, True])
@pytest.mark.parametrize(
    ("hands", "before", "moves"),
    [
        ("1 2 7", "", ["aid", "bet 1 2", "bet 6 3", "done"]),
        ("7 2 1", "", ["aid", "flip 1", "flip 2"]),
        ("7 2 1", "", ["aid", "done"]),
        ("1 7 2", "bet 1 1, bet 1 1, inspect 2", ["aid", "lock 2"]),
    ],
)
def test_every_step_of_an_aid_can_be_played(launch, keyboard, hands, before, moves):
    player = at_table(launch, hands, before)
    for move in moves:
        player.wait_for("action.bet", "confirm")
        player.make(move, keyboard=keyboard)
    assert player.saved().moves[-len(moves) :] == moves


def test_the_arrows_reach_every_control(launch):
    player = at_table(launch)
    player.press(pygame.K_e, pygame.K_1)
    assert set(player.reachable_by_arrows()) == {id for id, control in player.controls.items() if control.focusable}


def test_a_click_during_an_animation_hurries_it_and_makes_no_move(launch):
    player = at_table(launch, moves="inspect 1, inspect 2", reduced_motion=False)
    confirm_and_action = [player.place("action.interrogate")]
    player.make("inspect 3")
    player.wait(0.1)
    assert not player.scene.board.reel.finished
    player.click_at(*confirm_and_action)
    assert player.scene.board.reel.finished
    assert not player.scene.turn.console.draft.begun


def test_pointing_at_a_known_card_shows_both_effects(launch):
    player = at_table(launch)
    player.point("card.3")
    assert player.sees("Points for the murderer are then halved")
    assert player.sees("your die on the final victim counts as 10")


def test_a_game_without_aids_shows_none(launch):
    player = at_table(launch, options=[NO_AIDS])
    assert "action.aid" not in player.controls
    assert player.sees("Covers and replaces the victim")
    assert not player.sees("Two more actions")


def test_the_table_shows_budget_bans_who_is_next_and_the_last_round(launch):
    match = dealt("(2) (6) (9) [5] (4) (8)", "3 7 1", "aid, bet 1 6, bet 1 1; bet 2 1, bet 2 1, bet 2 4")
    player = launch()
    player.load(match)
    player.take_turn()
    assert {"Bets 10/10", "Last round", "Next", "To move · No aid"} <= set(player.texts)


@pytest.mark.parametrize("bots", [(None, None, None), (None, "rookie", "rookie")])
def test_drumming_on_enter_to_hurry_neither_moves_nor_passes(launch, bots):
    player = launch(reduced_motion=False)
    player.load(dealt(ROW, "2 1 7"), bots=bots, holder="red")
    player.play("inspect 1")
    player.drum(lambda: player.press(pygame.K_RETURN), 40, 0.2)
    assert player.wait_for("pass", "action.bet")
    assert player.scene.board.reel.view.viewer == 0
    assert [event.seat for event in events(player.saved().replay(), Asked)].count(0) == 1 + bool(bots[1])


def test_the_preview_counts_the_professors_ten(launch):
    player = launch()
    player.load(dealt("(3) (6) (9) [2] (4) (8)", "1 7 5", "inspect 1, inspect 2, aid"))
    player.take_turn()
    player.click("action.bet", "card.3", "bet.1")
    assert player.sees("you score 11")
