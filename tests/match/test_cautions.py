"""An aid's warning says what is true of this table."""

import pytest

from engine.formats.options import MEDIUM_OWN_DIE
from engine.model.moves import AID
from game.match.cautions import cautions
from game.words.i18n import t
from tests.support.engine import dealt

MEDIUM = ("(3) (2) (9) [5] (4) (6)", "8 1 7")
SALARYMAN = ("(3) (2) (8) [5] (7) (6)", "4 1 9")
PROFESSOR = ("(3) (2) (9) [8] (4) (6)", "5 1 7")
ENTERTAINER = ("(1) (8) (9) [5] (4) (7)", "3 2 6")
YELLOW_HAS_BET_NINE = "inspect 1, bet 1 6, inspect 2; inspect 3, inspect 5, bet 2 3"
RIVALS_HAVE_NO_DICE = "inspect 1, aid, bet 1 1, bet 2 1, bet 3 1, aid, bet 1 1, bet 2 1; bet 3 1"
BUTLER_LOCKS_ONCE = "bet 1 1, inspect 1, aid; bet 2 1, bet 2 1, aid, lock 1"
BUTLER_LOCKS_AGAIN = "inspect 2, inspect 5, inspect 6; inspect 5, aid, lock 2, bet 1 1; bet 3 1"


@pytest.mark.parametrize(
    ("deal", "moves", "options", "expected"),
    [
        (MEDIUM, f"{YELLOW_HAS_BET_NINE}; inspect 3, inspect 6", (), "roll_last_round"),
        (MEDIUM, f"{YELLOW_HAS_BET_NINE}; inspect 3, inspect 6", [MEDIUM_OWN_DIE], "idle_aid"),
        (MEDIUM, "inspect 1, aid, bet 1 6, bet 2 3, done, inspect 2; inspect 3", (), "roll_later_round"),
        (MEDIUM, "inspect 1, aid, bet 1 6, bet 2 4, inspect 2; inspect 3", (), None),
        (MEDIUM, "inspect 1, bet 1 1, inspect 2; inspect 3", (), None),
        (SALARYMAN, RIVALS_HAVE_NO_DICE, (), "roll_later_round"),
        (SALARYMAN, "", (), None),
        (PROFESSOR, "bet 1 6, inspect 1, inspect 2; inspect 3", (), "no_die_on_victim"),
        (
            PROFESSOR,
            "bet 1 6, inspect 1, inspect 2; inspect 3, bet 2 4, inspect 5; inspect 6, bet 1 1",
            (),
            "no_die_left",
        ),
        (ENTERTAINER, f"{BUTLER_LOCKS_ONCE}; inspect 2, inspect 5", (), None),
        (ENTERTAINER, f"{BUTLER_LOCKS_ONCE}; {BUTLER_LOCKS_AGAIN}", (), "idle_aid"),
    ],
)
def test_the_warning_before_an_aid(deal, moves, options, expected):
    match = dealt(*deal, moves, options=options)
    assert match.to_move == 0
    assert cautions(match.view(0), AID) == ([t(f"notebook.caution.{expected}", rounds=3)] if expected else [])
