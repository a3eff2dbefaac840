"""A reason is true of its move, and weaker for the other. Each is checked on play-outs that it has not seen."""

from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean
from typing import get_args

import pytest

from engine.analysis.odds import odds
from engine.bots import BOTS
from engine.bots.advice import Advice, advise
from engine.bots.master.comparison import Comparison
from engine.bots.master.playouts import Playouts
from engine.bots.reasons import Kind, reason_for
from engine.formats.notation import parse_move
from engine.formats.options import NO_AID_OF
from engine.model.cards import CARDS
from engine.model.moves import AID, Move
from engine.rules.turns import apply, is_closing
from game.words import i18n
from game.words.advice_text import explain_advice
from tests.support.engine import RED, dealt, twin

KINDS = get_args(Kind)


# By the kind of reason: a row, the hands, the moves so far, the scores, a move, and a worse one.
POSITIONS = {
    "spoils": (
        "(7) (9) [1] (3) (5) (4)",
        "2 6 8",
        "bet 4 4, inspect 6, inspect 4, inspect 6, bet 5 6, bet 6 6, interrogate 1, bet 5 6",
        (12, 14, 11),
        "interrogate 5",
        "inspect 3",
    ),
    "helps": (
        "(1) (2) (9) (3) [8] (6)",
        "5 7 4",
        "bet 3 4, bet 6 1, interrogate 1, inspect 2, bet 6 3, bet 5 1, interrogate 4, bet 3 6",
        (15, 17, 15),
        "bet 3 2",
        "bet 3 3",
    ),
    "denies": (
        "(4) (3) [8] (5) (9) (1)",
        "7 6 2",
        "bet 5 4, bet 4 4, inspect 1, bet 5 2, bet 1 6, bet 3 4, bet 1 2, bet 1 6",
        (13, 12, 18),
        "interrogate 1",
        "interrogate 6",
    ),
    "race": (
        "[4] (5) (1) (6) (9) (8)",
        "7 3 2",
        "inspect 6, interrogate 5, inspect 2, bet 5 6, bet 5 6, bet 2 4, bet 5 6",
        (11, 14, 13),
        "bet 4 4",
        "bet 4 1",
    ),
    "level": ("(5) [6] (7) (8) (9) (1)", "2 4 3", "bet 4 3", (0, 0, 0), "bet 5 6", "bet 5 4"),
    "points": (
        "(4) (6) (9) (2) [8] (1)",
        "7 3 5",
        "bet 6 2, bet 2 6, bet 4 4, bet 3 3, bet 5 3, interrogate 1",
        (0, 0, 0),
        "bet 3 4",
        "bet 6 4",
    ),
    "likelier": (
        "(8) (6) [3] (2) (9) (1)",
        "5 7 4",
        "inspect 6, inspect 6, inspect 4, bet 6 6, bet 1 2, bet 5 6, bet 4 3, inspect 1",
        (0, 0, 0),
        "bet 6 6",
        "bet 3 6",
    ),
    "raises": (
        "[8] (9) (4) (5) (6) (2)",
        "1 7 3",
        "inspect 6, bet 5 6, inspect 2, bet 2 6, bet 1 6, interrogate 2, bet 6 4",
        (0, 0, 0),
        "bet 5 4",
        "bet 5 1",
    ),
    "finds": ("(4) (1) (5) (6) (8) [2]", "7 3 9", "inspect 1, bet 1 6", (0, 0, 0), "aid", "bet 6 6"),
    "too_soon": ("[4] (8) (5) (6) (9) (3)", "7 2 1", "inspect 5, interrogate 5", (0, 0, 0), "inspect 2", "bet 5 6"),
    "keeps": (
        "(4) (8) (9) (5) (2) [7]",
        "1 6 3",
        "bet 6 4, bet 3 4, interrogate 3, inspect 1",
        (0, 0, 0),
        "bet 6 4",
        "bet 6 6",
    ),
    "overturned": ("(8) (5) (9) [3] (2) (4)", "7 1 6", "", (0, 0, 0), "bet 6 6", "bet 1 6"),
    "closes": (
        "[7] (9) (2) (5) (4) (3)",
        "8 1 6",
        "inspect 2, interrogate 6, bet 4 1, bet 6 3, inspect 4, interrogate 3, inspect 3",
        (0, 0, 0),
        "bet 4 6",
        "inspect 5",
    ),
}


@cache
def example(kind):
    row, hands, moves, scores, move, other = POSITIONS[kind]
    match = dealt(row, hands, moves)
    match.state.scores = list(scores)
    view, move = match.view(match.to_move), parse_move(move)
    return view, move, reason_for(Comparison(view, move, parse_move(other), Random(0)))


