"""What the reason for a move says, kind by kind."""

from random import Random

import pytest

from engine.bots.advice import Advice, advise
from engine.bots.master.comparison import Comparison
from engine.bots.reasons import points, reason_for
from engine.formats.notation import parse_move
from engine.formats.options import NO_AIDS, NO_HIDDEN_EFFECTS
from game.words.advice_text import ReasonText
from tests.support.engine import RED, play, scripted
from tests.support.reasons import NAMES, check_reason, explained, sentence_after, text_of, told


def test_a_look_names_the_card_that_would_help_and_not_one_that_only_takes_its_place():
    only_two = [f"no-{name}-hidden" for name in ("butler", "entertainer", "salaryman", "professor", "cop", "medium")]
    said = told("(2) [9] (8) (3) (1) (6)", "4 5 7", "", "inspect 3", [*only_two, "no-assistant-hidden"])
    assert "whether it is the Student" in said


@pytest.mark.parametrize(
    ("moves", "move", "sentence"),
    [
        (
            "",
            "bet 5 6",
            "A die on E loses as things stand, but you can make E likely to win by interrogating F later: "
            "F then lines up early, so E can land outside it, unless a rival turns E up first.",
        ),
        ("", "bet 6 6", "A die on F wins as things stand, though a rival can spoil it by interrogating F."),
        (
            "bet 6 6",
            "interrogate 6",
            "Interrogating F ruins Ada's die on F: F then lines up early, so E can land outside it.",
        ),
        (
            "bet 6 1, bet 2 1, bet 2 1; bet 3 1, bet 5 6, bet 3 1; bet 4 1, bet 4 1",
            "interrogate 6",
            "Interrogating F makes your die on E likely to win: F then lines up early, so E can land outside it, "
            "at the cost of your die on F.",
        ),
    ],
)
def test_a_reason_owns_up_to_the_table_and_says_what_an_interrogation_does(moves, move, sentence):
    assert told("[1] (2) (3) (4) (5) (6)", "7 8 9", moves, move, [NO_HIDDEN_EFFECTS, NO_AIDS]) == sentence


def test_a_plan_that_spoils_a_die_of_the_movers_says_if_a_rivals_goes_too():
    moves = "bet 6 1, bet 6 6, bet 2 1; bet 3 1, bet 5 6, bet 3 1; bet 4 1, bet 4 1"
    said = told("[1] (2) (3) (4) (5) (6)", "7 8 9", moves, "interrogate 6", [NO_HIDDEN_EFFECTS, NO_AIDS])
    assert said.endswith("; every die on F suffers, your own too.")


def test_a_stopper_that_pays_the_movers_other_die_is_no_warning():
    said = told(
        "[1] (2) (3) (4) (5) (6)",
        "7 8 9",
        "bet 5 6, inspect 2, inspect 2; inspect 3",
        "bet 6 4",
        [NO_HIDDEN_EFFECTS, NO_AIDS],
    )
    assert said.endswith("; if F is interrogated, your die on E gains instead.")


def test_a_die_is_called_secure_only_if_nobody_can_move_after():
    moves = "bet 6 1, bet 2 6, bet 2 1; bet 3 1, bet 5 6, bet 3 4; inspect 2, bet 4 1"
    said = told("[1] (2) (3) (4) (5) (6)", "7 8 9", moves, "interrogate 6", [NO_HIDDEN_EFFECTS, NO_AIDS])
    assert "secures your die" in said


def test_the_picture_of_a_stopper_says_how_it_works():
    text = text_of("[1] (2) (3) (4) (5) (6)", "7 8 9", "", "bet 6 6")
    stopped = text.reason.pictures[1]
    assert text.heading(stopped) == "If F is interrogated"
    assert text.caption(stopped) == "F then lines up early, so E can land outside it."


