"""Ordinary habits at a table of people. `test_secrecy.py` tries random ones."""

import pygame
import pytest

from game.match.flow import Calling, Hidden
from game.screens.match.table import TableScene
from tests.support.engine import dealt

ROW, HANDS = "(3) (6) (9) [5] (4) (8)", "1 2 7"
SEATINGS = pytest.mark.parametrize("seating", ["pass", "one_screen"])


def table(player):
    return next(scene for scene in player.app.stack.scenes if isinstance(scene, TableScene))


def viewer(player):
    return table(player).board.playback.view.viewer


def behind_a_curtain(player):
    colour = player.surface.get_at((5, 400))
    return colour.r > 2 * colour.g


def uncovered(launch, seating="pass", hands=HANDS, moves="", row=ROW, settings=None, **details):
    player = launch(**settings or {})
    player.load(dealt(row, hands, moves), seating=seating, **details)
    player.click(*["peek"] * (seating == "one_screen"), "uncover")
    player.wait_for("what_if")
    return player


def about_to_pass(launch, row=ROW, hands=HANDS, **settings):
    player = uncovered(launch, hands=hands, row=row, settings=settings)
    player.make("inspect 2")
    player.wait_for("pass")
    return player


# Uncovering


def test_the_player_reads_what_they_learned_and_the_hide_screen_tells_only_that_they_looked(launch):
    player = about_to_pass(launch)
    player.wait(10)
    assert player.sees("Ada inspects card B: it is the Photographer (6).")
    player.click("pass")
    player.wait(3)
    assert {"Pass the laptop to Bo", "Ada inspects card B."} <= set(player.texts)
    assert player.scene.board.playback.view.numbers == (None, None, None, 5, *[None] * 5)
    player.press(pygame.K_v)
    assert viewer(player) == 1


@pytest.mark.parametrize(("move", "presses"), [("bet 2 4", 3), ("interrogate 2", 5), ("inspect 2", 5)])
def test_a_turn_takes_few_gestures_from_one_hide_screen_to_the_next(launch, monkeypatch, move, presses):
    player = launch()
    player.load(dealt(ROW, HANDS))
    posted, post = [], player.post
    monkeypatch.setattr(player, "post", lambda kind, **values: posted.append(kind) or post(kind, **values))
    player.play(move)
    while (found := player.wait_for("pass", "reveal", "uncover")) != "uncover":
        player.click(found)
    assert player.sees("Pass the laptop to Bo") and posted.count(pygame.MOUSEBUTTONDOWN) == presses


def test_no_key_but_v_uncovers_however_the_focus_is_moved(launch):
    player = uncovered(launch, settings={"reduced_motion": False})
    player.make("bet 2 4", keyboard=True)
    for key in [pygame.K_RETURN, pygame.K_SPACE, *[pygame.K_TAB, pygame.K_DOWN, pygame.K_LEFT, pygame.K_ESCAPE] * 6]:
        player.press(key, pygame.K_RETURN)
        player.wait(0.6)
        assert viewer(player) is None


def test_v_does_nothing_but_uncover(launch):
    player = uncovered(launch)
    before = player.texts
    player.press(pygame.K_v)
    assert viewer(player) == 0 and player.texts == before and "H covers them" in player.notice


def test_v_counts_only_once_the_hide_screen_has_been_shown(launch):
    player = launch(reduced_motion=False)
    player.load(dealt(ROW, HANDS))
    player.tick(5)  # one slow frame
    player.press(pygame.K_v)
    player.wait(0.2)
    player.press(pygame.K_v)
    assert viewer(player) is None
    player.wait(2.1)
    player.press(pygame.K_v)
    assert viewer(player) == 0


@SEATINGS
@pytest.mark.parametrize("seconds", [0.2, 0.6, 1, 1.8])
def test_tapping_v_on_and_on_after_a_move_does_not_get_through(launch, seating, seconds):
    player = uncovered(launch, seating, settings={"reduced_motion": False})
    player.make("bet 2 4")
    player.drum(lambda: player.press(pygame.K_v), 8, seconds)
    assert viewer(player) is None and "take_back" in player.controls
    assert player.sees("Too soon") if seating == "pass" else "Nothing to uncover" in player.notice


