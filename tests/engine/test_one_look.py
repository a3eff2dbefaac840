from collections import Counter
from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from random import Random

import pytest

from engine import resolve
from engine.formats.options import options_of
from engine.model.cards import CARDS
from engine.puzzles.daily import daily_puzzle
from engine.puzzles.one_look import Clues, prove
from engine.puzzles.one_look_grades import LOOK_GRADES, graded_puzzle
from tests.support.one_look import check, murderers

DAYS = [date(2026, 12, 1) + timedelta(days) for days in range(75)]
FAR_DAYS = [date.min, date(1999, 12, 31), date(2028, 2, 29), date(2100, 3, 1), date.max]
daily = cache(daily_puzzle)


@cache
def graded(grade):
    rng = Random(grade)
    return [graded_puzzle(LOOK_GRADES[grade], rng) for _ in range(12)]


def check_whole(puzzle, options):
    clues = puzzle.clues
    found = check(str(puzzle.position), clues.known, puzzle.proof.look + 1, options)
    assert found == {deal: ending.murderer + 1 for deal, ending in puzzle.proof.endings.items()}
    for place in set(clues.unknown) - {puzzle.proof.look}:
        counterexample = puzzle.counterexample(place)
        assert counterexample[place] == puzzle.deal[place]
        assert found[counterexample] != found[puzzle.deal]
    return found


@pytest.mark.parametrize(("grade", "deals", "effects"), [(0, 12, 0), (1, 24, 0), (2, 12, 1), (3, 6, 9), (4, 24, 9)])
def test_every_grade_holds_against_brute_force(grade, deals, effects):
    for puzzle in graded(grade):
        rules = puzzle.clues.rules
        found = check_whole(puzzle, options_of(rules))
        assert (len(found), sum(map(rules.fires, CARDS))) == (deals, effects)
        plain = murderers(str(puzzle.position), puzzle.clues.known, ["no-hidden-effects"])
        assert (found != plain) == bool(effects)


def test_each_grade_from_the_second_fires_more_effects_than_the_last():
    fired = [sum(puzzle.proof.most_fired for puzzle in graded(grade)) for grade in range(1, 5)]
    assert fired == sorted(set(fired))


@pytest.mark.parametrize("grade", range(5))
def test_the_order_of_turning_does_not_give_the_look_away(grade):
    turns = {puzzle.clues.turn_of(puzzle.proof.look) for puzzle in graded(grade)}
    assert turns == set(range(LOOK_GRADES[grade].unknown))


def test_the_proof_accepts_exactly_what_brute_force_does():
    rng, accepted = Random(1), 0
    for _ in range(600):
        clues = Clues.dealt(rng.sample(CARDS, 9), 1, rng.randrange(5), rng.sample(range(4), 2), rng.choice((1, 2, 3)))
        brackets = {"up": "{}", "down": "({})", "victim": "[{}]"}
        position = " ".join(brackets[lie].format(n) for n, lie in zip(next(clues.deals()), clues.lies, strict=True))
        if proof := prove(clues):
            check(position, clues.known, proof.look + 1)
            accepted += 1
            continue
        for place in clues.unknown:
            with pytest.raises(AssertionError):
                check(position, clues.known, place + 1)
    assert accepted > 5


def test_every_daily_holds_under_the_standard_rules_and_is_small_enough_to_think_through():
    for day in DAYS + FAR_DAYS:
        puzzle = daily(day)
        assert len(check_whole(puzzle, ())) == 6
        assert len(resolve(str(puzzle.position)).fired) <= 2


def test_dailies_vary():
    puzzles = [daily(day) for day in DAYS]
    assert len({puzzle.clues for puzzle in puzzles}) >= len(DAYS) - 2
    assert {number for puzzle in puzzles for number in puzzle.proof.effects} == set(CARDS)
    assert max(Counter(puzzle.clues.turn_of(puzzle.proof.look) for puzzle in puzzles).values()) < len(DAYS) / 2


def digest(days):
    lines = (f"{day} {daily(day).position} {daily(day).clues.known} {daily(day).proof.look + 1}" for day in days)
    return sha256("\n".join(lines).encode()).hexdigest()[:24]


def test_released_dailies_never_change():
    """If this fails, undo the change. Players on different releases compare their results."""
    assert digest(DAYS) == "cc577c100d3312f2a1a0a3d9"
    assert digest(FAR_DAYS) == "c795b8e149ea17ccb99144a1"
    assert digest(date(year, year % 12 + 1, year % 28 + 1) for year in range(2027, 2067)) == "0539d3ace2caa9e6fa6529f3"