def replayed(view, move):
    playouts = Playouts(view, Random("afresh"))
    return [playouts.follow(move, index) for index in range(600)]


def claimed(view, move, reason):
    """What the sentence of that kind says is measured, for one of the two moves."""
    match reason.kind:
        case "overturned" | "likelier":
            return lambda end: end.murderer == move.target(view.row)
        case "closes" | "helps" | "spoils":
            return lambda end: end.murderer == reason.token
        case "too_soon" | "finds":
            return lambda end: end.hit
        case "denies":
            return lambda end: end.rival_points
        case "race" | "level":
            return lambda end: end.chance
    return lambda end: end.points


@pytest.mark.parametrize("kind", KINDS)
def test_a_reason_holds_on_other_deals_and_less_for_the_other_move(kind):
    view, move, reason = example(kind)
    assert reason.kind == kind
    after_other = replayed(view, reason.other)
    figure = fmean(map(claimed(view, move, reason), replayed(view, move)))
    other_figure = fmean(map(claimed(view, reason.other, reason), after_other))
    if kind == "level":
        assert figure == pytest.approx(other_figure, abs=0.03)
        return
    slack = 0.5 if kind in ("raises", "keeps", "points", "denies") else 0.1
    assert (figure, other_figure) == pytest.approx((reason.figure, reason.other_figure), abs=slack)
    assert figure < other_figure if kind in ("spoils", "denies") else figure > other_figure
    if kind in ("overturned", "too_soon"):
        card = reason.other.target(view.row)
        lost = fmean(card in end.overturned and end.murderer != card for end in after_other)
        assert lost == pytest.approx(reason.overturned, abs=0.1)


def test_a_card_is_said_to_lead_only_if_it_does():
    view, move, reason = example("overturned")
    chances = [odds(view).chance(token) for token in view.row]
    assert max(chances) == chances[reason.other.slot] > chances[move.slot]


@pytest.mark.parametrize("kind", ["helps", "closes", "spoils"])
def test_a_die_that_a_reason_speaks_of_is_there(kind):
    view, move, reason = example(kind)
    assert any((die.seat == view.seat) == (kind != "spoils") for die in view.cards[reason.token].dice)
    if kind == "closes":
        state = view.imagine()
        apply(state, move)
        assert not view.closing and is_closing(state) and view.round >= 3


def test_a_continuation_tells_what_the_rules_made_of_it():
    # Red has the last move, and the row is 4 3 1 (2) [8] 9, so the 2 is the murderer.
    moves = "interrogate 1, interrogate 2, interrogate 5; interrogate 5, inspect 4, bet 1 6; bet 2 4, bet 1 1"
    view = dealt("(1) (3) (2) [8] (9) (4)", "5 6 7", moves, options=["no-aids"]).view(RED)
    right, wrong = (Playouts(view, Random(0)).follow(Move("bet", (position, 6)), 0) for position in (4, 6))
    assert (right.murderer, right.hit, right.points, right.rival_points) == (view.row[3], True, 7, 0)
    assert (wrong.murderer, wrong.hit, wrong.points, wrong.overturned) == (view.row[3], False, 0, frozenset())


def test_advice_is_the_masters_move_set_against_the_favourite_and_reads_no_secret():
    match = dealt("(1) (2) (3) (4) [8] (6)", "9 5 7", "bet 1 6, inspect 2, inspect 1")
    view = match.view(match.to_move)
    advice = advise(view, Random(0))
    assert advice.move == BOTS["master"](view, Random(0))
    rivals = [move for move in view.legal if move.amount == 6 and move != advice.move]
    assert advice.reason.other == max(rivals, key=lambda bet: odds(view).chance(bet.target(view.row)))
    assert advice == advise(twin(match, match.to_move, Random(1)).view(match.to_move), Random(0))


@pytest.fixture(params=["en", "zh"])
def language(request, monkeypatch):
    monkeypatch.setattr(i18n, "_language", request.param)


def test_the_two_figures_of_a_hint_differ(language):
    for kind in set(KINDS) - {"level"}:
        view, move, reason = example(kind)
        alike = replace(reason, other_figure=reason.figure)
        assert explain_advice(view, Advice(move, reason)) != explain_advice(view, Advice(move, alike))


@pytest.mark.parametrize("aid", CARDS)
def test_an_aid_that_is_switched_off_is_called_a_pass(aid):
    numbers = [number for number in CARDS if number != aid]
    row = "({}) ({}) [{}] ({}) ({}) ({})".format(*numbers)
    view = dealt(row, f"{aid} {numbers[6]} {numbers[7]}", options=[NO_AID_OF[aid]]).view(RED)
    assert explain_advice(view, Advice(AID, None)).startswith("Pass")
