"""The ending that a reason shows can happen and favours its move, and the move is the simplest of the best."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random
from typing import get_args

import pytest

from engine.analysis.turn_order import turns_to_come
from engine.bots.advice import advise, simplest
from engine.bots.master.comparison import Comparison
from engine.bots.master.playouts import Playouts
from engine.bots.reasons import Kind
from engine.bots.sequels import told_effects
from engine.formats.notation import parse_move
from engine.formats.options import NO_AID_OF
from engine.model.cards import CARDS
from engine.model.moves import AID
from game.words import i18n
from game.words.advice_text import ReasonText, move_text
from tests.support.engine import RED, dealt, twin
from tests.support.reasons import NAMES, check_reason, example
from tools.arena.blunders import positions

# Red has the last move, with 6 to bet. The row is 4 3 1 (2) [8] 9, so the 2 is the murderer.
SETTLED = "interrogate 1, interrogate 2, interrogate 5; interrogate 5, bet 1 4, bet 1 6; bet 2 4, bet 1 1"
BET = parse_move("bet 4 6")


def last_move(scores=(0, 0, 0)):
    match = dealt("(5) (3) (2) [8] (9) (4)", "1 6 7", SETTLED)
    match.state.scores = list(scores)
    return match.view(RED)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("kind", get_args(Kind))
def test_each_kind_of_reason_is_borne_out(kind, language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    match, advice = example(kind)
    assert advice.reason.kind == kind
    check_reason(match.view(match.to_move), advice)


@pytest.mark.parametrize("count", [10, pytest.param(500, marks=pytest.mark.soak)])
def test_in_real_matches_the_ending_can_happen_and_favours_the_move(count):
    kinds, with_effects = Counter(), 0
    for view in islice(positions(seed=count), count):
        advice = advise(view, Random(0))
        check_reason(view, advice)
        kinds[advice.reason.kind] += 1
        with_effects += any(told_effects(sequel.ending) for sequel in advice.reason.sequels)
    print(kinds, f"{with_effects} with an effect")
    assert kinds["idle"] + kinds["plain"] <= count // 50


def test_a_rival_who_moves_last_is_named_with_the_card_that_she_can_turn_up():
    match = dealt("[8] (1) (2) (3) (7) (5)", "4 6 9", "bet 6 4, bet 6 4, bet 6 4; bet 5 6, bet 2 6")
    view = match.view(match.to_move)
    advice = advise(view, Random(0))
    assert "Ada moves last and can turn up E; then " in ReasonText(view, advice, NAMES).sentence()
    assert advice.reason.sequels[0].moves[-1].verb == "interrogate" and turns_to_come(view)[-1].seat == RED


@pytest.mark.parametrize("scores", [(0, 0, 0), (18, 0, 0), (0, 0, 18)])
def test_a_sure_bet_is_advised_plainly_even_if_the_match_hardly_depends_on_it(scores):
    view = last_move(scores)
    advice = advise(view, Random(0))
    assert advice.move == BET
    assert ReasonText(view, advice, NAMES).sentence() == "A die on C is sure to win: C lands last on the longer side."


def test_of_level_moves_the_simplest_is_taken_and_a_worse_one_never():
    comparison = Comparison(last_move(), Random(0))
    assert comparison.keeps_up(AID, BET)  # the Student's aid would place the same die
    assert simplest(comparison, [AID, BET]) == BET
    assert simplest(comparison, [AID, parse_move("bet 1 6")], but=BET) == AID


def test_a_play_out_tells_what_the_rules_made_of_it():
    view = last_move()
    right, wrong = (Playouts(view, Random(0)).follow(move, 0) for move in (BET, parse_move("bet 6 6")))
    assert (right.end.murderer, right.gains, wrong.gains) == (view.row[3], (7, 0, 0), (0, 0, 0))
    assert right.made == ((RED, 3, BET, view.row[3]),)


def test_advice_reads_no_secret():
    match = dealt("(1) (2) (3) (4) [8] (6)", "9 5 7", "bet 1 6, inspect 2, inspect 1")
    seat = match.to_move
    assert advise(match.view(seat), Random(0)) == advise(twin(match, seat, Random(1)).view(seat), Random(0))


def test_the_check_notices_a_reason_that_favours_the_other_move():
    match, advice = example("fails")
    reason = advice.reason
    same = replace(reason, other=reason.sequels[0].moves[0], contrasts=(reason.sequels[0].moves,))
    with pytest.raises(AssertionError):
        check_reason(match.view(match.to_move), replace(advice, move=reason.other, reason=same))


@pytest.mark.parametrize("aid", CARDS)
def test_an_aid_that_is_switched_off_is_called_a_pass(aid):
    numbers = [number for number in CARDS if number != aid]
    row = "({}) ({}) [{}] ({}) ({}) ({})".format(*numbers)
    view = dealt(row, f"{aid} {numbers[6]} {numbers[7]}", options=[NO_AID_OF[aid]]).view(RED)
    assert move_text(view, AID).startswith("Pass")
