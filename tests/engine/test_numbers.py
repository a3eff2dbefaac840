"""The four numbers that a rule set can change: how they are written, and that bots and words follow them."""

from random import Random

import pytest

import engine
from engine.analysis.odds import odds
from engine.bots import BOTS
from engine.bots.master import search
from engine.bots.master.race import match_chance
from engine.formats.notation import parse_options, parse_rules
from engine.formats.options import OPTIONS, options_of, rules_of
from engine.model.events import CaseClosed, CaseEnded, Scored
from engine.model.moves import AID, Move
from engine.model.rule_set import STANDARD, Rules
from engine.model.state import Die
from game.board.score_sheet import items
from game.match.cautions import cautions
from game.match.draft import Draft
from game.words.errors import explain
from game.words.narration import narrate
from tests.support.engine import RED, dealt, events

ROW, HANDS = "(1) (2) (3) (4) [8] (6)", "9 5 7"


def test_every_option_has_a_rule_and_the_standard_ones_vanish():
    standard = {"target-19", "bet-cap-10", "rounds-3", "first-bonus-1"}
    assert rules_of(standard) == STANDARD
    assert all(options_of(rules_of([name])) == (name,) for name in set(OPTIONS) - standard)


def test_numbers_may_be_written_loosely_and_twice():
    written = ["Target 12", "BET_CAP_０８", "target-012", "first bonus 0"]
    assert parse_rules(written) == Rules(target=12, bet_cap=8, first_bonus=0)


@pytest.mark.parametrize(
    "text", ["target-4", "target-41", "bet-cap-5", "rounds-0", "rounds", "rounds-x", "first-bonus--1"]
)
def test_a_number_out_of_range_is_told_its_range(text):
    with pytest.raises(engine.NotationError, match=r"takes a whole number from \d+ to \d+"):
        parse_options([text])


def test_two_values_for_one_number_are_both_named():
    with pytest.raises(engine.NotationError, match=r'"target-12" and "target-19"'):
        engine.resolve("1 2 3 [4] 5 6", options=["target-12", "target-19"])


def test_the_first_die_earns_the_bonus_everywhere():
    assert engine.resolve("1:R6,B4 2 3 [4] 5 6", options=["first-bonus-3"]).points == {"red": 9, "yellow": 0, "blue": 4}
    view = dealt(ROW, HANDS, options=["first-bonus-3", "no-hidden-effects"]).view(RED)
    assert odds(view).expected_points(0, Die(RED, 6)) == pytest.approx(9 * odds(view).chance(0))
    scored = Scored(RED, 6, False, True, False, 9, 0)
    assert [points for _, points in items(scored, False, view.rules)] == [6, 3]


def test_the_words_follow_the_numbers():
    options = ["target-30", "bet-cap-7", "rounds-2"]
    match = dealt(ROW, HANDS, "bet 1 6, inspect 1, inspect 1; inspect 2", options=options)
    view = match.view(RED)
    assert "over 7" in Draft(view).why_not_bet(2)
    with pytest.raises(engine.IllegalMoveError, match="more than 7") as raised:
        match.play(Move("bet", (2, 2)))
    assert "more than 7" in explain(raised.value)
    match.play(Move("bet", (2, 1)))
    match.play(Move("inspect", (3,)))
    steps = [match.step(index, None) for index in range(len(match.history))]
    said = {type(step.event): narrate(step, ["A", "B", "C"]) for step in steps}
    assert "bet 7 or more" in said[CaseClosed] and "30 points" in said[CaseEnded]
    assert len(events(match, CaseEnded)) == 1
    early = dealt(ROW, HANDS, options=["bet-cap-6", "rounds-5"]).view(RED)
    assert "after round 5" in cautions(early, Move("bet", (1, 6)))[0]


@pytest.mark.parametrize("cap", [6, 7, 11, 12, 13, 18])
def test_no_bot_thinks_of_a_bet_that_no_die_shows(cap):
    view = dealt(ROW, HANDS, options=[f"bet-cap-{cap}"]).view(RED)
    assert set(search.candidates(view)) <= set(view.legal)
    assert all(BOTS[name](view, Random(0)) in view.legal for name in ("sleuth", "chief"))


def test_the_master_races_to_the_matchs_own_target():
    assert (
        match_chance([12, 3, 3], RED, 12) == 1 > match_chance([12, 3, 3], RED, 19) > match_chance([12, 3, 3], RED, 40)
    )


def test_the_inspector_leaves_an_aid_that_is_switched_off():
    view = dealt(
        ROW, HANDS, "bet 1 6, inspect 1, inspect 1; inspect 2", options=["bet-cap-6", "no-assistant-aid"]
    ).view(RED)
    assert AID in view.legal
    assert AID not in {BOTS["inspector"](view, Random(seed)) for seed in range(100)}
