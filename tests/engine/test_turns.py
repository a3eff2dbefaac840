"""Actions, turn order, the end of a case and the end of a match."""

import pytest

from engine.match import Match
from engine.model import events as e
from engine.model.cards import LEFT, RIGHT
from tests.support.engine import BLUE, RED, YELLOW, dealt, diagram, events, play, scripted

ROW, HANDS = "(1) (8) (3) [5] (2) (9)", "4 6 7"

# Every card lies on its own side, so the first is the murderer. The case closes after exactly three rounds.
QUIET_DEAL = "deal 1 2 3 5 8 9 4 6 7, roll 4"
ALL_BET = "bet 1 6, bet 1 6, bet 1 6; bet 2 4, bet 2 4, bet 2 4; inspect 6, inspect 6, inspect 5"


def asked(match: Match) -> list[int]:
    return [event.seat for event in events(match, e.Asked)]


def test_the_roll_turns_up_the_victim_and_each_seat_sees_only_its_hand() -> None:
    match = scripted("deal 1 8 3 5 2 9 4 6 7, roll 4")
    assert diagram(match.state) == ROW
    assert match.view(None).numbers == (None, None, None, 5, None, None, None, None, None)
    assert match.view(YELLOW).numbers == (None, None, None, 5, None, None, None, 6, None)


def test_the_starters_token_passes_counter_clockwise() -> None:
    assert asked(scripted(f"{QUIET_DEAL}, {ALL_BET}")) == [RED, YELLOW, BLUE, BLUE, RED, YELLOW, YELLOW, BLUE, RED]


def test_each_case_is_opened_counter_clockwise_from_the_last_opener() -> None:
    match = scripted(f"{QUIET_DEAL}, {ALL_BET}; {QUIET_DEAL}, {ALL_BET}; {QUIET_DEAL}")
    assert [event.opener for event in events(match, e.Dealt)] == [RED, BLUE, YELLOW]
    assert match.to_move == YELLOW


def test_interrogating_lines_up_and_fires_nothing() -> None:
    match = dealt(ROW, HANDS, "bet 2 3, interrogate 2, interrogate 4")
    assert diagram(match.state) == "2 (1) (3) [5] (9) 8:R3"
    assert match.state.fired == ()
    assert events(match, e.LinedUp) == [
        e.LinedUp(1, 8, victim=5, side=RIGHT, cause="interrogated"),
        e.LinedUp(4, 2, victim=5, side=LEFT, cause="interrogated"),
    ]


def test_interrogating_sends_markers_back() -> None:
    match = dealt(ROW, HANDS, "inspect 2")
    assert match.view(None).seats[RED].markers_left == 4
    assert play(match, "interrogate 2").view(None).seats[RED].markers_left == 5


def test_inspecting_shows_the_card_to_one_seat_until_the_case_ends() -> None:
    match = scripted(f"{QUIET_DEAL}, inspect 2, bet 1 6, bet 1 6")
    assert [match.view(viewer).cards[1].number for viewer in (RED, YELLOW, BLUE, None)] == [2, None, None, None]
    play(match, f"bet 2 4, bet 1 1, bet 2 4; inspect 6, inspect 6, inspect 5; {QUIET_DEAL}")
    assert match.view(RED).cards[1].number is None


def test_bets_go_on_any_card_and_keep_their_order() -> None:
    match = dealt(ROW, HANDS, "interrogate 1, bet 4 2, bet 4 5; bet 1 1, bet 4 3, bet 2 6")
    assert diagram(match.state) == "1:B1 (8):Y6 (3) [5]:Y2,B5,R3 (2) (9)"
    assert [event.first for event in events(match, e.BetPlaced)] == [True, False, True, False, True]


def test_a_case_lasts_three_rounds_even_if_ten_is_bet_sooner() -> None:
    match = scripted(f"{QUIET_DEAL}, bet 1 6, bet 1 6, bet 1 6; bet 2 4, bet 2 4, bet 2 3")
    assert (match.state.round, match.view(None).last_round) == (3, True)
    play(match, "inspect 6, inspect 6, inspect 5")
    assert events(match, e.CaseClosed) == [e.CaseClosed(spent=(RED, BLUE))]


def test_a_later_round_is_played_out_once_ten_is_bet() -> None:
    match = dealt(ROW, HANDS, "bet 1 6, inspect 1, inspect 1; inspect 2, inspect 2, inspect 3; bet 1 1, bet 1 1")
    play(match, "inspect 3; bet 2 4, inspect 5")
    assert (match.state.round, match.to_move) == (4, BLUE)
    assert play(match, "inspect 5").state.phase == "deal"


def test_a_case_closes_when_nobody_can_bet_again() -> None:
    match = dealt(ROW, HANDS, "bet 1 1, bet 1 1, bet 1 1; bet 2 1, bet 2 1, bet 2 1; bet 3 1, bet 3 1, bet 3 1")
    assert events(match, e.CaseClosed) == [e.CaseClosed(spent=())]


def test_a_seat_with_no_legal_action_is_skipped() -> None:
    match = scripted(f"{QUIET_DEAL}, bet 4 6, interrogate 6, interrogate 5", options=["no-aids"])
    play(match, "interrogate 3, bet 1 4, interrogate 3; interrogate 3, bet 1 1")
    assert events(match, e.Skipped) == [e.Skipped(RED, sitting_out=False)]


@pytest.mark.parametrize(
    ("scores", "ending"),
    [
        pytest.param([11, 0, 0], e.CaseEnded(winner=None, tied=()), id="18 is not enough"),
        pytest.param([12, 0, 0], e.CaseEnded(winner=RED, tied=()), id="19 wins"),
        pytest.param([12, 14, 0], e.CaseEnded(winner=YELLOW, tied=()), id="† the most points win"),
        pytest.param([12, 13, 0], e.CaseEnded(winner=None, tied=(RED, YELLOW)), id="† a shared lead plays on"),
    ],
)
def test_winning(scores: list[int], ending: e.CaseEnded) -> None:
    match = scripted(QUIET_DEAL)
    match.state.scores = scores.copy()
    play(match, ALL_BET)  # worth 7, 6 and 6
    assert events(match, e.CaseEnded) == [ending]
    assert match.state.phase == ("deal" if ending.winner is None else "over")
