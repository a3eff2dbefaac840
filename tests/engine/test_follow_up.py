"""A hint keeps to the plan of the one before it, or says why not."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from engine.bots import RIVALS
from engine.bots.advice import Advice, Given, advise
from engine.bots.common_sense import backs
from engine.bots.follow_up import Aim, Dropped, Named, acts_since, aim_of, is_news, sequel_of
from engine.bots.master.comparison import Comparison
from engine.bots.reasons import points, reason_for
from engine.bots.reasons.plans import turns_left
from engine.formats.notation import parse_move
from engine.formats.options import NO_AIDS, NO_HIDDEN_EFFECTS
from engine.match import Match
from engine.model.cards import SEATS
from engine.model.moves import AID
from engine.rules.turns import chance_move
from game.words.advice_text import ReasonText
from game.words.ending_text import called
from tests.support.engine import RED, dealt, play, scripted
from tests.support.reasons import NAMES, check_reason, explained


def hints_at(match, turns):
    """Red's paragraphs, each asked for before those moves are made."""
    given, said = None, []
    for moves in turns:
        given = Given(view := match.view(RED), advise(view, Random(0), given))
        check_reason(view, given.advice)
        said.append(ReasonText(view, given.advice, NAMES).paragraph())
        play(match, moves)
    return said


def hints_followed(seed):
    """Red's through one case against two rivals, each with the one before it."""
    rng, match, last = Random(seed), Match(SEATS[seed % 3]), None
    while not match.outcomes:
        if (seat := match.to_move) is None:
            match.play(chance_move(match.state, rng))
        elif seat == RED:
            given = Given(view := match.view(RED), advise(view, Random(0), last))
            yield last, given
            match.play((last := given).advice.move)
        else:
            match.play(RIVALS[("constable", "sleuth")[seat - 1]](match.view(seat), rng))


@pytest.mark.parametrize("seeds", [(2, 7), pytest.param(range(40), marks=pytest.mark.soak)])
def test_a_move_that_a_hint_names_is_advised_next_or_put_off_or_dropped_for_something_that_happened(seeds):
    fates = Counter()
    for last, (view, advice) in chain.from_iterable(map(hints_followed, seeds)):
        check_reason(view, advice)
        step, point, _ = last.advice.reason if last else (None, None, None)
        if isinstance(advice.sequel, Dropped) and advice.sequel.after:
            assert is_news(view, advice.sequel.after)
        if not isinstance(point, points.SetsUp | points.Turns) or step.move != last.advice.move:
            continue
        # Of two moves that were named, the one to account for is the one that is not being made now.
        later = [made for made in point.shift.plan if made != step]
        named = min(later, key=lambda made: made.token == advice.reason.step.token, default=step)
        if named == step or named.seat != RED or view.cards[named.token].face_up:
            continue
        said, now = ReasonText(view, advice, NAMES).sequel(), advice.reason
        fates[type(advice.sequel).__name__] += 1
        if isinstance(advice.sequel, Dropped) and not advice.sequel.after:
            assert said == ("Same move, new aim." if advice.sequel.same_move else "New plan.")
        elif isinstance(advice.sequel, Dropped):
            act = advice.sequel.after
            opening = "Same move but a new aim, " if advice.sequel.same_move else "New plan, "
            opening += "since" if act.seat == RED else "after"
            assert act in view.acts and act not in last.view.acts and said.startswith(opening)
            assert act.seat != RED or act.move.verb in ("interrogate", "flip")
        elif advice.sequel:
            has_die = backs(points.with_bet(view, now), advice.sequel.aim.favours)
            assert turns_left(view, advice.move) >= 2 - has_die
            assert said.endswith("can wait.") and f" {called(view, named.token)} " in said
        else:
            assert named.token in [made.token for made in (now.step, *now.pictures[0].plan)]
    print(fates)
    assert fates["Dropped"] and fates["NoneType"]


def test_a_bet_is_not_said_to_wait_by_the_hint_that_spoils_it():
    match = scripted("deal 5 4 8 6 1 2 9 7 3, roll 2, inspect 6, bet 6 6", starter=1, options=["growing"])
    first = Given(view := match.view(RED), advise(view, Random(0)))
    assert "usually F if E is below 4" in ReasonText(view, first.advice, NAMES).sentence()
    match.play(first.advice.move)
    text = ReasonText(view := match.view(RED), advise(view, Random(0), first), NAMES)
    assert text.sentence().startswith("Interrogating F hurts")
    assert text.sequel() == "New plan, now that you have seen E."