def test_nor_after_a_move_on_the_public_table(launch):
    player = launch(reduced_motion=False)
    player.load(dealt(ROW, HANDS), seating="one_screen")
    player.play("bet 2 4")
    player.drum(lambda: player.press(pygame.K_v), 8, 1)
    assert player.scene.turn and viewer(player) is None and "Too soon" in player.notice


def test_after_a_look_out_of_turn_the_laptop_is_passed_back(launch):
    player = uncovered(launch)
    player.make("bet 2 4")
    player.click("take_back", "seat.2", "uncover", "pass")
    assert player.sees("Pass the laptop to Ada")


def test_a_held_v_does_not_get_through(launch):
    player = about_to_pass(launch)
    player.post(pygame.KEYDOWN, key=pygame.K_v, mod=0)
    player.click("pass")
    for _ in range(60):
        player.post(pygame.KEYDOWN, key=pygame.K_v, mod=0)
        player.wait(0.05)
    assert viewer(player) is None and "uncover" in player.controls


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768), (1024, 768), (1512, 648), (1024, 900)])
def test_no_other_button_lies_where_the_one_that_uncovers_comes(launch, size):
    player, buttons = uncovered(launch, hints=True), {}

    def note(player):
        for id, control in player.controls.items():
            if control.action and id not in ("uncover", "too_soon", "outside"):
                buttons[type(player.scene).__name__, id] = control.box

    player.resize(size)
    player.on_frame = note
    player.click("what_if", "fill", "go", "edit", "back", "notebook", "notebook", "card.3", "cancel")
    player.click("menu", "table", "close", "settings", "close", "keys", "close", "end", "no", "leave", "continue")
    player.press(pygame.K_F2, pygame.K_ESCAPE)
    player.play("aid, bet 1 1, done, inspect 2, interrogate 1")
    player.click("reveal")
    player.wait_for("uncover")
    place = player.controls["uncover"].box
    assert len(buttons) > 60 and [name for name, box in buttons.items() if box.colliderect(place)] == []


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


# Covering


def window_event(kind):
    return lambda player: (player.post(kind), player.tick())


def key_and_back(key):
    def press(player):
        player.press(key)
        assert viewer(player) is None
        player.press(pygame.K_ESCAPE)

    return press


@SEATINGS
@pytest.mark.parametrize("in_what_if", [False, True])
@pytest.mark.parametrize(
    "interrupt",
    [
        *map(key_and_back, (pygame.K_F1, pygame.K_F2, pygame.K_F3)),
        *map(window_event, (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)),
    ],
)
def test_anything_else_covers_and_coming_back_lands_on_the_hide_screen(launch, seating, in_what_if, interrupt):
    player = uncovered(launch, seating)
    player.click(*["what_if", "fill", "go"] * in_what_if)
    interrupt(player)
    player.wait(1)
    assert player.scene is table(player) and viewer(player) is None and player.sees("I am Ada")


def test_the_click_that_brings_the_window_forward_uncovers_nothing(launch):
    player = launch()
    player.load(dealt(ROW, HANDS))
    player.wait_for("uncover")
    player.post(pygame.WINDOWFOCUSGAINED)
    player.click_at(player.place("uncover"))
    assert viewer(player) is None


def test_a_second_turn_running_is_covered_but_the_bets_of_one_aid_are_not(launch):
    player = uncovered(launch, hands="2 7 1", moves="inspect 1, inspect 2")
    player.make("bet 3 1")
    player.wait_for("uncover")
    assert player.sees("Cy goes again")
    player.play("aid, bet 1 1")
    assert player.wait_for("uncover", "reveal", "what_if") == "what_if" and viewer(player) == 2


def test_it_does_not_come_for_a_seat_that_sits_out(launch):
    player = uncovered(launch, hands="4 7 1", moves="aid, roll 6, inspect 2, inspect 1", row="(3) (6) (9) [5] (2) (8)")
    player.make("bet 3 1")
    player.wait_for("uncover")
    assert player.sees("Pass the laptop to Bo")


@SEATINGS
@pytest.mark.parametrize("way_back", [("resume",), ("close", "leave", "continue")])
def test_the_one_person_who_is_left_is_asked_once(launch, seating, way_back):
    player = uncovered(launch, seating, bots=(None, None, "rookie"))
    player.click("menu", "table")
    player.seat("rookie")
    player.click(*way_back)
    player.wait(5)
    assert viewer(player) is None and player.sees("I am Bo")
    player.click("uncover", "menu", "resume", "menu", "leave", "continue")
    assert viewer(player) == 1 and not behind_a_curtain(player)


