"""A reason concerns its move and agrees with the band, its ending can happen, and the move is a simple good one."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random
from typing import get_args

import pytest

from engine.bots.advice import advise, simplest
from engine.bots.master.comparison import Comparison
from engine.bots.master.playouts import Playouts
from engine.bots.reasons import points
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
@pytest.mark.parametrize("kind", get_args(points.Point))
def test_each_kind_of_reason_is_borne_out(kind, language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    match, advice = example(kind)
    assert isinstance(advice.reason.point, kind)
    check_reason(match.view(match.to_move), advice)


@pytest.mark.parametrize("count", [10, pytest.param(500, marks=pytest.mark.soak)])
def test_in_real_matches_the_reason_concerns_the_move_and_its_ending_favours_it(count):
    kinds, with_effects, empty = Counter(), 0, 0
    for view in islice(positions(seed=count), count):
        advice = advise(view, Random(0))
        check_reason(view, advice)
        point = advice.reason.point
        kinds[type(point).__name__] += 1
        with_effects += any(picture.ending.effects for picture in advice.reason.pictures)
        empty += isinstance(point, points.Passes) and point.token is None
        empty += isinstance(point, points.Backs) and point.standing == "cannot"
    print(kinds, f"{with_effects} with an effect, {empty} that claim no gain")
    assert empty <= count // 50


def test_when_nothing_can_stop_a_rival_the_hint_still_scores():
    match = dealt("(5) (3) (2) [8] (9) (4)", "1 6 7", SETTLED.replace("bet 2 4", "bet 4 4"))
    match.state.scores = [0, 18, 0]
    advice = advise(match.view(RED), Random(0))
    assert (advice.move, advice.reason.point) == (BET, points.Concedes(1))


@pytest.mark.parametrize("scores", [(0, 0, 0), (18, 0, 0), (0, 0, 18)])
def test_a_sure_bet_is_advised_plainly_even_if_the_match_hardly_depends_on_it(scores):
    view = last_move(scores)
    advice = advise(view, Random(0))
    assert advice.move == BET
    text = ReasonText(view, advice, NAMES)
    assert text.sentence() == "A die on C is sure to win: C lands last on the longer side."
    assert text.caption(advice.reason.pictures[0]).endswith("and wins the match.") == (scores[RED] == 18)


def test_of_level_moves_the_simplest_is_taken_and_a_worse_one_never():
    comparison = Comparison(last_move(), Random(0))
    assert comparison.keeps_up(AID, BET)  # the Student's aid would place the same die
    assert simplest(comparison, [AID, BET]).move == BET
    assert simplest(comparison, [AID, parse_move("bet 1 6")]).move == BET


def test_a_play_out_tells_what_the_rules_made_of_it():
    view = last_move()
    right, wrong = (Playouts(view, Random(0)).follow(move, 0) for move in (BET, parse_move("bet 6 6")))
    assert (right.end.murderer, right.gains, wrong.gains) == (view.row[3], (7, 0, 0), (0, 0, 0))
    assert right.made == ((RED, 3, BET, view.row[3]),)


def test_advice_reads_no_secret():
    match = dealt("(1) (2) (3) (4) [8] (6)", "9 5 7", "bet 1 6, inspect 2, inspect 1")
    seat = match.to_move
    assert advise(match.view(seat), Random(0)) == advise(twin(match, seat, Random(1)).view(seat), Random(0))


def test_the_check_notices_a_reason_for_another_move():
    view = last_move()
    with pytest.raises(AssertionError):
        check_reason(view, replace(advise(view, Random(0)), move=parse_move("bet 6 6")))


def test_the_check_notices_a_chance_that_the_band_does_not_give():
    match, advice = example(points.Outbids)
    reason = advice.reason._replace(point=points.Outbids("likely"))
    with pytest.raises(AssertionError):
        check_reason(match.view(match.to_move), replace(advice, reason=reason))


@pytest.mark.parametrize("aid", CARDS)
def test_an_aid_that_is_switched_off_is_called_a_pass(aid):
    numbers = [number for number in CARDS if number != aid]
    row = "({}) ({}) [{}] ({}) ({}) ({})".format(*numbers)
    view = dealt(row, f"{aid} {numbers[6]} {numbers[7]}", options=[NO_AID_OF[aid]]).view(RED)
    assert move_text(view, AID).startswith("Pass")


def test_the_student_is_not_shown_for_a_bet_that_uses_up_the_limit(monkeypatch):
    monkeypatch.setattr(Comparison, "keeps_up", lambda _, move, other: move == other)
    assert simplest(Comparison(last_move(), Random(0)), [AID]).move == BET
