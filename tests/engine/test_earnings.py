"""What counts as an effect deciding a case."""

from random import Random

import pytest

from engine.formats.notation import parse_move
from engine.formats.options import rules_of
from engine.match import Match
from engine.model.events import AidUsed
from engine.simulation.earnings import EFFECTS, Effect, as_ordinary
from engine.simulation.plan import Plan
from engine.simulation.play import play_match
from engine.simulation.results import Results
from engine.simulation.statistics import A, Statistics


def ordinary(hand, *moves, options=()):
    """Red holds `hand`, and the third card is the victim. The table if the last move had been an ordinary one."""
    rest = [card for card in range(1, 10) if card != hand]
    match = Match(0, rules_of(options))
    for move in (f"deal {' '.join(map(str, [*rest[:6], hand, *rest[6:]]))}", "roll 3", *moves[:-1]):
        match.play(parse_move(move))
    assert parse_move(moves[-1]) in match.legal_moves() or moves[-1].startswith("roll")
    return as_ordinary(match.state, parse_move(moves[-1]))


# Red, Yellow, Blue and Blue again have moved, and Red is next.
ONE_MARKED = ("bet 1 1", "inspect 1", "bet 1 1", "bet 2 1")
TWO_MARKED = ("bet 1 1", "inspect 1", "inspect 2", "bet 2 1")
FULLY_MARKED = ("bet 1 1", "inspect 1", "inspect 1", "bet 2 1")


@pytest.mark.parametrize(
    ("hand", "moves", "beyond"),
    [
        (1, ("aid", "bet 1 6"), False),
        (1, ("aid", "bet 1 6", "done"), False),
        (1, ("aid", "bet 1 6", "bet 2 4"), True),
        (2, ("aid",), False),
        (2, ("inspect 1", *ONE_MARKED[1:], "aid", "lock 1"), True),
        (3, ("aid",), True),
        (4, ("aid", "roll 6"), True),
        (6, ("aid",), False),
        (6, (*ONE_MARKED, "aid"), False),
        (6, (*TWO_MARKED, "aid"), True),
        (6, (*FULLY_MARKED, "aid"), True),
        (7, ("aid", "done"), False),
        (7, ("aid", "flip 1"), True),
        (8, ("aid", "roll 1"), True),
        (9, ("aid", "bet 1 6"), False),
        (9, ("aid", "bet 1 6", "bet 2 4"), True),
    ],
)
def test_an_aid_counts_only_beyond_an_ordinary_action(hand, moves, beyond):
    assert (ordinary(hand, *moves) is not None) == beyond


def test_the_ordinary_turn_keeps_one_action_and_ends():
    for hand in (1, 9):
        table = ordinary(hand, "aid", "bet 1 6", "bet 2 4")
        assert (table.staked, table.seat, table.phase) == ([6, 0, 0], 1, "action")
    table = ordinary(7, "aid", "flip 2")
    assert ([table.cards[token] for token in table.row], table.seat) == ([2, 1, 3, 4, 5, 6], 1)
    assert ordinary(3, "aid").banned == 0 and ordinary(3, "aid", options=["no-entertainer-aid"]) is None


def played(plan):
    tally = Statistics()
    for index in range(plan.matches):
        play_match(plan, index, tally)
    return tally


@pytest.mark.parametrize("options", [["no-cop-aid", "no-medium-hidden"], ["growing"]])
def test_each_example_is_a_legal_case_in_which_its_effect_acts(options):
    plan = Plan(("random",) * 3, 25, rules=rules_of(options))
    results = Results(plan, played(plan))
    shown = {effect: found for effect in EFFECTS if (found := results.example(effect))}
    assert set(shown) == {effect for effect, share in results.ranking.items() if share} and len(shown) > 12
    for effect, (example, rules) in shown.items():
        match = example.replay(rules)
        assert tuple(match.state.scores) == example.points != example.points_without
        aids = [moment.event.number for moment in match.history if isinstance(moment.event, AidUsed)]
        assert effect.is_in(match.state.rules) and effect.card in (aids if effect.kind == "aid" else match.state.fired)


def test_an_aid_that_is_played_and_changes_nothing_earns_nothing(monkeypatch):
    def blind(view, rng: Random):
        """It learns nothing from a look, and draws on its luck at every move."""
        moves = [move for move in view.legal if move.verb in ("aid", "inspect") and view.round < 3]
        hand = view.seats[view.seat].hand
        moves = [move for move in moves if move.verb == ("aid" if hand == 3 else "inspect")]
        return rng.choice(moves or [move for move in view.legal if move.verb == "bet"] or view.legal)

    monkeypatch.setattr("engine.simulation.play.BOTS", {"random": blind})
    others = [f"no-{name}-aid" for name in ("butler", "salaryman", "professor", "cop")]
    plan = Plan(("random",) * 3, 6, rules=rules_of(others), max_cases=6)
    tally = played(plan)
    assert tally.totals[A, "aid_used.3"] > 5 and tally.totals[A, Effect("aid", 3).figure] == 0


def test_judging_changes_no_match(monkeypatch):
    plan = Plan(("rookie", "random", "random"), 4)
    judged = played(plan).totals
    monkeypatch.setattr("engine.simulation.earnings.as_ordinary", lambda *_: None)
    differing = judged - played(plan).totals
    assert differing and all(name.startswith("aid_decides") for _, name in differing)