def test_a_second_person_covers_the_first_ones_cards_even_behind_the_menu(launch):
    player = launch()
    player.load(dealt(ROW, HANDS), bots=(None, "rookie", "rookie"))
    player.click("menu", "table", "seat.1.person", "close")
    assert viewer(player) is None


# Looking at one's own cards


@SEATINGS
@pytest.mark.parametrize("seat", [0, 2])
def test_anyone_may_look_by_their_portrait_and_the_match_stays_where_it_was(launch, seating, seat):
    player = launch()
    player.load(dealt(ROW, HANDS, "bet 1 1"), seating=seating)
    player.wait(1)
    before = player.texts, player.saved()
    player.click(f"seat.{seat}")
    assert viewer(player) is None and behind_a_curtain(player) and player.scene.flow.state == Hidden(seat, "peek")
    player.click("uncover")
    player.wait(5)
    assert player.scene.board.playback.view.seats[seat].hand == (1, 2, 7)[seat] and not player.scene.turn
    player.press(pygame.K_RETURN)
    player.wait(1)
    assert (player.texts, player.saved()) == before


@SEATINGS
@pytest.mark.parametrize("way_out", ["cover", "pass"])
def test_after_a_look_out_of_turn_one_v_shows_nobodys_cards(launch, seating, way_out):
    player = launch()
    player.load(dealt(ROW, HANDS), seating=seating)
    player.click("seat.1", "uncover", way_out)
    for shown in (None, 0):
        player.wait(1)
        player.press(pygame.K_v)
        assert viewer(player) == shown


def test_covering_a_look_that_has_been_read_goes_on(launch):
    player = about_to_pass(launch)
    player.press(pygame.K_h)
    player.wait(3)
    player.press(pygame.K_RETURN)
    assert player.sees("Pass the laptop to Bo") and player.sees("Press V, or click the gold button.")


def test_a_rivals_portrait_shows_nothing_and_a_rival_waits_for_whoever_is_looking(launch):
    player = launch()
    player.load(dealt(ROW, HANDS), bots=("rookie", None, None))
    assert not player.controls["seat.0"].action
    player.click("seat.2", "uncover")
    player.wait(10)
    assert len(player.saved().moves) == 2


# Public and private


@SEATINGS
def test_the_curtain_is_down_exactly_while_the_others_must_look_away(launch, seating):
    player = uncovered(launch, seating)
    assert behind_a_curtain(player)
    for clicks in (["what_if"], ["fill", "go"]):
        player.click(*clicks)
        assert behind_a_curtain(player)
    player.click("edit", "back")
    player.make("bet 2 1")
    assert not behind_a_curtain(player)


@SEATINGS
@pytest.mark.parametrize(
    ("hands", "row", "secret"),
    [("3 2 7", "(1) (6) (9) [5] (4) (8)", "Butler (2)"), ("6 2 7", "(3) (1) (9) [5] (4) (8)", "Assistant, 9")],
)
def test_an_aid_waits_for_the_others_and_its_secret_for_the_gesture(launch, seating, hands, row, secret):
    moves = "bet 1 1, inspect 3, bet 1 1; bet 2 1" if hands[0] == "6" else ""
    player = uncovered(launch, seating, hands, moves, row)
    player.make("aid")
    player.wait(10)
    assert isinstance(player.scene.flow.state, Calling) and not player.scene.board.playback.view.seats[0].hand
    player.press(pygame.K_RETURN)
    player.wait(10)
    assert player.sees("look away") and behind_a_curtain(player) and not player.sees(secret)
    player.press(pygame.K_v)
    player.wait_for("pass")
    assert player.sees(secret)


def test_the_cops_flips_are_made_in_public_without_covering_between_them(launch):
    player = uncovered(launch, hands="7 2 1")
    player.make("aid")
    player.click("reveal")
    for move in ("flip 2", "flip 3"):
        assert player.wait_for("uncover", "reveal", "what_if") == "what_if" and viewer(player) is None
        player.make(move)


