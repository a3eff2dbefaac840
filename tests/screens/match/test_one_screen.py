"""Everyone watches the public view, and a seat sees its own cards only in a peek."""

import pygame
import pytest

from game.screens.match.table import TableScene
from tests.support.engine import dealt

ROW = "(3) (6) (9) [5] (4) (8)"


def seated(launch, hands="1 2 7", moves="", row=ROW, **details):
    player = launch()
    player.load(dealt(row, hands, moves), seating="one_screen", **details)
    assert player.wait_for("uncover", "reveal", "what_if") == "what_if"
    return player


def viewer(player):
    assert isinstance(player.scene, TableScene)
    return player.scene.board.playback.view.viewer


def test_a_case_in_which_nobody_looks_needs_no_hide_screen(launch):
    player, seen = seated(launch), set()
    player.on_frame = lambda player: seen.add((type(player.scene).__name__, player.scene.board.playback.view.viewer))
    player.play("aid, bet 1 2, done, aid, bet 2 6; bet 3 4, bet 2 1, bet 2 1; bet 3 1, interrogate 5, interrogate 2")
    player.click("reveal", "playback.skip", "next")
    player.wait_for("what_if")
    assert seen == {("TableScene", None), ("VerdictScene", None)}


def test_a_click_on_the_face_down_hand_peeks_and_drafts_nothing(launch):
    player = seated(launch)
    player.click("hand")
    assert player.sees("Only Ada may look")
    player.click("uncover")
    player.wait_for("what_if")
    assert viewer(player) == 0 and "confirm" not in player.controls
    player.click("hand")
    assert player.scene.turn.move_input.draft.verb == "aid"


def test_a_peek_asks_the_others_away_and_shows_hand_odds_and_hint_until_it_is_covered(launch):
    player = seated(launch, odds=True, hints=True)
    player.wait(1)
    assert not player.sees("%") and not player.sees("can change") and "hint" not in player.controls
    player.press(pygame.K_v)
    assert player.sees("Only Ada may look") and player.sees("look away")
    player.wait(60)
    assert viewer(player) is None
    player.press(pygame.K_v)
    player.wait(60)
    assert player.scene.board.playback.view.seats[0].hand == 1
    assert player.sees("%") and player.sees("Odds can change") and "hint" in player.controls
    player.press(pygame.K_n, pygame.K_h)
    assert viewer(player) is None and player.scene.drawers.open is None


@pytest.mark.parametrize(
    ("hands", "before", "move", "learned"),
    [
        ("1 2 7", "", "inspect 2", "it is the Photographer"),
        ("3 2 7", "", "aid", "Butler (2)"),
        ("1 6 7", "inspect 3", "aid", "Assistant, 9"),
    ],
)
def test_a_look_leads_into_a_peek_by_itself(launch, hands, before, move, learned):
    row = {"3 2 7": "(1) (6) (9) [5] (4) (8)", "1 6 7": "(3) (2) (9) [5] (4) (8)"}.get(hands, ROW)
    player = seated(launch, hands, before, row)
    player.make(move)
    player.wait(5)
    assert player.sees("look away") and not player.sees(learned)
    player.click("uncover")
    player.wait_for("pass")
    assert player.sees(learned)
    player.click("pass")
    assert viewer(player) is None


def test_a_move_made_in_a_peek_is_shown_once_the_others_are_called_back(launch):
    player = seated(launch)
    player.click("peek", "uncover")
    player.take_turn()
    player.make("bet 2 3")
    player.wait(10)
    assert viewer(player) is None and player.sees("Everyone, look") and not player.sees("Ada bets")
    player.press(pygame.K_RETURN)
    player.wait(0.2)
    assert player.sees("Ada bets 3 on card B")


def test_a_match_left_in_a_peek_resumes_covered(launch):
    player = seated(launch)
    player.click("peek", "uncover")
    player = launch()
    player.click("continue")
    player.wait(5)
    assert viewer(player) is None


def test_a_double_v_gives_the_others_time_to_look_away(launch):
    player = seated(launch)
    player.drum(lambda: player.press(pygame.K_v), 2, 0.2)
    assert viewer(player) is None and player.sees("Only Ada may look")


def test_the_button_that_covers_stays_where_it_is_while_a_move_is_drafted(launch):
    player = seated(launch)
    player.click("peek", "uncover")
    place = player.place("cover")
    player.click("hand")
    player.click_at(place)
    assert viewer(player) is None and len(player.saved().moves) == 2


def test_a_peek_can_be_called_off_but_a_look_cannot(launch):
    player = seated(launch)
    for call_off in (lambda: player.click("back"), lambda: player.press(pygame.K_ESCAPE)):
        player.click("peek")
        call_off()
        player.wait_for("peek")
        assert viewer(player) is None and player.saved().holder is None
    player.make("inspect 2")
    player.wait_for("uncover")
    assert "back" not in player.controls