@pytest.mark.parametrize(
    ("moves", "move", "size"),
    [
        ("", "bet 6 6", ""),
        ("", "bet 6 4", "Betting 4 keeps 6 for another die."),
        ("bet 2 6, inspect 2, inspect 2; inspect 3", "bet 6 4", "A bet of 4 uses up your limit of 10."),
    ],
)
def test_a_bet_below_six_is_accounted_for(moves, move, size):
    assert text_of("[1] (2) (3) (4) (5) (6)", "7 8 9", moves, move).size() == size


def test_a_rival_is_counted_on_only_for_a_move_that_suits_her():
    def sentence(moves):
        return told("[1] (2) (3) (4) (5) (6)", "7 8 9", moves, "bet 5 5", [NO_HIDDEN_EFFECTS, NO_AIDS])

    rest = ", bet 6 4, bet 6 4; bet 2 1, bet 2 1, bet 2 1; bet 3 5"
    assert "against Ada's interrogating F" in sentence("bet 4 4" + rest)
    assert "Ada" not in sentence("bet 6 4" + rest)
    apart = "bet 4 4, bet 6 6, bet 1 4; bet 2 1, bet 2 1, bet 2 1; bet 3 3"
    assert "Ada moves last and may try interrogating F to spoil Bao's die on F, which would make E win" in sentence(
        apart
    )


def test_a_bet_that_needs_two_interrogations_names_both():
    first = "bet 2 4, inspect 1, bet 1 4, bet 2 6, bet 3 6, bet 2 6, bet 3 4, interrogate 3, interrogate 2"
    moves = f"deal 9 1 3 2 8 6 4 5 7, roll 6, {first}, deal 7 2 5 8 9 4 3 6 1, roll 2, bet 6 4"
    view = scripted(moves, options=["growing"]).view(RED)
    advice = Advice(bet := parse_move("bet 4 6"), reason_for(Comparison(view, Random(0)), bet))
    check_reason(view, advice)
    said = ReasonText(view, advice, NAMES).sentence()
    assert "interrogating F and E later" in said and "both then line up early, so D can land last" in said


def test_an_effect_that_must_fire_is_not_told_as_a_hope():
    moves = "deal 8 7 5 9 2 6 1 4 3, roll 5, inspect 4, inspect 6, bet 1 4, bet 6 6, bet 2 6, bet 5 6, bet 6 4"
    said = sentence_after(f"{moves}, interrogate 2", "bet 1 4", starter=0)
    assert said == "A die on A probably wins; it helps that the Assistant swaps the sides."
    moves = "inspect 3, bet 1 4, bet 4 2; bet 6 4"
    assert "because the Assistant" in told("3 (6) (9) [5] (1) (7)", "2 4 8", moves, "interrogate 6", ["rounds-4"])


def test_a_plan_is_told_whole_if_its_first_move_leaves_the_card_an_outsider():
    moves = "deal 6 2 7 3 1 5 4 9 8, roll 2, inspect 6, bet 6 4"
    bet = sentence_after(moves, "bet 4 4", starter=1)
    assert "make D likely to win by interrogating" in bet and " E " in bet and " F " in bet
    assert sentence_after(f"{moves}, bet 4 4", "interrogate 5", starter=1).startswith("Interrogating E and then F")


def test_a_bet_against_a_rivals_interrogation_insures_the_other_die():
    moves = "bet 6 6, bet 5 6, inspect 3; inspect 2"
    said = told("[1] (2) (3) (4) (5) (6)", "7 8 9", moves, "bet 5 4", [NO_HIDDEN_EFFECTS, NO_AIDS])
    assert "it insures your die on F against Bao's interrogating F" in said and "cost" not in said


def test_an_interrogation_is_told_by_the_movers_own_die_before_a_rivals():
    def sentence(score):
        moves = "inspect 1, bet 1 4, bet 6 6, bet 2 4, bet 2 6, bet 6 6, interrogate 2"
        match = scripted(f"deal 9 2 1 5 7 4 3 6 8, roll 6, {moves}", starter=1)
        match.state.scores = [score, 6, 9]
        view, move = match.view(RED), parse_move("interrogate 2")
        return explained(view, move).sentence()

    assert all("your die on the victim" in sentence(score) for score in (0, 13))


