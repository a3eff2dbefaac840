"""Review marks planted blunders and spares the master. `tools.arena.blunders` measures the same on many more."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from engine.bots.advice import Given, advise
from engine.formats.notation import parse_move
from engine.review import Decision, hint_at, judge, weigh
from game.words.review_text import reason_title, worth_text
from tests.support.engine import BLUE, RED, YELLOW, scripted
from tests.support.reasons import check_reason
from tools.arena.blunders import KINDS, planted

*BLUNDERS, OWN = KINDS


@pytest.mark.parametrize("kind", BLUNDERS)
def test_planted_blunders_are_marked_and_given_a_reason(kind):
    decisions = list(islice(planted(KINDS[kind], seed=2), 10))
    judgements = [judge(decision) for decision in decisions]
    marked = [judgement for judgement in judgements if judgement.marked]
    assert len(marked) >= 9
    assert all(judgement.stake > 0 for judgement in marked)
    for decision, judgement in zip(decisions, judgements, strict=True):
        if judgement.marked:
            assert decision.move != judgement.advice.move
            check_reason(decision.view, judgement.advice)


def test_the_master_does_not_correct_itself():
    judgements = [judge(decision) for decision in islice(planted(KINDS[OWN], seed=2), 12)]
    assert not any(judgement.marked for judgement in judgements)


def test_a_move_that_the_hint_advised_is_not_faulted_however_weak(monkeypatch):
    """Here the hint keeps to its plan, and a fresh one would not."""
    monkeypatch.setattr("engine.review._falls_short", lambda *_: True)
    match = scripted("deal 5 2 6 3 7 1 8 9 4, roll 5, inspect 1, bet 1 4", starter=YELLOW)
    match.state.scores = [11, 10, 2]
    first = Given(earlier := match.view(RED), advise(earlier, Random(0)))
    match.play(first.advice.move)
    view = match.view(RED)
    kept = advise(view, Random(0), first).move
    assert judge(Decision(0, view, kept)).marked
    assert not judge(Decision(0, view, kept, (earlier,))).marked
    assert not judge(Decision(0, view, advise(view, Random(0)).move, (earlier,))).marked


def test_review_and_a_try_advise_what_the_table_did_though_a_fresh_hint_is_stronger():
    match = scripted("deal 5 2 6 3 7 1 8 9 4, roll 5, inspect 1, bet 1 4", starter=YELLOW)
    match.state.scores = [11, 10, 2]
    first = Given(earlier := match.view(RED), advise(earlier, Random(0)))
    match.play(first.advice.move)
    live = advise(view := match.view(RED), Random(0), first)
    assert live.move != advise(view, Random(0)).move
    decisions = [Decision(0, view, move, (earlier,)) for move in view.legal if move.amount in (0, 4)]
    offered = [judgement.advice for judgement in map(judge, decisions) if judgement.marked]
    assert offered and all(advice == replace(live, sequel=None) for advice in offered)
    assert hint_at(decisions[0]) == replace(live, sequel=None)


def test_the_stronger_move_is_the_one_that_the_hint_advised():
    deal = "deal 5 2 7 9 6 8 4 1 3, roll 1, inspect 6, bet 6 4"
    moves = ("", ", interrogate 6", ", interrogate 6, bet 4 6, bet 5 6, bet 5 6, interrogate 4")
    views, hint = [scripted(deal + made, starter=1).view(RED) for made in moves], None
    for view in views:
        hint = Given(view, advise(view, Random(0), hint))
    judgement = judge(Decision(0, views[-1], parse_move("bet 2 1"), tuple(views[:-1])))
    assert judgement.marked and judgement.advice.move == hint.advice.move


@pytest.mark.parametrize(
    ("moves", "starter", "move"),
    [
        ("9 5 6 3 2 1 4 8 7, roll 3, bet 6 4, bet 3 6, inspect 1, bet 6 6, bet 3 6, bet 1 4", BLUE, "inspect 4"),
        (
            "7 3 8 1 4 9 2 6 5, roll 2, inspect 6, bet 6 4, interrogate 6, bet 4 6, bet 5 6, bet 5 6, interrogate 4",
            YELLOW,
            "bet 5 4",
        ),
    ],
)
def test_a_player_far_behind_is_faulted_for_letting_the_match_go(moves, starter, move):
    match = scripted(f"deal {moves}", starter=starter)
    match.state.scores = [11, 12, 18]
    decision = Decision(0, match.view(RED), parse_move(move))
    judgement = judge(decision)
    assert judgement.marked and judgement.saves and judgement.advice.move.verb == "interrogate"
    assert weigh(decision, judgement.advice.move) == "better"


def test_either_of_two_cards_that_a_hint_would_turn_up_may_come_first():
    match = scripted("deal 1 4 7 9 8 3 6 2 5, roll 1, bet 6 4, bet 4 6, inspect 6, bet 6 6, inspect 2", starter=BLUE)
    view = match.view(RED)
    assert not any(judge(Decision(0, view, parse_move(f"interrogate {slot}"))).marked for slot in (5, 6))


def test_no_try_is_called_better_than_a_move_that_was_found_sound():
    moves = "bet 1 6, inspect 1, bet 6 4, bet 1 6, interrogate 6, bet 2 6, bet 6 4, interrogate 6"
    match = scripted(f"deal 3 9 1 2 5 6 8 4 7, roll 2, {moves}")
    match.state.scores = [4, 4, 12]
    decision = Decision(0, match.view(RED), parse_move("interrogate 6"))
    assert not judge(decision).marked and weigh(decision, parse_move("bet 6 4")) == "level"


def test_a_move_that_is_level_with_the_hints_is_not_praised_and_the_hint_is_named():
    moves = "inspect 1, bet 1 4, bet 6 6, aid, bet 6 6, bet 6 6, interrogate 5"
    match = scripted(f"deal 6 1 9 8 2 3 5 4 7, roll 6, {moves}", starter=YELLOW)
    match.state.scores = [12, 4, 13]
    judgement = judge(decision := Decision(0, match.view(RED), parse_move("bet 5 1")))
    assert reason_title(decision, judgement) == "No mistake: Bet 1 on D"
    said = worth_text(decision, judgement)
    assert said == "A hint advises betting 4 on D, but that would not clearly have done better."


def test_the_first_of_two_moves_running_is_not_said_to_gain_on_one_that_could_come_next():
    match = scripted("deal 3 5 6 2 1 8 9 7 4, roll 6, inspect 1, bet 1 4, aid, bet 3 6", starter=YELLOW)
    judgement = judge(decision := Decision(0, match.view(RED), parse_move("interrogate 2")))
    assert worth_text(decision, judgement) == "A hint advises that move too."
