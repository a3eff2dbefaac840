"""The bots play fair, play legally and play as described."""

from random import Random

import pytest

from engine.analysis.deduction import worlds
from engine.analysis.odds import odds
from engine.bots import BOTS
from engine.bots.beliefs import world_weights
from engine.bots.fast_odds.bet_odds import BetOdds
from engine.bots.fast_odds.fillings import BY_BETS
from engine.bots.fast_odds.row_odds import row_odds_of
from engine.bots.fast_odds.shape import shape_of
from engine.bots.master import search
from engine.bots.master.features import choices
from engine.bots.master.policy import WEIGHT_COLUMNS, policy
from engine.bots.master.race import match_chance
from engine.bots.master.rivals import model_rival
from engine.bots.master.weights import WEIGHTS
from engine.formats.notation import parse_move
from engine.formats.options import NUMBERS, SWITCHES, rules_of
from engine.match import Match
from engine.model.cards import ASSISTANT, BUTLER, CARDS, COP, SALARYMAN, SEATS, STUDENT
from engine.model.events import AidFizzled
from engine.model.moves import Move
from engine.model.rule_set import STANDARD
from engine.model.state import Die
from engine.rules.turns import ACTS_KEPT, ROLL_PHASES, apply
from tests.support.engine import RED, YELLOW, dealt, events, play, random_match, random_play, twin
from tools.arena.train import Learner, source_of

# With a small budget the master runs the same code, only for less long.
QUICK = BOTS | {"master": lambda view, rng: search.choose(view, rng, steps=300)}
EXTREMES = [f"{name}-{value}" for name, values in NUMBERS.items() for value in (values[0], values[-1])]


def decisions(seed, options=(), cases=1):
    match = Match(seed % 3, rules_of(options))
    for _ in random_play(match, Random(seed), cases=cases):
        if match.to_move is not None:
            yield match


def own_view(match):
    return match.view(match.to_move)


def last_move(dice, scores=(0, 0, 0)):
    """Red has the last move of round 3. The row is 4 3 1 (2) [8] 9, so the 2 will be the murderer."""
    match = dealt("(1) (3) (2) [8] (9) (4)", "5 6 7", options=["no-aids"])
    for text in ("interrogate 1", "interrogate 2", "interrogate 5", "interrogate 5", *dice.split(", ")):
        match.play(parse_move(text))
    assert (match.to_move, match.state.round) == (RED, 3)
    match.state.scores = list(scores)
    return match


@pytest.mark.parametrize("name", BOTS)
def test_twins_give_the_same_move(name):
    for match in decisions(4):
        other = twin(match, match.to_move, Random(1))
        assert QUICK[name](own_view(match), Random(7)) == QUICK[name](own_view(other), Random(7))


def test_play_outs_never_peek():
    for seed in (1, 2):
        for match in decisions(seed):
            assert policy(match.state) == policy(twin(match, match.to_move, Random(seed)).state)


def test_every_feature_has_a_weight_for_every_moment_and_no_weight_is_left_over():
    offered = [choice for seed in range(20) for match in decisions(seed) for choice in choices(BetOdds(match.state))]
    assert {kind: set(features) for _, kind, features in offered} == {kind: set(WEIGHTS[kind]) for kind in WEIGHTS}
    assert {len(by_moment) for by_name in WEIGHTS.values() for by_moment in by_name.values()} == {WEIGHT_COLUMNS}


def test_training_writes_the_weights_by_name_and_learns_a_new_feature(monkeypatch):
    def written(learner):
        module = {}
        exec(source_of(learner.weights), module)
        return module["WEIGHTS"]

    assert written(Learner(Random(0))) == WEIGHTS
    monkeypatch.delitem(WEIGHTS["bet"], "gain")
    learner = Learner(Random(0))
    for _ in range(5):
        learner.practise()
    learner.learn(rate=1)
    assert any(written(learner)["bet"]["gain"])


@pytest.mark.parametrize("options", [(), *((option,) for option in (*SWITCHES, *EXTREMES))], ids=str)
def test_moves_are_legal(options):
    for turn, match in enumerate(decisions(len(str(options)), options)):
        if turn % 2 or match.state.phase != "action":
            view = own_view(match)
            assert all(bot(view, Random(turn)) in view.legal for bot in QUICK.values())


@pytest.mark.parametrize("aid", CARDS)
def test_every_aid_is_played_through(aid):
    numbers = [number for number in CARDS if number != aid]
    row = "({}) ({}) [{}] ({}) ({}) ({})".format(*numbers)
    match = dealt(row, f"{aid} {numbers[6]} {numbers[7]}", "inspect 1, inspect 2, bet 6 3; bet 2 3, aid")
    if match.to_move is None:
        match.play(Move("roll", (6,)))  # the Salaryman sits out, and the Medium raises blue's die
    assert match.state.aid_uses[RED] and not events(match, AidFizzled)
    asked = []
    while match.state.phase != "deal":
        view = own_view(match)
        moves = {name: bot(view, Random(0)) for name, bot in QUICK.items()}
        assert set(moves.values()) <= set(view.legal)
        asked.append((view.seat, view.phase))
        match.play(moves["master"])
        if match.state.phase in ROLL_PHASES:
            match.play(Move("roll", (1,)))
    own_steps = {STUDENT: "student", BUTLER: "butler", COP: "cop", ASSISTANT: "action"}
    assert asked[0] == ((RED, own_steps[aid]) if aid in own_steps else (YELLOW, "action"))
    assert ((RED, "action") in asked) == (aid != SALARYMAN)