def test_an_effect_is_said_to_spoil_a_bet_on_the_victim_and_not_the_victim():
    moves = "inspect 6, bet 6 4, bet 1 6, bet 5 4, bet 6 6, bet 5 6, interrogate 6"
    said = sentence_after(f"deal 5 2 4 7 6 9 1 3 8, roll 1, {moves}", "interrogate 4", starter=1)
    assert said.endswith("cannot spare the next man on the wrong side, which might have spoiled a bet on the victim.")


def test_the_cops_card_is_not_said_to_move_over_to_the_side_that_it_is_on():
    moves = "deal 4 9 8 5 6 1 7 2 3, roll 6, bet 1 4, interrogate 4, inspect 1, bet 1 6, bet 5 6, aid"
    said = sentence_after(moves, "flip 1", starter=2)
    assert said.startswith("Sending A to the wrong end") and said.endswith("if the Assistant swaps the sides.")


def test_a_favourite_that_the_rivals_will_spoil_is_passed_over_for_that():
    moves = "deal 3 5 6 1 4 8 7 9 2, roll 6, bet 1 4, interrogate 4, inspect 2, bet 2 6, bet 3 6, aid, flip 2, flip 2"
    assert sentence_after(moves, "bet 4 6", starter=2).startswith(
        "C is likelier for now, but a rival can spoil it by interrogating C"
    )


def test_a_long_shot_beside_the_movers_own_favourite_is_told_as_a_spare_die():
    moves = "bet 6 6, inspect 4, bet 6 4; inspect 3"
    said = told("(2) [3] (4) (9) (8) (6)", "1 5 7", moves, "bet 1 4")
    assert said.startswith("Your die on F has the best chance") and "a spare die can gamble on A" in said


def test_the_picture_of_a_danger_names_its_card_and_shows_no_win_of_the_movers():
    match = scripted("deal 1 2 5 8 3 6 4 9 7, roll 6")

    def text(move):
        view, move = match.view(RED), parse_move(move)
        return explained(view, move)

    bet = text("bet 1 6")
    assert bet.heading(bet.reason.pictures[1]) == "How a die on A could lose"
    play(match, "bet 1 6, inspect 1, bet 1 4, bet 2 6")
    look = text("inspect 2").reason
    assert isinstance(look.point, points.Checks) and look.pictures[0].ending.final.murderer != 0


def test_a_card_that_loses_by_evening_the_sides_is_not_said_to_lengthen_one():
    moves = "deal 7 8 9 4 5 3 1 6 2, roll 1, bet 1 4, inspect 6, bet 6 4, bet 5 6, interrogate 6, bet 2 6, bet 6 4"
    assert "lengthens" not in sentence_after(f"{moves}, inspect 3", "interrogate 6", starter=0)
    moves = "inspect 4, bet 6 6, bet 6 6; inspect 4"
    said = told("(1) (2) [5] (6) (7) (3)", "4 8 9", moves, "interrogate 5", [NO_HIDDEN_EFFECTS, NO_AIDS])
    assert said.endswith("if E is below 5, it can even the sides, which means suicide.")


def test_no_points_are_kept_for_a_bet_that_the_plan_leaves_no_turn_for():
    text = text_of("[1] (2) (3) (4) (5) (6)", "7 8 9", "inspect 2, bet 6 6, bet 6 6; bet 2 4", "bet 5 4")
    assert "you can make E likely to win by interrogating F later" in text.sentence() and not text.size()


def test_the_cops_aid_is_not_told_as_a_look():
    moves = "deal 1 6 4 8 3 5 7 9 2, roll 3, bet 6 6, interrogate 5, inspect 2, bet 2 6, bet 4 4"
    view = scripted(moves, starter=2).view(RED)
    assert "sending F and then A" in ReasonText(view, advise(view, Random(0)), NAMES).sentence()


def test_a_card_is_not_said_to_help_by_lengthening_the_side_that_loses():
    moves = "bet 5 6, inspect 6, aid, interrogate 6, interrogate 5, bet 4 5, bet 3 4, bet 6 6, bet 4 4, bet 1 5"
    said = told("[5] (2) (1) (4) (8) (7)", "3 6 9", moves, "interrogate 4")
    assert said.endswith("so C can land last, for instance if the Student becomes the new victim.")


