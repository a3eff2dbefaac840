"""Hints while a rival's die can win the match."""

from random import Random

import pytest

from engine.bots.advice import Advice, Given, advise, in_sequence, simplest
from engine.bots.master.comparison import Comparison
from engine.bots.master.playouts import Made
from engine.bots.reasons import points, reason_for
from engine.bots.reasons.outlook import Outlook
from engine.bots.reasons.plans import would_want
from engine.bots.reasons.threat import Threat, threat_beside
from engine.formats.notation import parse_move
from engine.formats.options import NO_AIDS, NO_HIDDEN_EFFECTS
from engine.model.moves import AID
from engine.review import Decision, weigh
from game.words.advice_text import ReasonText
from tests.support.engine import RED, dealt, play, scripted
from tests.support.reasons import NAMES, check_reason, example, explained


def test_a_bet_away_from_the_favourite_says_so_if_that_would_win_a_rival_the_match():
    def sentence(scores):
        match = scripted("deal 5 2 1 9 3 4 8 6 7, roll 6, bet 1 4", starter=2)
        match.state.scores = scores
        view, move = match.view(RED), parse_move("bet 6 6")
        return explained(view, move).sentence()

    assert "Cy can win the match by it" in sentence([0, 0, 17])
    assert "the match" not in sentence([18, 0, 17])


@pytest.mark.parametrize(
    ("scores", "moves", "threat"),
    [
        ([0, 12, 0], "inspect 2, bet 6 6, inspect 2", f"{NAMES[1]} can win the match with the die on F."),
        ([0, 11, 0], "inspect 2, bet 6 6, inspect 2", ""),  # 18 points are one short
        # B cannot end outermost
        ([0, 18, 0], "inspect 2, bet 2 6, inspect 3", "Beware: Bao can back E too, and win the match."),
        ([18, 0, 0], "bet 6 6, bet 6 6, inspect 2", ""),
    ],
)
def test_a_hint_names_the_rivals_die_that_can_win_the_match(scores, moves, threat):
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", f"{moves}; inspect 4", options=[NO_HIDDEN_EFFECTS, NO_AIDS])
    match.state.scores = scores
    view = match.view(RED)
    assert ReasonText(view, advise(view, Random(0)), NAMES).threat() == threat


def test_a_die_that_the_advised_interrogation_would_put_in_front_is_a_threat_too():
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", "inspect 2, bet 5 6, bet 6 6; inspect 4", options=[NO_AIDS])
    match.state.scores = [0, 13, 0]
    view = match.view(RED)
    look, turning = (
        reason_for(Comparison(view, Random(0)), parse_move(move)) for move in ("inspect 3", "interrogate 6")
    )
    assert [threat_beside(view, reason.step.move, reason) for reason in (look, turning)] == [
        None,
        Threat((points.Backing(1, 4),)),
    ]


def far_behind(moves, starter):
    match = scripted(moves, starter=starter)
    match.state.scores = [4, 8, 15]
    advice = advise(view := match.view(RED), Random(0))
    check_reason(view, advice)
    return ReasonText(view, advice, NAMES)


def test_a_player_far_behind_is_told_to_stop_the_match_from_ending_rather_than_to_score():
    bets = "bet 4 6, inspect 6, bet 6 4, bet 5 6, interrogate 6, bet 5 6, bet 4 4, interrogate 4"
    text = far_behind(f"deal 2 3 4 1 6 7 8 5 9, roll 2, {bets}", starter=0)
    assert text.paragraph().startswith("Cy can win the match with the die on E. Interrogating E hurts both rivals'")


def test_a_die_of_the_movers_that_goes_with_a_rivals_winning_die_is_mentioned():
    text = far_behind("deal 8 2 7 1 9 4 3 6 5, roll 4, bet 6 6, inspect 2, bet 6 6, inspect 1", starter=0)
    view, move = text.view, parse_move("interrogate 6")
    said = explained(view, move).sentence()
    assert "Cy's die on F a little (and your own, which would not save the match)" in said


@pytest.mark.parametrize("later", ["", ", bet 6 6"])
def test_no_die_is_advised_on_the_card_that_wins_a_rival_the_match(later):
    text = far_behind(f"deal 1 9 4 5 7 6 3 8 2, roll 4, inspect 1, bet 4 4{later}", starter=1)
    assert text.reason.step.token != text.view.victim


def test_a_die_that_cannot_stop_a_rival_is_said_only_to_score():
    match, advice = example(points.Concedes)
    said = ReasonText(match.view(match.to_move), advice, NAMES).sentence()
    assert said == "Cy wins the match if the victim did it, so a die there only adds to your final score."


