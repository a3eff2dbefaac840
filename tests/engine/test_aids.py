"""The nine aids. Red holds the card under test; rounds run red-yellow-blue, blue-red-yellow, yellow-blue-red."""

import pytest

from engine.match import Match
from engine.model import events as e
from engine.model.cards import LEFT, RIGHT
from tests.support.engine import BLUE, RED, YELLOW, dealt, diagram, events, play


def legal(match: Match) -> set[str]:
    return set(map(str, match.legal_moves()))


def test_an_aid_shows_the_hand_to_everyone() -> None:
    match = dealt("(1) (2) (3) [4] (8) (9)", "5 6 7", "aid")
    assert [seat.hand for seat in match.view(None).seats] == [5, None, None]
    assert events(match, e.AidUsed) == [e.AidUsed(RED, 5)]


def test_option_no_aids_still_deals_hands() -> None:
    match = dealt("(1) (2) (3) [4] (8) (9)", "5 6 7", options=["no-aids"])
    assert "aid" not in legal(match)
    assert match.view(RED).seats[RED].hand == 5


class TestStudent:
    DEAL = "(2) (3) (4) [5] (6) (7)", "1 8 9"

    def test_makes_three_bets(self) -> None:
        match = dealt(*self.DEAL, "aid, bet 1 1, bet 2 2, bet 6 3")
        assert (diagram(match.state), match.to_move) == ("(2):R1 (3):R2 (4) [5] (6) (7):R3", YELLOW)

    def test_may_stop_at_any_point(self) -> None:
        assert dealt(*self.DEAL, "aid, done").to_move == YELLOW
        assert events(dealt(*self.DEAL, "aid, bet 1 1, done"), e.AidStopped) == [e.AidStopped(RED)]

    def test_ends_by_itself_at_ten(self) -> None:
        assert dealt(*self.DEAL, "aid, bet 1 6, bet 2 4").to_move == YELLOW


class TestButler:
    DEAL = "(1) (3) (4) [5] (8) (9)", "2 6 7"
    INSPECTED = "inspect 2, inspect 2, inspect 6; inspect 5"
    LOCKED = f"{INSPECTED}, aid, lock 2"

    def test_must_lock_a_card_that_holds_his_marker(self) -> None:
        assert legal(dealt(*self.DEAL, f"{self.INSPECTED}, aid")) == {"lock 2"}

    def test_a_use_with_nothing_to_lock_is_spent(self) -> None:
        match = dealt(*self.DEAL, "aid, bet 1 1, bet 1 1; bet 2 1, inspect 1, bet 2 1; inspect 6, inspect 6")
        assert events(match, e.AidFizzled) == [e.AidFizzled(RED, 2)]
        play(match, "aid, lock 1; inspect 2, inspect 5, inspect 5; inspect 3")
        assert (match.to_move, "aid" in legal(match)) == (RED, False)

    def test_a_lock_stops_everyone_but_allows_bets_and_old_markers(self) -> None:
        match = dealt(*self.DEAL, self.LOCKED)
        assert match.view(YELLOW).cards[1].number == 3
        for seat in (YELLOW, YELLOW, BLUE, RED):
            assert match.to_move == seat
            assert legal(match) & {"interrogate 2", "inspect 2", "bet 2 1"} == {"bet 2 1"}
            play(match, "bet 4 1" if "bet 4 1" in legal(match) else "bet 1 1")

    def test_a_lock_travels_with_its_card(self) -> None:
        match = dealt(*self.DEAL, "inspect 2, inspect 1, inspect 1; inspect 5, aid, lock 2, interrogate 3")
        assert diagram(match.state) == "4 (1) (3) [5] (8) (9)"
        assert legal(match) & {"interrogate 2", "interrogate 3"} == {"interrogate 2"}

    def test_a_lock_stops_the_photographer_and_the_cop(self) -> None:
        match = dealt(*self.DEAL, "inspect 2, bet 1 1, inspect 6; inspect 5, aid, lock 2, aid; bet 2 1, aid")
        assert events(match, e.Photographed) == [e.Photographed(YELLOW, (4, 5))]
        assert legal(match) == {"flip 1", "flip 3", "flip 5", "flip 6", "done"}

    def test_the_resolution_ignores_locks(self) -> None:
        match = dealt(*self.DEAL, f"{self.LOCKED}, bet 1 6; bet 2 4, bet 1 1, bet 1 1")
        assert match.outcomes[0].row == (1, 3, 4, 5, 8, 9)

    def test_option_lock_stops_bets(self) -> None:
        match = dealt(*self.DEAL, self.LOCKED, options=["lock-stops-bets"])
        assert "bet 2 1" not in legal(match)
        assert "bet 2 1" in legal(play(match, "bet 1 1; bet 3 1, bet 1 1"))

    def test_option_lock_stops_the_students_bets_too(self) -> None:
        match = dealt("(6) (3) (4) [5] (8) (9)", "2 1 7", f"{self.LOCKED}, aid", options=["lock-stops-bets"])
        assert legal(match) & {"bet 1 1", "bet 2 1"} == {"bet 1 1"}