def test_an_interrogation_that_only_clears_the_way_for_another_is_told_with_it():
    moves = "deal 2 9 5 8 4 3 1 6 7, roll 1, bet 1 6, inspect 6, bet 6 4, bet 5 6"
    assert sentence_after(moves, "interrogate 5", starter=0).startswith(
        "Interrogating E and then F ruins Cy's die on F"
    )


def test_turning_up_ones_own_card_is_told_as_saving_it_from_the_wrong_side():
    moves = "inspect 1, bet 1 4, bet 6 6, interrogate 1, bet 1 6, bet 6 6, interrogate 2, aid, bet 4 4"
    said = sentence_after(f"deal 1 7 8 4 5 3 9 2 6, roll 6, {moves}", "interrogate 4", starter=1)
    assert said.endswith("E can then no longer be caught on the wrong side.")


def test_a_card_that_is_removed_is_not_said_to_even_the_sides():
    moves = "deal 8 2 7 1 9 4 3 6 5, roll 1, bet 6 6, inspect 2, bet 6 4, bet 5 6"
    assert "E then lines up early, so D can land outside it" in sentence_after(moves, "interrogate 5", starter=0)


def test_a_card_that_loses_by_being_turned_up_is_not_supposed_to_be_on_the_wrong_side():
    said = sentence_after("deal 1 7 8 4 5 3 9 2 6, roll 6, inspect 1, bet 1 4, bet 6 6", "interrogate 1", starter=1)
    assert said.endswith("A then lines up early, so later cards can land outside it.")


@pytest.mark.parametrize(("bet", "owns_up"), [(6, True), (1, False)])
def test_an_interrogation_that_hurts_one_rival_owns_up_to_paying_the_other(bet, owns_up):
    moves = f"bet 2 6, bet 6 6, bet 5 {bet}; inspect 2, bet 3 4, inspect 2; inspect 3, inspect 3"
    said = text_of("[1] (2) (3) (4) (5) (6)", "7 8 9", moves, "interrogate 6")
    assert said.sentence().startswith("Interrogating F ruins Bao's die on F")
    assert said.sentence().endswith("at the risk of helping Cy's die on E.") == owns_up


def test_an_interrogation_that_helps_the_movers_die_says_whose_lies_with_it():
    moves = "deal 3 6 2 5 8 7 4 9 1, roll 5, bet 2 6, inspect 1, bet 1 4, bet 2 6"
    assert "makes your die on B likely to win (Cy's too)" in sentence_after(moves, "interrogate 1", starter=0)


def test_a_bet_on_the_victim_that_counts_on_the_medium_names_suicide_too():
    said = sentence_after("deal 8 4 6 1 5 7 3 2 9, roll 3, inspect 6, bet 6 4", "bet 3 6", starter=1)
    assert said.endswith("two chances: even sides, or the highest bets if the Medium fires.")


def test_a_plan_that_takes_another_cards_leaving_says_so():
    said = sentence_after("deal 4 8 7 5 3 6 2 9 1, roll 1, bet 5 4, inspect 6, bet 6 4, bet 5 6", "bet 4 6", starter=0)
    assert said.endswith("F then lines up early, so D may land last, mainly if E is below 4.")


def test_a_plan_that_is_done_before_any_rival_moves_fears_none():
    said = sentence_after("deal 3 6 2 5 8 7 4 9 1, roll 5, inspect 6, inspect 6", "bet 2 6", starter=1)
    assert "make B likely to win by interrogating A later:" in said


def test_a_bet_away_from_the_favourite_says_so_if_the_rivals_are_on_that():
    moves = "bet 1 4, interrogate 5, inspect 1, bet 4 6, bet 4 6, aid, flip 1, flip 4"
    said = sentence_after(f"deal 1 8 3 5 9 4 7 2 6, roll 4, {moves}", "bet 5 6", starter=2)
    assert said.startswith("The victim is likelier, but pays a rival as much, so the Student is the better way")


