"""Every reason for refusing a move, and that a refused move changes nothing."""

import pytest

from engine.errors import IllegalMoveError, Refusal
from engine.formats.notation import parse_move
from engine.match import Match
from engine.model.moves import AID, Move
from tests.support.engine import dealt, random_match, scripted, snapshot

ROW = "(3) (4) (5) [6] (8) (9)"
STUDENT, BUTLER, COP = "1 2 7", "2 1 7", "7 1 2"  # red's hand comes first
OTHERS = "bet 6 1, bet 6 1; bet 5 1"  # on to red's second turn

REFUSED: dict[Refusal, tuple[Match, Move | str]] = {
    Refusal.MATCH_OVER: (random_match(1), "deal 1 2 3 4 5 6 7 8 9"),
    Refusal.DEAL_DUE: (scripted(""), "roll 1"),
    Refusal.ROLL_DUE: (scripted("deal 1 2 3 4 5 6 7 8 9"), "aid"),
    Refusal.ACTION_DUE: (dealt(ROW, STUDENT), "done"),
    Refusal.STUDENT_DUE: (dealt(ROW, STUDENT, "aid"), "inspect 1"),
    Refusal.BUTLER_DUE: (dealt(ROW, BUTLER, f"inspect 1, {OTHERS}, aid"), "done"),
    Refusal.COP_DUE: (dealt(ROW, COP, "aid"), "interrogate 1"),
    Refusal.WRONG_ARGUMENTS: (dealt(ROW, STUDENT), Move("bet", (1,))),
    Refusal.BAD_DEAL: (scripted(""), "deal 1 1 3 4 5 6 7 8 9"),
    Refusal.BAD_FACE: (dealt(ROW, STUDENT), "bet 1 7"),
    Refusal.BAD_POSITION: (dealt(ROW, STUDENT), "inspect 0"),
    Refusal.FACE_UP: (dealt(ROW, STUDENT), "interrogate 4"),
    Refusal.LOCKED: (dealt(ROW, BUTLER, f"inspect 1, {OTHERS}, aid, lock 1"), "inspect 1"),
    Refusal.OWN_MARKER: (dealt(ROW, STUDENT, f"inspect 1, {OTHERS}"), "inspect 1"),
    Refusal.TWO_MARKERS: (dealt(ROW, STUDENT, "inspect 1, inspect 1"), "inspect 1"),
    Refusal.NO_OWN_MARKER: (dealt(ROW, BUTLER, f"inspect 1, {OTHERS}, aid"), "lock 2"),
    Refusal.OWN_DIE: (dealt(ROW, STUDENT, f"bet 1 1, {OTHERS}"), "bet 1 2"),
    Refusal.NO_DICE: (dealt(ROW, STUDENT, f"aid, bet 1 1, bet 2 1, bet 3 1, {OTHERS}"), "bet 5 1"),
    Refusal.OVER_BUDGET: (dealt(ROW, STUDENT, f"bet 1 6, {OTHERS}"), "bet 2 5"),
    Refusal.VICTIM: (dealt(ROW, STUDENT, "aid"), "bet 4 1"),
    Refusal.NO_AIDS: (dealt(ROW, STUDENT, options=["no-aids"]), AID),
    Refusal.BANNED: (dealt("(1) (4) (5) [6] (8) (9)", "3 2 7", "aid"), AID),
    Refusal.AID_USED: (dealt(ROW, COP, f"aid, done, {OTHERS}"), AID),
    Refusal.NOTHING_TO_LOCK: (dealt(ROW, BUTLER, f"aid, {OTHERS}"), AID),
}


@pytest.mark.parametrize("reason", Refusal, ids=lambda reason: reason.name)
def test_a_refused_move_says_why_and_changes_nothing(reason: Refusal) -> None:
    match, move = REFUSED[reason]
    before = snapshot(match.state), match.moves.copy(), match.history.copy()
    with pytest.raises(IllegalMoveError) as caught:
        match.play(parse_move(move) if isinstance(move, str) else move)
    assert caught.value.reason is reason
    assert str(caught.value) == f'"{move}" is illegal: {reason.value}'
    assert (snapshot(match.state), match.moves, match.history) == before
