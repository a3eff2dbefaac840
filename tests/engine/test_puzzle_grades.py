from random import Random

import pytest

from engine import resolve
from engine.model.cards import MEDIUM
from engine.puzzles.whodunit import GRADES, generate


@pytest.mark.parametrize("grade", GRADES)
def test_a_grade_is_the_number_of_effects_that_fire(grade):
    rng = Random(grade)
    puzzles = [generate(grade, rng) for _ in range(60)]
    assert len({puzzle.position for puzzle in puzzles}) > 55
    assert {puzzle.outcome.suicide for puzzle in puzzles} == ({True, False} if grade else {False})
    for puzzle in puzzles:
        text, cards = str(puzzle.position), puzzle.position.cards
        outcome = resolve(text)
        assert min(len(outcome.fired), 4) == grade
        assert [card.number for card in cards if puzzle.accepts(card.number)] == [outcome.murderer]
        assert puzzle.accepts(None) == outcome.suicide
        assert grade < 2 or resolve(text, options=["no-hidden-effects"]).murderer != outcome.murderer
        assert any(card.dice for card in cards) == any(card[:2] == (MEDIUM, "down") for card in cards)
        assert max(puzzle.position.to_state().staked) <= 10


@pytest.mark.parametrize("grade", GRADES[2:])
def test_no_answer_that_ignores_the_effects_is_accepted(grade):
    rng, suicides = Random(grade), 0
    for _ in range(500):
        puzzle = generate(grade, rng)
        naive = resolve(str(puzzle.position), options=["no-hidden-effects"])
        assert not puzzle.accepts(naive.murderer)
        assert not (naive.suicide and puzzle.accepts(None))
        suicides += naive.suicide
    assert suicides


def test_the_seed_decides_the_puzzle():
    assert generate(3, Random(7)) == generate(3, Random(7)) != generate(3, Random(8))


def test_an_unknown_grade_is_refused():
    with pytest.raises(ValueError, match="grade"):
        generate(5, Random(1))
