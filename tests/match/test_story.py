"""The turning point is true, whatever the shape of the match."""

from collections import Counter

import pytest

from engine.model.events import CaseEnded, Scored, Verdict
from game.match.results.standing import Standing
from game.match.results.story import CaseResult, Gain, leaders, results_of, tell, turning_point
from game.storage.match_format import SavedMatch
from game.words import i18n
from tests.support.engine import dealt, random_match, replayed

NAMES = ("Ada", "Bo", "Cy")
BUTLER_DID_IT = Verdict(0, 2, False, 3, 2, None)


def bet(amount, *, as_ten=False):
    return Gain(Scored(0, amount, as_ten, False, False, 10 if as_ten else amount, 0))


def story(*cases, verdict=BUTLER_DID_IT):
    """A case is each seat's winning bet, or its `Gain`."""
    results, before = [], (0, 0, 0)
    for case in cases:
        gains = tuple(each if isinstance(each, Gain) else bet(each) if each else Gain() for each in case)
        results.append(CaseResult(verdict, gains, before))
        before = results[-1].after
    return tell(results, leaders(before) if len(leaders(before)) < 3 else (), NAMES)


@pytest.mark.parametrize(
    ("cases", "words"),
    [
        ([(0, 4, 1)], "One case settled it, and Bo took it with a bet of 4 on the Butler."),
        ([(5, 4, 0), (2, 2, 6)], "Ada led after every case, thanks to a bet of 5"),
        ([(0, 0, 0), (0, 0, 3), (1, 0, 0)], "Nobody scored until case 2, when Cy took the lead"),
        (
            [(5, 0, 0), (0, 5, 0), (2, 0, 0)],
            "Level with Bo going into case 3, Ada took the lead with a bet of 2",
        ),
        ([(3, 0, 0), (0, 4, 4), (6, 0, 0), (1, 1, 1)], "From 1 point behind Bo and Cy, Ada took the lead"),
        ([(5, 0, 0), (0, 5, 0), (1, 1, 0)], "Bo drew level with Ada in case 2 with a bet of 5"),
        ([(0, 0, 2), (4, 4, 0)], "Ada and Bo went ahead together in case 2"),
        ([(2, 0, 2), (0, 2, 0)], "All three detectives finished level"),
        ([], "No case was finished"),
        ([(bet(1)._replace(payout=3), 3, 0)], "a bet of 1 on the Butler and the Professor's payout."),
        ([(Gain(aid=3), 2, 0)], "Ada took it with the Salaryman's aid."),
    ],
)  # fmt: skip
def test_each_shape_of_match_has_its_own_sentence(cases, words):
    assert words in story(*cases)


def test_a_bet_on_the_victim_is_a_bet_on_suicide():
    suicide = Verdict(0, 2, True, 2, 2, None)
    assert ", a suicide" in story((3, 0, 0), verdict=suicide)
    assert "made worth 10" in story((bet(1, as_ten=True), 6, 0), verdict=suicide)


def test_the_results_add_up_to_the_engines_scores_and_the_turning_point_holds(monkeypatch):
    shapes = Counter()
    for seed in range(60):
        match = random_match(seed)
        scores = [tuple(moment.state.scores) for moment in match.history if isinstance(moment.event, CaseEnded)]
        results = results_of(moment.event for moment in match.history)
        assert [result.after for result in results] == scores
        assert [result.verdict.number for result in results] == [outcome.murderer for outcome in match.outcomes]

        winner = match.state.winner
        turn = turning_point(results, (winner,))
        ahead = [all(after[winner] > after[seat] for seat in {0, 1, 2} - {winner}) for after in scores]
        assert all(ahead[turn.case :])
        assert turn.case == 0 or not ahead[turn.case - 1]
        shapes[turn.shape] += 1
        for language in i18n.LANGUAGES:
            monkeypatch.setattr(i18n, "_language", language)
            assert NAMES[winner] in tell(results, (winner,), NAMES)
    assert {"all_the_way", "came_back", "broke_level"} <= set(shapes)


def test_a_match_can_be_ended_after_any_move():
    for seed in (2, 5):
        match = random_match(seed)
        for made in range(2, len(match.moves), 3):
            standing = Standing.of(SavedMatch.of(replayed(match, match.moves[:made]), ended_early=True, watched=0))
            assert (standing.results[-1].after if standing.results else (0, 0, 0)) == standing.scores
            assert sum(bool(result.verdict) for result in standing.results) == len(standing.casebook)
            words = tell(standing.results, standing.winners, NAMES)
            assert all(NAMES[seat] in words for seat in standing.winners)


def test_points_without_a_finished_case_win_nothing():
    match = dealt("(3) (6) (9) [5] (2) (7)", "4 1 8", "aid, roll 6")
    standing = Standing.of(SavedMatch.of(match, ended_early=True))
    assert standing.scores[0] > 0
    assert standing.winners == ()
    assert tell(standing.results, (), NAMES).startswith("No case was finished")
