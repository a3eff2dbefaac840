"""Each rival has the style that setup tells of, and none throws a move away."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from engine.analysis.deduction import worlds
from engine.bots import BOTS, PLANNERS, RIVALS
from engine.bots.chief import odds_given_bets
from engine.bots.common_sense import aid_has_no_effect, bets_left, hand_of, may_act_again
from engine.bots.fast_odds.bet_odds import BetOdds
from engine.bots.heuristics import Heuristics
from engine.bots.master import search
from engine.bots.plain_bets import oddity_of
from engine.bots.second_thought import with_second_thought
from engine.formats.notation import parse_rules
from engine.formats.options import NO_AID_OF
from engine.model.cards import CARDS, FACES, PROFESSOR, STUDENT
from engine.model.moves import AID, Move
from engine.rules.turns import ROLL_PHASES, apply
from tests.support.engine import BLUE, RED, YELLOW, dealt, snapshot
from tools.arena.__main__ import play
from tools.arena.blunders import positions
from tools.arena.flaws import kind_of, moves_made

ROW = "(1) (2) (3) (4) [8] (6)"
# `inspector` is the fixed yardstick, and moves at random once it cannot bet.
SENSIBLE = {name: BOTS[name] for name in ("rookie", "constable", "sleuth", "chief")}


@cache
def views():
    return list(islice(positions(1), 250))


def moves_of(name, view):
    return {BOTS[name](view, Random(seed)) for seed in range(30)}


@pytest.mark.parametrize("name", SENSIBLE)
def test_an_idle_aid_is_played_only_when_there_is_no_other_way_to_pass(name):
    idle = [view for view in views() if AID in view.legal and aid_has_no_effect(view)]
    idle = [view for view in idle if any(move.verb == "inspect" for move in view.legal)]
    assert len(idle) > 20
    assert AID not in {BOTS[name](view, Random(0)) for view in idle}
    assert not any(AID in search.candidates(view) for view in idle)


@pytest.mark.parametrize("name", SENSIBLE)
def test_no_die_goes_on_a_card_that_cannot_score_while_another_can(name):
    bets = [(view, move) for view in views() if (move := BOTS[name](view, Random(0))).verb == "bet"]
    assert len(bets) > 50
    for view, move in bets:
        points = {slot: points for points, slot, _ in BetOdds(view.imagine()).bets()}
        assert points[move.slot] or not any(points.values())


@pytest.mark.parametrize("aid", CARDS)
def test_an_aid_that_is_switched_off_is_left_alone(aid):
    numbers = [number for number in CARDS if number != aid]
    row = "({}) ({}) [{}] ({}) ({}) ({})".format(*numbers)
    view = dealt(row, f"{aid} {numbers[6]} {numbers[7]}", options=[NO_AID_OF[aid]]).view(RED)
    assert all(bot(view, Random(0)) != AID for bot in SENSIBLE.values())
    assert AID not in search.candidates(view)


def changes_something(view):
    """In some world or on some roll, beyond showing the card."""
    fields = ("dice", "locks", "sitting_out", "steps_left", "extra_actions")
    for world in {world[-3:]: world for world in worlds(view)}.values():
        for face in FACES:
            state = view.imagine(world)
            state.round = 1  # so that no resolution follows
            before = snapshot(state)
            apply(state, AID)
            if state.phase in ROLL_PHASES:
                apply(state, Move("roll", (face,)))
            if any(getattr(state, name) != before[name] for name in fields):
                return True
    return False


def test_an_aid_that_is_called_idle_changes_nothing():
    idle = [view for view in views() if AID in view.legal and aid_has_no_effect(view) and len(view.unseen) < 7]
    assert len({view.seats[view.seat].hand for view in idle} - {PROFESSOR}) >= 4
    assert not any(map(changes_something, idle))


def test_the_rookie_never_bets_on_suicide_with_the_sides_at_0_and_5():
    view = dealt("[1] (2) (3) (4) (8) (6)", "7 5 9", options=["no-aids"]).view(RED)
    moves = moves_of("rookie", view)
    assert {move.verb for move in moves} == {"bet", "interrogate"}
    assert all(move.slot for move in moves)


def test_the_constable_looks_before_his_first_bet():
    assert moves_of("constable", dealt(ROW, "7 5 9").view(RED)) == {Move("inspect", (1,))}
    looked = dealt(ROW, "7 5 9", "inspect 1, inspect 2, inspect 3; inspect 4")
    assert moves_of("constable", looked.view(RED)) == {Move("bet", (1, 6))}


def test_the_sleuth_turns_up_the_card_of_whoever_is_ahead_and_keeps_her_6_back():
    match = dealt(ROW, "7 5 9", "bet 1 6", options=["no-aids"])
    assert {(move.verb, move.amount) for move in moves_of("sleuth", match.view(YELLOW))} == {("bet", 4)}
    match.state.scores[RED] = 5
    assert moves_of("sleuth", match.view(YELLOW)) == {Move("interrogate", (1,))}


def test_a_rival_shows_the_professor_only_with_a_die_on_the_victim():
    def move(moves):
        view = dealt(ROW, "5 7 9", moves).view(RED)
        return with_second_thought(lambda view, _: AID if AID in view.legal else view.legal[0], view, Random(0))

    assert move("") != AID
    assert move("bet 5 6, inspect 1, inspect 1; inspect 2") == AID


def test_the_chief_believes_a_bet_that_follows_a_look():
    def chance_of_the_first_card(moves):
        view = dealt("(1) (2) (3) (4) [5] (6)", "8 9 7", moves).view(BLUE)
        return BetOdds(view.imagine(), odds_given_bets(view)).chance(0, 0)

    start = "inspect 1, inspect 6, inspect 6; inspect 3, {}, inspect 3; bet 6 1"
    assert chance_of_the_first_card(start.format("bet 1 6")) > chance_of_the_first_card(start.format("bet 2 6")) + 0.2


@pytest.mark.parametrize("name", [name for name in RIVALS if name != "master"])
@pytest.mark.parametrize("options", [[], ["no-aids", "no-hidden-effects"], ["rounds-5", "bet-cap-7"]])
def test_no_rival_makes_a_flawed_move_while_there_is_a_sound_one(name, options):
    made = list(moves_made(RIVALS[name], 1, 1, parse_rules(options)))
    assert len(made) > 25 and all(move in view.legal for view, move in made)
    assert all(kind_of(view, move, plans=name in PLANNERS).startswith(("sound", "pass")) for view, move in made)


@pytest.mark.parametrize("move", [AID, Move("inspect", (2,))])
def test_a_rival_with_no_die_down_bets_before_another_can_close_the_case(move):
    def second_thought(rounds):
        options = [f"rounds-{rounds}", "bet-cap-7"]
        match = dealt("(1) (2) (3) (4) [8] (9)", "6 5 7", "inspect 1, bet 1 1, inspect 3; inspect 4", options=options)
        return with_second_thought(lambda view, _: move if move in view.legal else view.legal[0], match.view(RED), None)

    assert second_thought(3) == move
    assert second_thought(2).verb in ("bet", "interrogate")


@pytest.mark.parametrize("bot", ["random", "inspector"])
def test_a_second_thought_mends_any_bot(bot):
    last = [view for view in views() if not may_act_again(view)]
    before = [kind_of(view, BOTS[bot](view, Random(seed))) for seed, view in enumerate(last)]
    after = [
        kind_of(view, with_second_thought(BOTS[bot], view, Random(seed)), plans=True) for seed, view in enumerate(last)
    ]
    assert "idle look" in before
    assert all(kind.startswith(("sound", "pass")) for kind in after)


@pytest.mark.parametrize("options", [[], ["bet-cap-7"]])
def test_pip_plays_the_student_only_for_two_dice_or_more(options):
    made = list(moves_made(RIVALS["rookie"], 3, 1, parse_rules(options)))
    uses = [at for at, (view, move) in enumerate(made) if move == AID and hand_of(view) == STUDENT and bets_left(view)]
    assert uses
    assert all((view.phase, move.verb) == ("student", "bet") for at in uses for view, move in made[at + 1 : at + 3])


def test_with_no_use_for_the_student_pip_still_opens_in_his_own_way():
    view = dealt("(3) [9] (2) (6) (8) (7)", "1 4 5", options=["bet-cap-6"]).view(RED)
    assert {RIVALS["rookie"](view, Random(seed)).verb for seed in range(8)} == {"bet", "interrogate"}


def test_a_rival_does_not_turn_up_her_own_6_to_its_loss_even_if_the_others_lose_as_much():
    view = dealt(ROW, "7 5 9", "bet 1 6, bet 1 6, bet 1 6; bet 2 4", options=["no-aids"]).view(RED)
    turning = Move("interrogate", (1,))
    assert abs(Heuristics(view).gain_from_turning(0)) < 1
    assert with_second_thought(lambda view, rng: turning, view, Random(0)) != turning


def test_a_die_that_the_rules_force_on_a_settled_row_is_a_1_unless_it_must_close_the_case():
    turned = "interrogate 4, interrogate 4, interrogate 4; interrogate 4, interrogate 6, bet 1 6"
    match = dealt("(1) (2) (3) (4) [6] (9)", "5 7 8", f"{turned}; bet 2 1, bet 1 6, bet 1 6", options=["no-aids"])
    amounts = []
    while (seat := match.to_move) is not None:
        match.play(move := RIVALS["rookie"](match.view(seat), Random(0)))
        amounts.append(move.amount)
    assert amounts == [4, 1, 1]


def test_sterling_bets_whenever_a_card_can_score_and_spends_few_last_moves_on_a_look():
    moves = [(view, RIVALS["inspector"](view, Random(0))) for view in views() if view.phase == "action"]
    for view, move in moves:
        if any(other.verb == "bet" for other in view.legal) and max(BetOdds(view.imagine()).bets())[0]:
            assert move.verb == "bet"
    last = [move.verb for view, move in moves if not may_act_again(view)]
    assert last.count("inspect") < len(last) / 10


@pytest.mark.parametrize(("hero", "rival"), [("constable", "rookie"), ("chief", "sleuth")])
def test_a_rival_beats_two_of_the_one_below(hero, rival):
    assert sum(play("", hero, rival, [], 1, number).won for number in range(18)) > 6


@pytest.mark.parametrize("name", ["rookie", "constable"])
def test_the_weakest_rivals_make_no_bet_that_looks_broken(name):
    def odd_bets(bot):
        moves = [(view, bot(view, Random(seed))) for seed, view in enumerate(views())]
        return [move for view, move in moves if oddity_of(view, move) and kind_of(view, move) != "pass (bet)"]

    assert odd_bets(BOTS[name]) and not odd_bets(RIVALS[name])
