"""Review marks planted blunders and spares the master. `tools.arena.blunders` measures the same on many more."""

from itertools import islice
from random import Random

import pytest

from engine.bots.advice import advise
from engine.bots.master import rank
from engine.review import Decision, judge
from tests.support.engine import RED, YELLOW, scripted
from tests.support.reasons import check_reason
from tools.arena.blunders import KINDS, planted

*BLUNDERS, OWN = KINDS


@pytest.mark.parametrize("kind", BLUNDERS)
def test_planted_blunders_are_marked_and_given_a_reason(kind):
    decisions = list(islice(planted(KINDS[kind], seed=2), 10))
    judgements = [judge(decision) for decision in decisions]
    marked = [judgement for judgement in judgements if judgement.marked]
    assert len(marked) >= 9
    assert all(judgement.stake > 0 for judgement in marked)
    for decision, judgement in zip(decisions, judgements, strict=True):
        if judgement.marked:
            assert decision.move != judgement.advice.move
            check_reason(decision.view, judgement.advice)


def test_the_master_does_not_correct_itself():
    judgements = [judge(decision) for decision in islice(planted(KINDS[OWN], seed=2), 12)]
    assert not any(judgement.marked for judgement in judgements)


def test_a_move_that_the_hint_advised_is_not_faulted():
    moves = "interrogate 3, inspect 2, inspect 3, bet 3 6, bet 2 6, bet 3 6, bet 6 4"
    view = scripted(f"deal 9 1 7 5 8 6 4 2 3, roll 5, {moves}", starter=YELLOW).view(RED)
    hinted = advise(view, Random(0)).move
    assert hinted != rank(view, Random(0))[0]
    assert not judge(Decision(0, view, hinted)).marked