def test_the_step_that_an_aid_was_advised_for_comes_next():
    match = scripted(
        "deal 6 9 4 3 1 5 7 2 8, roll 1, interrogate 2, bet 2 4, inspect 5, bet 5 6, interrogate 5", starter=2
    )
    first = Given(view := match.view(RED), advise(view, Random(0)))
    match.play(AID)
    assert first.advice.move == AID
    assert advise(match.view(RED), Random(0), first).move == first.advice.reason.step.move


def test_the_second_move_of_a_plan_is_not_forgotten_once_the_first_is_made():
    match = scripted("deal 3 7 6 5 8 2 4 1 9, roll 3, bet 6 4", starter=2)
    said = hints_at(match, ("bet 5 6, inspect 6, bet 4 6, bet 5 6", "interrogate 6", ""))
    assert "interrogating F and A later" in said[0]
    assert said[1].startswith("Interrogating F and then A helps your die on E")
    assert said[2].startswith("Interrogating A helps your die on E")


def test_a_plan_that_is_given_up_before_its_die_had_a_chance_is_not_given_up_silently():
    match = scripted("deal 5 3 6 8 4 1 7 9 2, roll 2, bet 6 4", starter=2)
    view, bet = match.view(RED), parse_move("bet 5 4")
    last = Given(view, Advice(bet, reason_for(Comparison(view, Random(0)), bet)))
    later = play(match, "bet 5 4, inspect 6, bet 5 6, bet 5 6").view(RED)
    assert ReasonText(later, advise(later, Random(0), last), NAMES).sequel() == "New plan, after Cy bet 6 on E."


def test_two_moves_are_not_left_to_wait_for_one_turn():
    match = scripted("deal 8 2 4 1 5 9 6 3 7, roll 5, inspect 1, bet 1 4", starter=1)
    view, bet = match.view(RED), parse_move("bet 3 6")
    last = Given(view, Advice(bet, reason_for(Comparison(view, Random(0)), bet)))
    assert len(last.advice.reason.point.shift.plan) == 2
    assert advise(play(match, "bet 3 6").view(RED), Random(0), last).move.verb == "interrogate"


def test_either_move_of_a_plan_is_told_by_the_die_that_it_is_for():
    match = scripted("deal 6 3 2 4 5 7 1 9 8, roll 6, inspect 1, bet 1 4", starter=1)
    view, bet = match.view(RED), parse_move("bet 3 4")
    last = Given(view, Advice(bet, reason_for(Comparison(view, Random(0)), bet)))
    advice = advise(later := play(match, "bet 3 4").view(RED), Random(0), last)
    check_reason(later, advice)
    assert "your die on C" in ReasonText(later, advice, NAMES).sentence()


def test_a_hint_that_was_ignored_binds_nothing():
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", options=[NO_HIDDEN_EFFECTS, NO_AIDS])
    view, bet = match.view(RED), parse_move("bet 5 6")
    last = Given(view, Advice(bet, reason_for(Comparison(view, Random(0)), bet)))
    later = play(match, "inspect 6, bet 5 6, bet 5 6, inspect 2").view(RED)
    assert advise(later, Random(0), last) == advise(later, Random(0))


def test_a_plan_against_a_rivals_winning_die_is_not_dropped_for_that_die():
    match = scripted("deal 1 4 6 2 8 3 9 5 7, roll 2, bet 6 4, bet 5 4, inspect 6, bet 5 6, bet 5 6", starter=2)
    match.state.scores = [15, 9, 17]
    first = Given(view := match.view(RED), advise(view, Random(0)))
    assert (first.advice.move, first.advice.reason.step.move) == (AID, parse_move("interrogate 5"))
    advice = advise(play(match, "aid").view(RED), Random(0), first)
    assert (advice.move, advice.sequel) == (parse_move("interrogate 5"), None)


