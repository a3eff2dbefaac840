"""A reason concerns its move and agrees with the band, its ending can happen, and the move is a simple good one."""

from collections import Counter
from dataclasses import replace
from itertools import chain, islice
from random import Random
from typing import get_args

import pytest

from engine.bots import RIVALS
from engine.bots.advice import Advice, Given, advise, simplest
from engine.bots.common_sense import backs
from engine.bots.follow_up import Dropped, is_news
from engine.bots.master.comparison import Comparison
from engine.bots.master.playouts import Playouts
from engine.bots.reasons import points, reason_for
from engine.bots.reasons.plans import turns_left
from engine.bots.reasons.threat import Threat, threat_beside
from engine.formats.notation import parse_move
from engine.formats.options import NO_AID_OF, NO_AIDS, NO_HIDDEN_EFFECTS
from engine.match import Match
from engine.model.cards import CARDS, SEATS
from engine.model.moves import AID
from engine.rules.turns import chance_move
from game.words import i18n
from game.words.advice_text import ReasonText, move_text
from game.words.ending_text import called
from tests.support.engine import RED, dealt, play, scripted, twin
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


def test_a_look_names_the_card_that_would_help_and_not_one_that_only_takes_its_place():
    only_two = [f"no-{name}-hidden" for name in ("butler", "entertainer", "salaryman", "professor", "cop", "medium")]
    said = told("(2) [9] (8) (3) (1) (6)", "4 5 7", "", "inspect 3", [*only_two, "no-assistant-hidden"])
    assert "whether it is the Student" in said


def told(row, hands, moves, move, options=()):
    match, move = dealt(row, hands, moves, options=options), parse_move(move)
    view = match.view(match.to_move)
    advice = Advice(move, reason_for(Comparison(view, Random(0)), move))
    check_reason(view, advice)
    return ReasonText(view, advice, NAMES).sentence()