def test_the_inspector_bets_for_the_most_points_whenever_it_can():
    views = [own_view(match) for match in decisions(2)]
    with_bets = [view for view in views if any(move.verb == "bet" for move in view.legal)]
    assert len(with_bets) > 5
    for view in with_bets:
        now = odds(view)
        points = {
            move: now.expected_points(move.target(view.row), Die(view.seat, move.amount))
            for move in view.legal
            if move.verb == "bet"
        }
        assert points[BOTS["inspector"](view, Random(0))] == max(points.values())


def test_the_inspector_moves_at_random_when_it_cannot_bet():
    view = own_view(dealt("(3) (4) (9) [1] (5) (6)", "2 7 8", "bet 1 6, bet 1 6, bet 1 6; " + "bet 2 4, " * 3))
    assert {BOTS["inspector"](view, Random(seed)) for seed in range(100)} == set(view.legal)


def test_the_quick_odds_agree_with_the_exact_ones():
    # With the Medium and the Professor face up, nothing is estimated.
    match = dealt("(8) (5) (9) [3] (1) (6)", "2 7 4", "interrogate 1, interrogate 1, inspect 1")
    view = own_view(match)
    verdicts = row_odds_of(match.state, shape_of(match.state)).verdicts
    assert verdicts[:BY_BETS] == pytest.approx([odds(view).chance(token) for token in view.row])


def test_the_master_backs_a_certainty_with_all_it_has():
    view = own_view(last_move("inspect 4, bet 1 6, bet 2 4, bet 1 1"))
    assert BOTS["master"](view, Random(0)) == Move("bet", (4, 6))


def test_the_master_ends_the_case_while_it_is_winning():
    # Red's 6 is on the murderer. Only a bet of 4 closes the case before the others can join it or turn it over.
    view = own_view(last_move("bet 4 6, bet 1 1, bet 2 1, bet 1 1", (15, 18, 18)))
    move = BOTS["master"](view, Random(0))
    assert (move.verb, move.amount) == ("bet", 4)


def test_the_master_spoils_a_bet_that_would_win_a_rival_the_match():
    # Yellow has 6 on the outermost card of the longer side. Turning it over lets the others line up beyond it.
    moves = "bet 5 1, bet 1 6, bet 6 6; bet 5 4, bet 6 1, bet 6 4; inspect 2, inspect 3"
    match = dealt("(1) (2) (3) (4) [9] (6)", "8 5 7", moves, options=["no-aids"])
    match.state.scores = [10, 15, 0]
    assert BOTS["master"](own_view(match), Random(0)) == Move("interrogate", (1,))


def test_the_master_takes_the_assistants_free_action():
    moves = "bet 6 1, bet 1 6, bet 1 6; bet 2 4, bet 5 1, bet 2 4; inspect 2, inspect 3"
    match = dealt("(1) (2) (3) (4) [8] (6)", "9 5 7", moves)
    assert BOTS["master"](own_view(match), Random(0)) == Move("aid")


def test_the_master_keeps_no_budget_back_on_the_assistants_last_action():
    def amounts():
        return {move.amount for move in search.candidates(own_view(match)) if move.verb == "bet"}

    moves = "inspect 1, bet 1 6, bet 1 6; bet 2 4, inspect 2, bet 2 4; inspect 3, inspect 4, aid"
    match = dealt("(1) (2) (3) (4) [8] (6)", "9 5 7", moves)
    assert amounts() > {6}
    play(match, "interrogate 1")
    assert amounts() == {6}


def test_the_ranking_begins_with_the_choice_and_has_every_candidate():
    view = own_view(last_move("inspect 4, bet 1 6, bet 2 4, bet 1 1"))
    ranked = search.rank(view, Random(3))
    assert ranked[0] == BOTS["master"](view, Random(3))
    assert sorted(ranked) == sorted(search.candidates(view))


def test_a_bet_after_a_look_is_evidence():
    # Yellow looked at the outermost card on the longer side and backed it, so it is likely to belong there.
    match = dealt("(1) (2) (3) (4) [5] (6)", "8 9 7", "bet 6 1, inspect 1, bet 6 1; bet 5 1, bet 5 1, bet 1 6")
    view = match.view(RED)
    every = list(worlds(view))
    weights = world_weights(view, every)
    low = sum(weight for world, weight in zip(every, weights, strict=True) if world[0] < 5) / sum(weights)
    assert low > sum(world[0] < 5 for world in every) / len(every) + 0.1


def test_habits_are_learned_from_the_latest_moves():
    match = dealt("(1) (2) (3) (4) [5] (6)", "8 9 7", "bet 6 1, inspect 1")
    acts = match.view(None).acts
    assert (
        model_rival(acts, YELLOW, STANDARD).action_shares[1][1] > model_rival(acts, RED, STANDARD).action_shares[1][1]
    )
    assert len(random_match(0, cases=6).view(None).acts) == ACTS_KEPT


def test_a_search_may_switch_the_history_off():
    state = dealt("(1) (2) (3) (4) [5] (6)", "8 9 7").state.copy()
    state.acts = None
    apply(state, Move("bet", (1, 6)))
    assert state.acts is None


@pytest.mark.parametrize("scores", [[0, 0, 0], [18, 3, 11], [20, 20, 4], [19, 18, 18]])
def test_the_chances_of_winning_add_up_and_follow_the_scores(scores):
    chances = [match_chance(scores, seat, 19) for seat in SEATS]
    assert sum(chances) == pytest.approx(1)
    assert scores[chances.index(max(chances))] == max(scores)
