"""Choosing, cancelling and confirming a move: by dragging, by clicks alone, and by keys."""

import pygame
import pytest

from engine.formats.options import NO_AIDS
from engine.model.events import Asked
from tests.support.engine import dealt, events

ROW = "(3) (6) (9) [5] (4) (8)"


def at_table(launch, hands="2 1 7", moves="", options=(), **settings):
    player = launch(**settings)
    player.load(dealt(ROW, hands, moves, options=options))
    player.take_turn()
    return player


def made(player):
    return player.saved().moves[2:]


def test_a_bet_stays_a_draft_until_the_turn_is_ended(launch):
    player = at_table(launch)
    player.drag("bet.4", "card.1")
    player.wait(0.2)
    assert {"If B did it", "+5"} <= set(player.texts)
    player.drag("draft", "card.2")
    assert player.sees("If C did it") and player.sees("Place the bet")
    player.drag("draft", (500, 420))
    assert "confirm" not in player.controls
    player.press(pygame.K_w, pygame.K_2, pygame.K_ESCAPE)
    assert "confirm" not in player.controls and not made(player)


@pytest.mark.parametrize(
    "clicks",
    [
        ["bet.4", "card.1"],
        ["card.1", "bet.4"],
        ["card.1", "action.bet", "bet.2", "bet.4"],
        ["bet.4", "card.0", "card.1"],
    ],
)
def test_a_bet_by_clicks_alone(launch, clicks):
    player = at_table(launch)
    player.click(*clicks, "confirm")
    assert made(player) == ["bet 2 4"]


def test_the_wheel_or_a_digit_turns_the_die_in_the_hand_and_on_the_card(launch):
    player = at_table(launch, moves="inspect 1, inspect 2, bet 1 6")

    def wheel(notches):
        player.post(pygame.MOUSEWHEEL, y=notches)
        player.tick()
        return player.scene.turn.move_input.shown.bet

    player.drag("bet.1", "card.1", lambda: wheel(1))
    assert [wheel(0), wheel(9), wheel(-1)] == [2, 4, 3]
    player.drag("draft", "card.2", lambda: player.press(pygame.K_1))
    player.click("confirm")
    assert made(player)[-1] == "bet 3 1"


def test_escape_puts_down_what_is_carried(launch):
    player = at_table(launch)
    table = player.scene
    player.drag("bet.4", "card.1", lambda: player.press(pygame.K_ESCAPE))
    assert player.scene is table and not table.turn.move_input.draft.begun


def test_a_cards_action_shows_what_it_will_do_and_a_click_drafts_it(launch):
    player = at_table(launch)
    player.click("card.2")
    player.point("action.inspect")
    assert player.sees("Inspect C") and player.sees("You alone see it") and not made(player)
    player.click("action.interrogate", "action.inspect")
    assert not made(player)
    player.click("confirm")
    assert made(player) == ["inspect 3"]


@pytest.mark.parametrize("keys", [(pygame.K_w, pygame.K_1), (pygame.K_1, pygame.K_w)])
def test_keys_only_draft_a_move_until_enter(launch, keys):
    player = at_table(launch)
    player.press(*keys)
    assert not made(player)
    player.press(pygame.K_RETURN)
    assert made(player) == ["inspect 1"]


@pytest.mark.parametrize("drag", [False, True])
def test_the_hand_card_is_clicked_or_dragged_for_its_aid(launch, drag):
    player = at_table(launch, "1 2 7")
    player.drag("hand", "card.3") if drag else player.click("hand")
    assert player.sees("Show the Student (1) to everyone") and not made(player)
    player.click("confirm")
    assert made(player) == ["aid"]


def test_only_legal_targets_are_lit_and_the_others_say_why(launch):
    player = at_table(launch, moves="inspect 1, inspect 1")
    player.press(pygame.K_w)
    assert set(player.scene.turn.cards().marks.glows) == {1, 2, 4, 5}
    player.click("card.0")
    assert "Both other players have inspected" in player.notice
    assert "confirm" not in player.controls