@pytest.mark.parametrize(
    ("moves", "move", "sentence"),
    [
        (
            "",
            "bet 5 6",
            "A die on E loses as things stand, but you can make E the favourite by interrogating F later: "
            "F then lines up early, so E can land outside it.",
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
            "Interrogating F makes your die on E the favourite: F then lines up early, so E can land outside it, "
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


def test_a_bet_away_from_the_favourite_says_so_if_that_would_win_a_rival_the_match():
    def sentence(scores):
        match = scripted("deal 5 2 1 9 3 4 8 6 7, roll 6, bet 1 4", starter=2)
        match.state.scores = scores
        view, move = match.view(RED), parse_move("bet 6 6")
        return ReasonText(view, Advice(move, reason_for(Comparison(view, Random(0)), move)), NAMES).sentence()

    assert "would win Cy the match" in sentence([0, 0, 17])
    assert "the match" not in sentence([18, 0, 17])


@pytest.mark.parametrize(
    ("scores", "moves", "threat"),
    [
        ([0, 12, 0], "inspect 2, bet 6 6, inspect 2", f"{NAMES[1]} can win the match with the die on F."),
        ([0, 11, 0], "inspect 2, bet 6 6, inspect 2", ""),  # 18 points are one short
        # B cannot end outermost
        ([0, 18, 0], "inspect 2, bet 2 6, inspect 3", f"{NAMES[1]} can still win the match by betting on F."),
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
    assert [threat_beside(view, reason.step.move, reason) for reason in (look, turning)] == [None, Threat(1, (4,))]


def text_of(row, hands, moves, move):
    match, move = dealt(row, hands, moves, options=[NO_HIDDEN_EFFECTS, NO_AIDS]), parse_move(move)
    view = match.view(match.to_move)
    return ReasonText(view, Advice(move, reason_for(Comparison(view, Random(0)), move)), NAMES)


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


@pytest.mark.parametrize("seeds", [(2, 22), pytest.param(range(40), marks=pytest.mark.soak)])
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
        if advice.sequel == Dropped(None):
            assert said == "New plan."
        elif isinstance(advice.sequel, Dropped):
            act = advice.sequel.after
            assert act in view.acts and act not in last.view.acts and said.startswith("New plan, after")
            assert act.seat != RED or act.move.verb in ("interrogate", "flip")
        elif advice.sequel:
            has_die = backs(points.with_bets(view, now), advice.sequel.aim.favours)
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
    assert text.sentence().startswith("Interrogating F hurts") and text.sequel() == "New plan, after you inspected E."


def test_a_bet_that_needs_two_interrogations_names_both():
    first = "bet 2 4, inspect 1, bet 1 4, bet 2 6, bet 3 6, bet 2 6, bet 3 4, interrogate 3, interrogate 2"
    moves = f"deal 9 1 3 2 8 6 4 5 7, roll 6, {first}, deal 7 2 5 8 9 4 3 6 1, roll 2, bet 6 4"
    view = scripted(moves, options=["growing"]).view(RED)
    advice = Advice(bet := parse_move("bet 4 6"), reason_for(Comparison(view, Random(0)), bet))
    check_reason(view, advice)
    assert (
        "F and then E later: both then line up early, so D can land last." in ReasonText(view, advice, NAMES).sentence()
    )


def sentence_after(moves, move, starter):
    view = scripted(moves, starter=starter).view(RED)
    advice = Advice(parse_move(move), reason_for(Comparison(view, Random(0)), parse_move(move)))
    check_reason(view, advice)
    return ReasonText(view, advice, NAMES).sentence()


def test_an_effect_that_must_fire_is_not_told_as_a_hope():
    moves = "deal 8 7 5 9 2 6 1 4 3, roll 5, inspect 4, inspect 6, bet 1 4, bet 6 6, bet 2 6, bet 5 6, bet 6 4"
    said = sentence_after(f"{moves}, interrogate 2", "bet 1 4", starter=0)
    assert said == "A die on A probably wins: the Assistant swaps the sides."
    moves = "inspect 3, bet 1 4, bet 4 2; bet 6 4"
    assert "because the Assistant" in told("3 (6) (9) [5] (1) (7)", "2 4 8", moves, "interrogate 6", ["rounds-4"])


def test_a_plan_is_told_whole_if_its_first_move_leaves_the_card_an_outsider():
    moves = "deal 6 2 7 3 1 5 4 9 8, roll 2, inspect 6, bet 6 4"
    bet = sentence_after(moves, "bet 4 4", starter=1)
    assert "make D the favourite by interrogating" in bet and " E " in bet and " F " in bet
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
        return ReasonText(view, Advice(move, reason_for(Comparison(view, Random(0)), move)), NAMES).sentence()

    assert all("your die on the victim" in sentence(score) for score in (0, 13))
    assert sentence(0).endswith("and so spoil a bet on the victim.")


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
    said = ReasonText(view, Advice(move, reason_for(Comparison(view, Random(0)), move)), NAMES).sentence()
    assert "Cy's die on F (and your own, which would not be enough)" in said


@pytest.mark.parametrize("later", ["", ", bet 6 6"])
def test_no_die_is_advised_on_the_card_that_wins_a_rival_the_match(later):
    text = far_behind(f"deal 1 9 4 5 7 6 3 8 2, roll 4, inspect 1, bet 4 4{later}", starter=1)
    assert text.reason.step.token != text.view.victim


def test_when_nothing_can_stop_a_rival_the_hint_still_scores():
    match = dealt("(5) (3) (2) [8] (9) (4)", "1 6 7", SETTLED.replace("bet 2 4", "bet 4 4"))
    match.state.scores = [0, 18, 0]
    advice = advise(match.view(RED), Random(0))
    assert (advice.move, advice.reason.point) == (BET, points.Concedes(1))


def test_a_die_that_cannot_stop_a_rival_is_said_only_to_score():
    match, advice = example(points.Concedes)
    said = ReasonText(match.view(match.to_move), advice, NAMES).sentence()
    assert said == "Cy wins the match if the victim did it, so a die there only adds to your final score."


def test_the_cops_card_is_not_said_to_move_over_to_the_side_that_it_is_on():
    moves = "deal 4 9 8 5 6 1 7 2 3, roll 6, bet 1 4, interrogate 4, inspect 1, bet 1 6, bet 5 6, aid"
    said = sentence_after(moves, "flip 1", starter=2)
    assert said.startswith("Sending A to the wrong end") and "moves over" not in said


def test_a_hint_that_spoils_one_winning_die_of_a_rivals_names_both():
    match = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", "inspect 2, bet 5 6, inspect 2; inspect 4", options=[NO_AIDS])
    play(match, "inspect 3, bet 6 4, inspect 3, inspect 5").state.scores = [0, 15, 0]
    view, move = match.view(RED), parse_move("interrogate 6")
    reason = reason_for(Comparison(view, Random(0)), move)
    text = ReasonText(view, Advice(move, reason, threat=threat_beside(view, move, reason)), NAMES)
    assert text.threat() == "Bao can win the match with the die on E or on F."


def test_a_favourite_that_the_rivals_will_spoil_is_passed_over_for_that():
    moves = "deal 3 5 6 1 4 8 7 9 2, roll 6, bet 1 4, interrogate 4, inspect 2, bet 2 6, bet 3 6, aid, flip 2, flip 2"
    assert sentence_after(moves, "bet 4 6", starter=2).startswith("C is likelier, but a rival can spoil it by")


def test_a_long_shot_beside_the_movers_own_favourite_is_told_as_a_spare_die():
    moves = "bet 6 6, inspect 4, bet 6 4; inspect 3"
    said = told("(2) [3] (4) (9) (8) (6)", "1 5 7", moves, "bet 1 4")
    assert said.startswith("Your die on F is the favourite") and "a spare die can gamble on A" in said


def test_the_picture_of_a_danger_names_its_card_and_shows_no_win_of_the_movers():
    match = scripted("deal 1 2 5 8 3 6 4 9 7, roll 6")

    def text(move):
        view, move = match.view(RED), parse_move(move)
        return ReasonText(view, Advice(move, reason_for(Comparison(view, Random(0)), move)), NAMES)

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
    assert "you can make E the favourite by interrogating F later" in text.sentence() and not text.size()


def test_the_cops_aid_is_not_told_as_a_look():
    moves = "deal 1 6 4 8 3 5 7 9 2, roll 3, bet 6 6, interrogate 5, inspect 2, bet 2 6, bet 4 4"
    view = scripted(moves, starter=2).view(RED)
    assert "sending A" in ReasonText(view, advise(view, Random(0)), NAMES).sentence()


def test_the_step_that_an_aid_was_advised_for_comes_next():
    match = scripted(
        "deal 6 9 4 3 1 5 7 2 8, roll 1, interrogate 2, bet 2 4, inspect 5, bet 5 6, interrogate 5", starter=2
    )
    first = Given(view := match.view(RED), advise(view, Random(0)))
    match.play(AID)
    assert first.advice.move == AID
    assert advise(match.view(RED), Random(0), first).move == first.advice.reason.step.move


def test_a_card_is_not_said_to_help_by_lengthening_the_side_that_loses():
    moves = "bet 5 6, inspect 6, aid, interrogate 6, interrogate 5, bet 4 5, bet 3 4, bet 6 6, bet 4 4, bet 1 5"
    said = told("[5] (2) (1) (4) (8) (7)", "3 6 9", moves, "interrogate 4")
    assert said.endswith("the best hope is then that the Student becomes the victim.")


def test_the_second_move_of_a_plan_is_not_forgotten_once_the_first_is_made():
    match = scripted("deal 3 7 6 5 8 2 4 1 9, roll 3, bet 6 4", starter=2)
    given, said = None, []
    for moves in ("bet 5 6, inspect 6, bet 4 6, bet 5 6", "interrogate 6", ""):
        given = Given(view := match.view(RED), advise(view, Random(0), given))
        said.append(ReasonText(view, given.advice, NAMES).paragraph())
        play(match, moves)
    assert "interrogating F and then A later" in said[0]
    assert said[1].startswith("Interrogating A can wait.") and said[2].startswith("New plan, after you interrogated")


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
    assert "even the sides" not in sentence_after(moves, "interrogate 5", starter=0)


def test_a_plan_that_is_given_up_before_its_die_had_a_chance_is_not_given_up_silently():
    match = scripted("deal 5 3 6 8 4 1 7 9 2, roll 2, bet 6 4", starter=2)
    view, bet = match.view(RED), parse_move("bet 5 4")
    last = Given(view, Advice(bet, reason_for(Comparison(view, Random(0)), bet)))
    later = play(match, "bet 5 4, inspect 6, bet 5 6, bet 5 6").view(RED)
    assert ReasonText(later, advise(later, Random(0), last), NAMES).sequel() == "New plan, after Cy bet 6 on E."


def test_an_interrogation_owns_up_to_helping_a_die_that_would_win_the_match():
    match = scripted("deal 7 3 5 4 8 6 1 2 9, roll 3, bet 6 4, bet 5 6, inspect 6, bet 6 6, bet 5 6", starter=2)
    match.state.scores = [14, 11, 18]
    view, move = match.view(RED), parse_move("interrogate 6")
    said = ReasonText(view, Advice(move, reason_for(Comparison(view, Random(0)), move)), NAMES).sentence()
    assert said.endswith("though Cy's die on E gains too.") and "the victim can land" not in said


def test_a_card_that_loses_by_being_turned_up_is_not_supposed_to_be_on_the_wrong_side():
    said = sentence_after("deal 1 7 8 4 5 3 9 2 6, roll 6, inspect 1, bet 1 4, bet 6 6", "interrogate 1", starter=1)
    assert said.endswith("A then lines up early, so later cards can land outside it.")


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
    assert simplest(comparison, [AID, parse_move("bet 1 6")], made=BET).move == AID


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