class TestEntertainer:
    def test_sees_and_bars_male_hands_and_everyone_learns_both_sexes(self) -> None:
        match = dealt("(1) (2) (4) [5] (6) (9)", "3 7 8", "aid")
        assert [seat.hand for seat in match.view(RED).seats] == [3, 7, None]
        assert [seat.hand for seat in match.view(BLUE).seats] == [3, None, 8]
        assert [seat.male for seat in match.view(None).seats] == [False, True, False]
        assert "aid" not in legal(match)
        assert "aid" in legal(play(match, "bet 1 1"))

    def test_bars_the_butlers_second_use_but_his_lock_stands(self) -> None:
        match = dealt("(1) (7) (4) [5] (6) (9)", "3 2 8", "bet 1 1, inspect 1, bet 1 1; bet 2 1, bet 2 1, inspect 2")
        play(match, "aid, lock 1, inspect 6, aid; inspect 6")
        assert (match.to_move, "aid" in legal(match)) == (YELLOW, False)
        assert match.view(None).cards[0].locked


class TestSalaryman:
    DEAL = "(1) (2) (3) [5] (8) (9)", "4 6 7"

    @pytest.mark.parametrize("face", range(1, 6))
    def test_gains_nothing_below_six(self, face: int) -> None:
        match = dealt(*self.DEAL, f"aid, roll {face}, bet 1 1, bet 1 1; bet 2 1")
        assert (match.state.scores, match.to_move) == ([0, 0, 0], RED)

    def test_on_a_six_gains_two_and_sits_out_while_his_bets_stand(self) -> None:
        match = dealt(*self.DEAL, "bet 1 3, bet 2 1, bet 2 1; bet 3 1, aid, roll 6")
        assert match.state.scores == [2, 0, 0]
        play(match, "bet 3 1; inspect 6, inspect 6; bet 5 1, bet 5 1")
        assert events(match, e.Skipped) == [e.Skipped(RED, sitting_out=True)] * 2
        assert events(match, e.RoundBegan)[-1] == e.RoundBegan(4, starter=RED)
        assert (match.state.scores, match.outcomes[0].points["red"]) == ([6, 0, 0], 4)

    def test_reaching_nineteen_wins_only_after_the_scoring(self) -> None:
        match = dealt(*self.DEAL)
        match.state.scores[RED] = 17
        assert play(match, "aid, roll 6").state.winner is None


class TestProfessor:
    DEAL = "(1) (2) [6] (3) (8) (9)", "5 4 7"

    def test_counts_as_ten_in_a_suicide_without_closing_the_case(self) -> None:
        match = dealt(*self.DEAL, "aid, bet 1 6, inspect 1; inspect 2, bet 3 1, inspect 2; inspect 5, inspect 5")
        assert play(match, "inspect 6").state.round == 4
        play(match, "inspect 4, bet 2 4, inspect 4")
        assert match.outcomes[0].points["red"] == 11
        assert events(match, e.Scored)[RED].counts_as_ten

    def test_does_nothing_from_the_hand(self) -> None:
        match = dealt(*self.DEAL, "bet 3 1, bet 1 6, inspect 1; inspect 2, inspect 2, bet 2 4; inspect 5, inspect 5")
        assert play(match, "inspect 6").outcomes[0].points["red"] == 2