def test_a_bet_beyond_the_budget_or_on_ones_own_die_is_refused(launch):
    player = at_table(launch, moves="inspect 1, inspect 2, bet 1 6")
    player.click("card.1", "bet.5")
    assert "10" in player.notice
    assert [bet for bet in range(1, 7) if not player.controls[f"bet.{bet}"].why_not] == [1, 2, 3, 4]
    player.drag("bet.2", "card.0")
    assert player.notice and "confirm" not in player.controls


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
        assert player.take_turn(keyboard=keyboard)
        player.make(move, keyboard=keyboard)
    assert player.saved().moves[-len(moves) :] == moves


def test_the_arrows_reach_every_control(launch):
    player = at_table(launch)
    player.press(pygame.K_1)
    assert set(player.reachable_by_arrows()) == {id for id, control in player.controls.items() if control.focusable}


def test_a_click_during_an_animation_hurries_it_and_makes_no_move(launch):
    player = at_table(launch, moves="inspect 1, inspect 2", reduced_motion=False)
    card = player.place("card.4")
    player.make("inspect 3")
    player.wait(0.1)
    assert not player.scene.board.playback.finished
    player.click_at(card)
    assert player.scene.board.playback.finished
    assert made(player)[-1] == "inspect 3" and "pass" in player.controls


def test_a_game_without_aids_shows_none(launch):
    player = at_table(launch, options=[NO_AIDS])
    player.press(pygame.K_r)
    player.click("hand")
    player.point("reference.9")
    assert not player.scene.turn.move_input.draft.begun
    assert player.sees("swap sides") and not player.sees("two more actions")


def test_the_table_shows_budget_bans_and_the_last_round(launch):
    match = dealt("(2) (6) (9) [5] (4) (8)", "3 7 1", "aid, bet 1 6, bet 1 1; bet 2 1, bet 2 1, bet 2 4")
    player = launch()
    player.load(match)
    player.take_turn()
    assert {"0 to bet", "Case closes"} <= set(player.texts)
    player.point("seat.1")
    assert player.sees("Barred from using aid")


@pytest.mark.parametrize("bots", [(None, None, None), (None, "rookie", "rookie")])
def test_drumming_on_enter_to_hurry_neither_moves_nor_passes(launch, bots):
    player = launch(reduced_motion=False)
    player.load(dealt(ROW, "2 1 7"), bots=bots, holder="red")
    player.play("inspect 1")
    player.drum(lambda: player.press(pygame.K_RETURN), 40, 0.2)
    assert player.wait_for("pass", "what_if")
    assert player.scene.board.playback.view.viewer == 0
    assert [event.seat for event in events(player.saved().replay(), Asked)].count(0) == 1 + bool(bots[1])


@pytest.mark.parametrize("options", [[], ["lock-stops-bets"]])
def test_a_locks_preview_follows_the_house_rule(launch, options):
    player = launch()
    moves = "inspect 2, inspect 1, inspect 1; inspect 3, aid"
    player.load(dealt("(3) (6) (9) [5] (4) (7)", "2 1 8", moves, options=options))
    player.take_turn()
    player.click("card.1")
    assert player.sees("Nobody can interrogate")
    assert player.sees("Only you can bet on it") == bool(options)


def test_the_preview_counts_the_professors_ten(launch):
    player = launch()
    player.load(dealt("(3) (6) (9) [2] (4) (8)", "1 7 5", "inspect 1, inspect 2, aid"))
    player.take_turn()
    player.drag("bet.1", "card.3")
    player.wait(0.2)
    assert {"If the bet on the victim wins", "+11"} <= set(player.texts)


@pytest.mark.parametrize("size", [(1024, 640), (2100, 700)])
def test_a_chosen_cards_bonus_stays_where_it_was_and_clear_of_the_actions(launch, size):
    def bonus():
        (drawn,) = (drawn for drawn in player.canvas.drawn_text if drawn.text == "+1")
        return drawn.rect

    player = at_table(launch, moves="bet 1 2", size=size)
    at_rest = bonus()
    player.click("card.0")
    player.wait(0.3)
    assert bonus() == at_rest
    assert at_rest.bottom <= player.canvas.rect(player.controls["action.bet"].box).top