def test_a_bet_that_needs_its_own_cards_effect_says_who_the_card_must_be():
    moves = "bet 4 6, inspect 6, bet 6 4, bet 5 6, aid, flip 5, flip 5, bet 4 6, bet 5 4, interrogate 5"
    view = scripted(f"deal 5 8 1 4 2 9 7 6 3, roll 1, {moves}").view(RED)
    said = explained(view, parse_move("bet 4 4")).sentence()
    assert said.endswith("its best hope is that B is the Student, who can become the victim.")


def test_a_favourite_that_a_rival_can_still_turn_up_is_advised_with_that_warning():
    moves = "bet 6 4, interrogate 6, inspect 5, bet 5 6, bet 5 6, bet 4 6"
    view = scripted(f"deal 3 8 1 4 5 9 2 6 7, roll 1, {moves}", starter=2).view(RED)
    assert explained(view, parse_move("interrogate 5")).sentence().endswith("unless a rival turns D up too.")


def test_a_look_does_not_fear_the_medium_for_a_bet_that_would_change_her_choice():
    view = scripted("deal 1 7 4 6 2 3 9 5 8, roll 3").view(RED)
    assert explained(view, parse_move("inspect 2")).sentence().startswith("A look at B leaves the row as it is")


def test_stopping_the_medium_is_no_gain_for_a_bet_that_she_would_choose():
    said = sentence_after("deal 2 1 3 5 6 7 9 8 4, roll 2", "interrogate 1", starter=0)
    assert said.startswith("Interrogating A makes F a safer bet for later: if A is the Salaryman")


def test_stopping_the_medium_is_no_help_to_a_die_if_she_would_have_paid_the_movers_larger_one():
    moves = "bet 6 4, inspect 6, bet 1 4, bet 6 6, bet 1 6, bet 1 6, bet 6 4, interrogate 1, aid, inspect 1"
    said = sentence_after(f"deal 7 8 6 2 4 1 9 3 5, roll 4, {moves}", "interrogate 1", starter=0)
    assert said.startswith("Interrogating B ruins both rivals' dice on the Suspended Cop (and your own)")


def test_a_bet_that_the_medium_makes_the_favourite_is_not_called_a_long_shot():
    moves = "deal 5 8 3 6 1 4 2 9 7, roll 3, inspect 2, inspect 6, bet 6 4, bet 5 6"
    said = sentence_after(moves, "bet 6 6", starter=0)
    assert said == "The Medium will probably fire and blame the most-backed card, and with this die that is F."


def test_an_effect_that_seldom_matters_is_not_given_as_the_cause():
    said = sentence_after("deal 6 4 2 8 3 1 7 5 9, roll 5, bet 1 4", "interrogate 1", starter=2)
    assert said == "Interrogating A hurts Cy's die on A: A then lines up early, so later cards can land outside it."


def test_a_second_bet_whose_plan_spoils_the_first_is_told_as_its_insurance():
    said = sentence_after("deal 6 2 4 7 9 5 3 8 1, roll 5, inspect 1, bet 1 4, bet 1 4", "bet 2 6", starter=1)
    assert "it insures your die on A, since interrogating A, whoever does it, would make B likely to win" in said


def test_no_card_is_named_as_a_condition_that_hardly_matters():
    moves = "deal 1 2 7 5 9 4 8 6 3, roll 6, bet 1 4, bet 6 6, inspect 1, bet 1 6, bet 6 6"
    assert sentence_after(moves, "bet 2 4", starter=2).endswith("A then lines up early, so B can land outside it.")


def test_a_card_that_is_plainly_on_the_wrong_side_is_said_to_be_in_the_way_only_by_an_effect():
    moves = "deal 5 7 9 6 1 2 4 8 3, roll 3, bet 6 4, bet 1 6, inspect 1, bet 1 6, bet 1 6, bet 5 4"
    said = sentence_after(moves, "interrogate 6", starter=2)
    assert said.endswith("that stops an effect from carrying F over to land outside A.")