def test_an_interrogation_does_not_wait_for_a_look_that_hopes_to_back_its_card():
    match = scripted("deal 3 6 2 5 8 7 4 9 1, roll 5")
    first = Given(view := match.view(RED), advise(view, Random(0)))
    assert "make B likely to win by interrogating A" in ReasonText(view, first.advice, NAMES).sentence()
    view = play(match, "bet 2 6, inspect 1, bet 1 4, bet 2 6").view(RED)
    assert "a later bet on A" in ReasonText(view, advise(view, Random(0)), NAMES).sentence()
    assert advise(view, Random(0), first).move == parse_move("interrogate 1")


def test_a_plan_for_a_later_bet_is_said_to_be_dropped_once_its_first_move_has_undone_it():
    moves = "deal 1 8 3 5 9 4 7 2 6, roll 4, bet 1 4, interrogate 5, inspect 1, bet 4 6, bet 4 6"
    match = scripted(f"{moves}, aid", starter=2)
    first = explained(match.view(RED), parse_move("flip 1"))
    assert first.sentence().startswith("Sending A and then F to the wrong end makes B a better bet for later: F may")
    view = play(match, "flip 1").view(RED)
    second = advise(view, Random(0), Given(first.view, Advice(first.move, first.reason)))
    assert ReasonText(view, second, NAMES).sequel() == "Same move but a new aim, since A turned out to be the Student."


def test_a_new_plan_that_shares_only_its_first_move_does_not_silently_replace_the_old():
    match = scripted("deal 6 9 4 2 5 3 1 8 7, roll 2, bet 6 4", starter=2)
    match.state.scores = [6, 10, 12]
    first, second = hints_at(match, ("bet 1 6, inspect 1, bet 6 6, bet 1 6", ""))
    assert "make A likely to win by interrogating F and E" in first
    assert second.startswith("Interrogating F and then E makes your die on A")


def test_a_named_move_that_still_leaves_the_planned_card_in_front_is_no_new_plan():
    match = scripted("deal 3 6 1 5 2 7 9 4 8, roll 4")
    match.state.scores = [13, 11, 15]
    first = explained(match.view(RED), parse_move("interrogate 5"))
    assert first.sentence().startswith("Interrogating E and then A makes B a better bet for later")
    view = play(match, "interrogate 5, inspect 2, bet 2 4, bet 5 6").view(RED)
    second = explained(view, move := parse_move("interrogate 2"))
    assert second.sentence().startswith("Interrogating A hurts Cy's die on A")
    aim, since = aim_of(first.move, first.reason, view), acts_since(first.view, first.move, view)
    assert sequel_of(view, aim, since, move, second.reason) is None


def test_a_named_move_that_now_serves_another_card_than_the_lost_die_is_a_new_plan():
    match = scripted("deal 5 6 9 1 8 4 3 7 2, roll 5, bet 1 4", starter=2)
    first, second = hints_at(match, ("bet 2 6, inspect 1, bet 1 6, interrogate 2", ""))
    assert "make B likely to win by interrogating A" in first and "make C likely to win by interrogating A" in second
    assert second.startswith("New plan, after Cy interrogated the Photographer.")


def test_the_named_move_made_for_another_die_is_called_the_same_move_and_makes_no_favourite_anew():
    match = scripted("deal 5 4 7 1 9 2 6 8 3, roll 4, inspect 6, bet 1 4", starter=1)
    _, second, third = hints_at(match, ("bet 6 6", "bet 2 4, bet 1 6, bet 6 6, interrogate 2", ""))
    assert "give B a better chance by interrogating A" in second
    assert third.startswith("Same move but a new aim, after Cy interrogated the Salaryman. Interrogating A helps your")


def test_a_bet_that_was_to_come_last_says_that_the_interrogation_before_it_can_wait():
    match = scripted("deal 9 5 1 6 4 2 8 7 3, roll 6")
    match.state.scores = [9, 13, 12]
    first, second = hints_at(match, ("interrogate 1, inspect 1, bet 1 4, bet 5 6", ""))
    assert first.startswith("Interrogating A and then B makes C likely to win, for you to back later")
    assert second.startswith("Interrogating B can wait. A die on C")


def test_the_student_promises_only_the_bet_that_is_advised_next():
    match = scripted("deal 2 8 6 9 3 7 1 4 5, roll 5, bet 1 4", starter=2)
    match.state.scores = [11, 18, 16]
    first = explained(match.view(RED), AID)
    assert first.sentence().startswith("The Student allows several bets in one turn;")
    assert first.reason.pictures[0].match_winner is None
    second = advise(play(match, "aid").view(RED), Random(0), Given(first.view, Advice(AID, first.reason)))
    assert (second.move, second.sequel) == (first.reason.step.move, None)