def test_a_hint_that_spoils_one_winning_die_of_a_rivals_names_both():
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", "inspect 2, bet 5 6, inspect 2; inspect 4", options=[NO_AIDS])
    play(match, "inspect 3, bet 6 4, inspect 3, inspect 5").state.scores = [0, 15, 0]
    view, move = match.view(RED), parse_move("interrogate 6")
    reason = reason_for(Comparison(view, Random(0)), move)
    text = ReasonText(view, Advice(move, reason, threat=threat_beside(view, move, reason)), NAMES)
    assert text.threat() == "Bao can win the match with the die on E or on F."


def test_an_interrogation_owns_up_to_helping_a_die_that_would_win_the_match():
    match = scripted("deal 7 3 5 4 8 6 1 2 9, roll 3, bet 6 4, bet 5 6, inspect 6, bet 6 6, bet 5 6", starter=2)
    match.state.scores = [14, 11, 18]
    view, move = match.view(RED), parse_move("interrogate 6")
    said = explained(view, move).sentence()
    assert said.endswith("at the risk of helping Cy's die on E.") and "the victim can land" not in said


def backed_by_all():
    """Red has followed a hint to bet on F and help it by interrogating A. Now F would win Bao the match."""
    match = scripted("deal 7 3 5 8 2 6 4 1 9, roll 5, bet 1 4", starter=2)
    match.state.scores = [4, 17, 12]
    first = Given(view := match.view(RED), advise(view, Random(0)))
    assert "make F likely to win by interrogating A" in ReasonText(view, first.advice, NAMES).sentence()
    return play(match, "bet 6 6, inspect 6, bet 6 6, bet 6 6"), first


def test_a_plan_is_dropped_once_its_card_would_win_a_rival_the_match():
    match, first = backed_by_all()
    view = match.view(RED)
    advice = advise(view, Random(0), first)
    assert advice.move == advise(view, Random(0)).move != parse_move("interrogate 1")
    assert ReasonText(view, advice, NAMES).sequel().startswith("New plan, after")


@pytest.mark.parametrize(("score", "wanted"), [(0, True), (17, False)])
def test_no_rival_is_expected_to_help_a_die_on_the_card_that_wins_another_the_match(score, wanted):
    options = [NO_HIDDEN_EFFECTS, NO_AIDS]
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", "inspect 2, bet 5 4, bet 5 6; inspect 2", options=options)
    match.state.scores = [0, score, 0]
    view = match.view(RED)
    by_cy = Made(2, view.round, parse_move("interrogate 6"), view.row[5])
    assert would_want(Outlook(view), Outlook(view, (by_cy,))) == wanted


def test_a_move_that_the_search_overlooked_is_advised_before_a_bet_that_pays_only_in_a_lost_match():
    match = scripted("deal 4 3 8 5 2 7 1 6 9, roll 3")
    match.state.scores = [11, 17, 18]
    first = Given(view := match.view(RED), advise(view, Random(0)))
    view = play(match, "bet 2 6, inspect 1, bet 6 4, bet 1 6").view(RED)
    moves = "bet 6 4, inspect 6, inspect 1, inspect 5, inspect 2, bet 1 4, bet 6 3, interrogate 6"
    ranked = [parse_move(move) for move in moves.split(", ")]
    assert simplest(Comparison(view, Random(0)), ranked[:-1]).reason.point == points.Concedes(2)
    for last in (None, first):
        assert in_sequence(Comparison(view, Random(0)), ranked, last).move == ranked[-1]


@pytest.mark.parametrize("move", ["bet 5 6", "interrogate 6"])
def test_a_hint_that_builds_up_a_card_warns_of_the_rival_who_can_back_it_too_and_win(move):
    moves = "bet 5 6, inspect 2, inspect 2" if move == "interrogate 6" else ""
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", moves, options=[NO_HIDDEN_EFFECTS, NO_AIDS])
    match.state.scores = [0, 17, 0]
    view, move = match.view(RED), parse_move(move)
    reason = reason_for(Comparison(view, Random(0)), move)
    text = ReasonText(view, Advice(move, reason, threat=threat_beside(view, move, reason)), NAMES)
    assert text.paragraph().endswith(" Beware: Bao can back E too, and win the match.")


def test_a_hint_for_another_card_warns_of_the_favourite_that_a_rival_can_still_back_and_win():
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", options=[NO_HIDDEN_EFFECTS, NO_AIDS])
    match.state.scores = [0, 17, 0]
    view, move = match.view(RED), parse_move("bet 2 4")
    reason = reason_for(Comparison(view, Random(0)), move)
    text = ReasonText(view, Advice(move, reason, threat=threat_beside(view, move, reason)), NAMES)
    assert text.paragraph().endswith(" Beware: Bao can still back F, and win the match.")


