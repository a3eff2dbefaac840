"""Review marks planted blunders and spares the master. `tools.arena.blunders` measures the same on many more."""

from itertools import islice

import pytest

from engine.review import judge
from tools.arena.blunders import KINDS, planted

*BLUNDERS, OWN = KINDS


@pytest.mark.parametrize("kind", BLUNDERS)
def test_planted_blunders_are_marked_and_given_a_reason(kind):
    judgements = [judge(decision) for decision in islice(planted(KINDS[kind], seed=2), 10)]
    marked = [judgement for judgement in judgements if judgement.marked]
    assert len(marked) >= 9
    assert all(judgement.cost > 0 and judgement.reason for judgement in marked)


def test_the_master_does_not_correct_itself():
    judgements = [judge(decision) for decision in islice(planted(KINDS[OWN], seed=2), 12)]
    assert {judgement.grade for judgement in judgements} == {"best", "sound"}