@pytest.mark.parametrize(
    ("moves", "scores"),
    [
        ("deal 2 8 6 9 3 7 1 4 5, roll 5, bet 1 4", [11, 18, 16]),
        ("deal 9 8 6 5 7 4 1 2 3, roll 5, bet 6 4", [5, 3, 14]),
    ],
)
def test_the_students_later_bets_leave_the_plan_of_her_first_alone(moves, scores):
    match = scripted(f"{moves}, aid", starter=2)
    match.state.scores, given = [*scores], None
    while match.state.phase == "student":
        given = Given(view := match.view(RED), advise(view, Random(0), given))
        assert not isinstance(given.advice.sequel, Dropped)
        match.play(given.advice.move)
    assert len(view.acts) > 2


def test_a_named_move_that_helps_another_die_of_the_players_has_a_new_aim():
    moves = "bet 1 4, inspect 1, bet 1 4, bet 6 6, bet 6 6, bet 1 6, bet 6 4, interrogate 3"
    view = scripted(f"deal 8 5 6 9 3 2 4 1 7, roll 4, {moves}").view(RED)
    hint = explained(view, move := parse_move("interrogate 3"))
    assert hint.sentence().startswith("Interrogating B helps your die on F")
    for_a, for_f = (Aim(token, (Named("interrogate", 1),)) for token in (0, 5))
    assert sequel_of(view, for_a, [], move, hint.reason) == Dropped(None, same_move=True)
    assert sequel_of(view, for_f, [], move, hint.reason) is None


def test_a_plan_whose_bet_moves_to_its_end_is_the_same_plan():
    match = scripted("deal 4 7 1 3 2 5 9 8 6, roll 4, inspect 6, bet 1 4, aid", starter=1)
    match.state.scores = [15, 10, 17]
    hint = explained(view := match.view(RED), move := parse_move("interrogate 6"))
    assert hint.sentence().startswith("Interrogating F and then C makes E a better bet for later")
    aim = Aim(4, (Named("bet", 4), Named("interrogate", 5), Named("interrogate", 2)))
    assert sequel_of(view, aim, [], move, hint.reason) is None


def test_a_plan_is_not_left_for_a_card_that_went_where_it_was_hoped_to():
    match = scripted("deal 4 7 3 8 6 5 2 9 1, roll 2, inspect 1, bet 6 4", starter=1)
    match.state.scores = [14, 14, 12]
    first = explained(match.view(RED), parse_move("interrogate 3"))
    assert first.sentence().startswith("Interrogating C and then F makes A a better bet for later")
    view = play(match, "interrogate 3").view(RED)
    second = advise(view, Random(0), Given(first.view, Advice(first.move, first.reason)))
    assert (second.move, second.sequel) == (parse_move("interrogate 6"), None)


def test_a_plan_whose_card_a_rival_has_turned_up_is_not_said_to_wait():
    match = scripted("deal 4 5 7 6 3 1 9 8 2, roll 3")
    first = explained(match.view(RED), parse_move("bet 1 6"))
    assert first.sentence().endswith("unless a rival turns A up first.")
    view = play(match, "bet 1 6, inspect 1, bet 6 4, interrogate 1").view(RED)
    second = explained(view, move := parse_move("bet 2 4"))
    aim, since = aim_of(first.move, first.reason, view), acts_since(first.view, first.move, view)
    assert sequel_of(view, aim, since, move, second.reason) == Dropped(since[-1])


def test_a_plan_is_not_put_off_for_a_move_that_does_nothing(monkeypatch):
    match = scripted("deal 1 5 3 8 6 7 4 2 9, roll 1")
    first = explained(match.view(RED), parse_move("bet 5 6"))
    view = play(match, "bet 5 6, inspect 6, bet 6 4, aid, inspect 2, inspect 3").view(RED)
    idle = explained(view, parse_move("interrogate 2"))
    assert idle.sentence().startswith("Interrogating B changes little")
    monkeypatch.setattr("engine.bots.advice.simplest", lambda *_: Advice(idle.move, idle.reason))
    second = advise(view, Random(0), Given(first.view, Advice(first.move, first.reason)))
    assert (second.move, second.sequel) == (parse_move("interrogate 6"), None)