@pytest.mark.parametrize(("covered", "hopeless"), [("bet 5 4", True), ("inspect 5", False)])
def test_a_hint_that_lets_a_winning_die_be_says_so_only_if_the_match_cannot_be_saved(covered, hopeless):
    """Interrogating F would make D the murderer, which is no use once Bao has a die there too."""
    moves = f"bet 4 6, inspect 6, bet 6 4, bet 5 6, interrogate 5, bet 6 6, {covered}, interrogate 2"
    match = scripted(f"deal 5 3 2 6 1 8 4 7 9, roll 3, {moves}")
    match.state.scores = [11, 17, 16]
    said = ReasonText(view := match.view(RED), advise(view, Random(0)), NAMES).paragraph()
    assert ("No move is likely to save the match now." in said) == hopeless


def test_an_aid_that_grants_moves_is_weighed_by_their_best_use():
    """A 6 on B wins Red the match, and the Assistant's spare move makes that likelier."""
    moves = "interrogate 5, inspect 2, bet 2 4, bet 5 6, interrogate 2, bet 1 6, bet 4 4, interrogate 6"
    match = scripted(f"deal 3 6 1 5 2 7 9 4 8, roll 4, {moves}")
    match.state.scores = [13, 11, 15]
    advice = advise(view := match.view(RED), Random(0))
    check_reason(view, advice)
    assert advice.move == AID and weigh(Decision(0, view, parse_move("bet 3 6")), AID) == "better"


def test_a_long_shot_is_explained_by_the_rival_who_can_still_win_by_the_favourite():
    match = scripted("deal 6 4 8 2 9 7 3 5 1, roll 6, bet 6 4, bet 1 6, inspect 1, bet 1 6, interrogate 1", starter=2)
    match.state.scores = [11, 15, 12]
    said = explained(match.view(RED), parse_move("bet 4 4")).sentence()
    assert said.startswith("B is likelier, but invites Bao to back it too and win the match, so try a long shot on D")


def test_the_winning_dice_of_both_rivals_are_named():
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", "inspect 2, bet 5 6, bet 6 6; inspect 4", options=[NO_AIDS])
    match.state.scores = [0, 15, 15]
    view, move = match.view(RED), parse_move("interrogate 6")
    reason = reason_for(Comparison(view, Random(0)), move)
    said = ReasonText(view, Advice(move, reason, threat=threat_beside(view, move, reason)), NAMES).threat()
    assert said == "Cy can win the match on F, and Bao on E."


def test_a_picture_says_so_if_it_leaves_the_lead_tied():
    options = [NO_HIDDEN_EFFECTS, NO_AIDS]
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", "inspect 2, bet 6 6, bet 6 6; inspect 4", options=options)
    match.state.scores = [0, 16, 17]
    text = explained(match.view(RED), parse_move("bet 6 6"))
    assert text.caption(text.reason.pictures[0]).endswith(": the lead is tied, so the match goes on.")


def test_a_bet_away_from_one_winning_die_also_names_the_one_that_outscores_your_own():
    moves = "inspect 1, bet 6 4, bet 1 6, interrogate 5, bet 2 6, bet 2 6, aid, roll 1"
    match = scripted(f"deal 1 9 6 5 7 3 4 2 8, roll 2, {moves}", starter=1)
    match.state.scores = [16, 17, 18]
    said = ReasonText(view := match.view(RED), advise(view, Random(0)), NAMES).paragraph()
    assert said.startswith("Cy can win the match with the die on A. F is likelier, but Cy can win the match by it")


def test_a_picture_in_which_a_rival_wins_the_match_says_so():
    match, advice = example(points.Concedes)
    text = ReasonText(match.view(match.to_move), advice, NAMES)
    assert text.caption(advice.reason.pictures[0]).endswith(f"{NAMES[advice.reason.point.seat]} wins the match.")


def test_a_winning_die_that_is_left_alone_because_a_rival_passed_its_card_over_says_so():
    moves = "bet 2 6, inspect 1, bet 6 4, bet 1 6, interrogate 6, bet 3 6, bet 6 4, interrogate 5"
    match = scripted(f"deal 9 5 8 3 6 2 4 1 7, roll 3, {moves}")
    match.state.scores = [12, 8, 18]
    said = ReasonText(view := match.view(RED), advise(view, Random(0)), NAMES).threat()
    assert said == "Cy can win the match with the die on A, but Bao saw A and bet elsewhere, so it is unlikely."


def test_a_winning_die_on_the_card_that_is_turned_up_is_named_though_it_is_a_long_shot():
    moves = "bet 6 4, bet 2 6, inspect 2, bet 6 6, bet 5 6, bet 6 4"
    match = scripted(f"deal 9 4 2 5 1 3 6 7 8, roll 1, {moves}", starter=2)
    match.state.scores = [10, 12, 12]
    hint = explained(view := match.view(RED), parse_move("interrogate 5"))
    assert threat_beside(view, hint.move, hint.reason).dice == (points.Backing(2, 4),)
