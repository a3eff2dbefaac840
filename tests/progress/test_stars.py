from random import Random

import pytest

from engine.analysis.decisive import resolved
from engine.formats.notation import parse_move
from engine.match import Match
from engine.model.rule_set import Rules
from game.match.results.standing import Standing
from game.progress.chapters import CASE_FILES
from game.progress.stars import MATCH_GOALS, SOLVED, reached
from game.storage.match_format import SavedMatch
from tools.chapter_figures import rivals_of

SHORT = Rules(target=7)
# Every card is on its correct side, and the 1 did it unless it is interrogated.
DEAL = "deal 1 2 3 5 6 7 8 4 9, roll 4"


def standing_after(moves, rules=SHORT, **details):
    match = Match(0, rules)
    for move in moves.replace(";", ",").split(","):
        match.play(parse_move(move.strip()))
    return Standing.of(SavedMatch.of(match, **details))


def test_one_case_is_judged_for_each_seat():
    rounds = "inspect 1, interrogate 6, bet 2 6; bet 3 4, bet 1 6, bet 1 2; bet 2 1, inspect 2, inspect 3"
    standing = standing_after(f"{DEAL}, {rounds}")
    assert standing.scores == (7, 2, 0)
    assert reached(standing, 0) == {"win", "clear_lead", "inspected", "first", "six", "one_die"}
    assert reached(standing, 1) == {"interrogated"}
    assert reached(standing, 2) == set()


FIRST = "bet 1 6, bet 2 6, inspect 1; inspect 2, bet 3 4, bet 3 1; inspect 3, inspect 3, inspect 2"
SECOND = "bet 2 6, aid, roll 5, inspect 1; inspect 2, bet 3 4, bet 1 5; bet 2 1, inspect 3, inspect 3"


def test_goals_add_up_over_the_cases():
    standing = standing_after(f"{DEAL}, {FIRST}, {DEAL}, {SECOND}", Rules())
    assert standing.scores == (13, 0, 0)
    assert reached(standing, 0) >= {"twice", "first_twice", "alone", "half_way"}
    assert not reached(standing, 0) & {"win", "clear_lead", "inspected", "interrogated", "spared"}


def test_the_professors_payment_is_a_score():
    rounds = "bet 5 6, bet 2 6, inspect 1; inspect 2, inspect 2, bet 3 4; inspect 3, inspect 3, inspect 6"
    standing = standing_after(f"deal 1 2 3 7 5 8 4 6 9, roll 4, {rounds}", Rules())
    assert standing.scores[0] == 3 and "one_die" in reached(standing, 0) and "six" not in reached(standing, 0)


def test_a_match_ended_early_is_not_won_and_an_unwatched_case_does_not_count():
    assert "win" not in reached(standing_after(f"{DEAL}, {FIRST}", Rules(), ended_early=True), 0)
    assert reached(standing_after(f"{DEAL}, {FIRST}", ended_early=True, finished=True, watched=0), 0) == set()


def test_every_goal_is_some_chapters():
    assert {goal for chapter in CASE_FILES.values() for goal in chapter.goals} == {SOLVED, *MATCH_GOALS}


def peeking_player(match, rng, *, hasty):
    """It sees every card, so as to find a way in few tries. It never uses its hand, which is a matter of luck."""
    view, murderer = match.view(0), resolved(match.state).murderer
    moves = [move for move in view.legal if move.verb != "aid"] or view.legal
    on_murderer = [move for move in moves if move.args and move.target(view.row) == murderer]
    verb = rng.choice(["bet", "bet", "bet", "inspect", "interrogate"]) if view.round < view.rules.rounds else "bet"
    if hasty and not view.cards[murderer].dice:
        verb = "bet"
    wanted = [move for move in (moves if verb == "interrogate" else on_murderer) if move.verb == verb]
    looks = [move for move in moves if move.verb == "inspect"]
    return max(wanted or looks or moves, key=lambda move: (move.amount, rng.random()))


@pytest.mark.parametrize("chapter", CASE_FILES.values(), ids=CASE_FILES)
def test_every_star_of_a_match_can_be_earned_whatever_the_hand(chapter):
    missing, rivals = set(chapter.goals) - {SOLVED}, rivals_of(chapter)
    for attempt in range(14):
        match, deals, rng = Match(chapter.opener or 0, chapter.match_rules), Random(1), Random(attempt)
        while match.state.winner is None:
            if (seat := match.to_move) is None:
                for move in chapter.deal(match, deals):
                    match.play(move)
            else:
                hasty = attempt >= 12  # for a star that needs the first die
                match.play(rivals[seat - 1](match.view(seat), rng) if seat else peeking_player(match, rng, hasty=hasty))
            match.roll_if_due(rng)
        if not (missing := missing - reached(Standing.of(SavedMatch.of(match)), 0)):
            break
    assert not missing