class TestPhotographer:
    DEAL = "(1) (2) (3) [5] (8) (9)", "6 4 7"

    def test_sees_every_marked_card_and_places_no_marker(self) -> None:
        view = dealt(*self.DEAL, "bet 1 1, inspect 2, inspect 2; inspect 6, aid").view(RED)
        assert [card.number for card in view.cards] == [None, 2, None, 5, None, 9]
        assert view.seats[RED].markers_left == 5

    def test_is_allowed_when_there_is_nothing_to_see(self) -> None:
        assert events(dealt(*self.DEAL, "aid"), e.AidFizzled) == [e.AidFizzled(RED, 6)]


class TestCop:
    DEAL = "(1) (2) (3) [5] (8) (9)", "7 4 6"

    def test_lines_two_cards_up_the_opposite_way_and_fires_nothing(self) -> None:
        match = dealt(*self.DEAL, "aid, flip 1, flip 5")
        assert (diagram(match.state), match.state.fired, match.to_move) == ("9 (2) (3) [5] (8) 1", (), YELLOW)
        assert [(event.side, event.cause) for event in events(match, e.LinedUp)] == [
            (RIGHT, "reversed"),
            (LEFT, "reversed"),
        ]

    def test_may_stop_at_any_point(self) -> None:
        assert dealt(*self.DEAL, "aid, done").to_move == YELLOW
        assert dealt(*self.DEAL, "aid, flip 1, done").to_move == YELLOW


class TestMedium:
    DEAL = "(1) (3) (4) [5] (6) (9)", "8 2 7"
    BETS = "bet 1 1, bet 1 2, bet 2 6; bet 1 3, aid"

    def test_turns_every_die_on_the_card_to_six_even_past_ten(self) -> None:
        match = dealt(*self.DEAL, f"{self.BETS}, roll 1")
        assert diagram(match.state) == "(1):R6,Y6,B6 (3):B6 (4) [5] (6) (9)"
        assert [seat.staked for seat in match.view(None).seats] == [6, 6, 12]
        assert match.view(None).closing

    def test_counts_the_row_as_it_is_now(self) -> None:
        match = dealt(*self.DEAL, "bet 3 1, interrogate 3, bet 2 1; bet 3 1, aid, roll 1")
        assert diagram(match.state) == "4:R6 (1):B1 (3):B1 [5] (6) (9)"

    def test_reaches_a_locked_card(self) -> None:
        match = dealt(*self.DEAL, "bet 1 1, inspect 1, bet 2 1; bet 3 1, bet 2 1, aid, lock 1; bet 1 1, inspect 6")
        assert diagram(play(match, "aid, roll 1").state).startswith("(1):R6,Y6 ")

    def test_does_nothing_to_a_card_without_dice(self) -> None:
        assert events(dealt(*self.DEAL, f"{self.BETS}, roll 6"), e.AidFizzled) == [e.AidFizzled(RED, 8)]

    def test_option_medium_own_die(self) -> None:
        match = dealt(*self.DEAL, f"{self.BETS}, roll 1", options=["medium-own-die"])
        assert diagram(match.state) == "(1):R6,Y2,B3 (3):B6 (4) [5] (6) (9)"


class TestAssistant:
    DEAL = "(1) (2) (3) [5] (7) (8)", "9 4 6"

    def test_gives_two_more_actions(self) -> None:
        match = dealt(*self.DEAL, "aid, inspect 1")
        assert (match.to_move, "done" in legal(match)) == (RED, False)
        assert play(match, "bet 1 6").to_move == YELLOW

    def test_gives_fewer_only_when_no_action_is_left(self) -> None:
        match = dealt(*self.DEAL, "bet 4 6, interrogate 6, interrogate 5; interrogate 3, bet 1 4, interrogate 3")
        play(match, "bet 1 1, bet 1 1, aid, interrogate 3")
        assert match.state.phase == "deal"