def test_everyone_sees_the_last_turn_before_the_resolution(launch):
    player = uncovered(launch, moves="bet 1 6, bet 1 1, bet 1 1; bet 2 1, bet 2 4, bet 2 1; bet 3 1, bet 3 1")
    player.make("interrogate 5")
    assert player.sees("Gather round")
    told = []
    player.on_frame = lambda player: isinstance(player.scene, TableScene) and told.extend(player.texts)
    assert not player.take_turn()
    assert "Ada interrogates card E: it is the Salaryman (4)." in told


# Slips


@pytest.mark.parametrize("clicks", [("card.1", "action.interrogate"), ("card.1", "action.inspect"), ("hand",)])
def test_every_move_is_a_draft_first(launch, clicks):
    player = uncovered(launch)
    player.click(*clicks, clicks[-1])
    assert "confirm" in player.controls and len(player.saved().moves) == 2


@pytest.mark.parametrize(
    "table", [{"seating": "pass"}, {"seating": "one_screen"}, {"bots": (None, "rookie", "rookie")}], ids=str
)
def test_enter_alone_never_makes_a_move(launch, table):
    player = launch()
    player.load(dealt(ROW, HANDS), **table)
    player.take_turn()
    player.press(*[pygame.K_RETURN, pygame.K_SPACE] * 5)
    assert not player.scene.turn.move_input.draft.begun
    player.press(pygame.K_2, *[pygame.K_RETURN] * 5)
    assert len(player.saved().moves) == 2 and player.scene.turn.move_input.draft.verb is None


@pytest.mark.parametrize("key", [pygame.K_q, pygame.K_w, pygame.K_e])
def test_nor_does_it_choose_the_card_for_an_action(launch, key):
    player = uncovered(launch)
    player.press(key, *[pygame.K_RETURN] * 5)
    assert len(player.saved().moves) == 2 and player.scene.turn.move_input.draft.token is None


def test_nor_the_bet(launch):
    player = uncovered(launch)
    player.press(pygame.K_e, pygame.K_2, *[pygame.K_RETURN] * 5)
    assert len(player.saved().moves) == 2


def test_the_rest_of_a_typed_bet_on_a_refused_card_is_dropped_and_e_starts_afresh(launch):
    player = uncovered(launch, moves="bet 6 1, bet 1 1, bet 1 1; bet 2 1")
    player.drum(lambda: player.press(pygame.K_e, pygame.K_6, pygame.K_4, pygame.K_RETURN), 1, 0)
    assert player.notice and player.scene.turn.move_input.draft.token is None
    player.press(pygame.K_4, pygame.K_e, pygame.K_1, pygame.K_5, pygame.K_RETURN)
    assert player.saved().moves[-1] == "bet 1 5"


@SEATINGS
def test_a_bet_can_be_taken_back_until_the_next_seat_looks_and_the_log_says_so(launch, seating):
    player = uncovered(launch, seating)
    player.make("bet 2 4")
    player.click("take_back")
    assert len(player.saved().moves) == 2 and viewer(player) is None and player.sees("Ada takes back a move.")
    assert "take_back" not in player.controls
    player.play("bet 3 1")
    player.take_turn()
    if seating == "one_screen":
        assert "take_back" in player.controls
        player.click("peek", "uncover")
    player.click("log")
    assert player.sees("Ada takes back a move.") and not player.sees("bets 4")
    player.click("cover")
    assert "take_back" not in player.controls and player.saved().moves[2:] == ["bet 3 1"]


@pytest.mark.parametrize("move", ["inspect 2", "interrogate 2", "aid"])
def test_a_move_that_revealed_anything_stands(launch, move):
    player, offered = uncovered(launch), set()
    player.on_frame = lambda player: offered.update(player.controls)
    player.make(move)
    player.take_turn()
    assert "uncover" in offered and "take_back" not in offered


@SEATINGS
def test_the_bet_that_closed_a_case_can_be_taken_back_until_the_truth_is_asked_for(launch, seating):
    player = launch()
    moves = "bet 1 6, bet 1 1, bet 1 1; bet 2 1, bet 2 4, bet 2 1; bet 3 1, bet 3 1"
    player.load(dealt(ROW, "1 2 7", moves.replace("bet 2 4", "bet 2 3")), seating=seating)
    player.play("bet 3 1")
    player.wait_for("reveal")
    player.click("take_back")
    player.play("bet 5 1")
    player.click("reveal")
    assert "take_back" not in player.controls and player.saved().moves[-1] == "bet 5 1"
