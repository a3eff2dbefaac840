"""What a finished match adds to the records, and that it adds it once."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from game.match.results.standing import Standing
from game.progress.player_records import MatchEntry, catch_up, count_match, entered
from game.storage.match_format import SavedMatch, SeatChange
from game.storage.profile import Profile, Rivalry, Streak, people_at
from game.storage.profile_file import ProfileFile
from game.storage.store import MatchStore
from tests.support.engine import dealt, play, random_match
from tests.support.tour import ENDING, HANDS, OPENING, ROW

MATCH = random_match(5)
WINNER = MATCH.state.winner
NEXT, LAST = (WINNER + 1) % 3, (WINNER + 2) % 3


def seated(winner, second, third):
    return [(winner, second, third)[(seat - WINNER) % 3] for seat in range(3)]


def finished(names=("Ada", "Bo", "Cy"), bots=(None, None, None), day=1, **details):
    """The first of the names wins."""
    details = {"started": datetime(2027, 1, day, tzinfo=UTC), "finished": True} | details
    return SavedMatch.of(MATCH, names=seated(*names), bots=seated(*bots), **details)


def records(*matches):
    profile = Profile()
    for saved in matches:
        profile = entered(profile, MatchEntry.of(Standing.of(saved)))
    return profile.players


def test_the_winner_beats_both_and_the_losers_have_not_beaten_each_other():
    players = records(finished(bots=(None, None, "chief")))
    ada, bo = players["ada"], players["bo"]
    assert len(players) == 2
    assert (ada.form, ada.friends, ada.rivals) == ([True], {"bo": Rivalry(1, 1, 0)}, {"chief": Rivalry(1, 1, 0)})
    assert (bo.form, bo.friends, bo.rivals) == ([False], {"ada": Rivalry(1, 0, 1)}, {"chief": Rivalry(1, 0, 0)})


def test_two_of_one_rival_are_one_opponent():
    won, lost = finished(bots=(None, "rookie", "rookie")), finished(("", "Ada", ""), ("rookie", None, "rookie"), day=2)
    assert records(won, lost)["ada"].rivals == {"rookie": Rivalry(2, 1, 1)}


def test_bets_are_counted_from_finished_cases_alone():
    match = dealt("(1) (3) (4) [5] (7) (8)", "2 6 9")  # all on their correct sides, so the 1 did it
    play(match, "bet 1 6, bet 4 2, inspect 1; inspect 2, bet 2 4, bet 5 1; inspect 3, inspect 3, inspect 5")
    assert (match.state.phase, [bool(score) for score in match.state.scores]) == ("deal", [True, False, False])
    play(match, "deal 3 4 9 5 7 8 1 2 6, roll 4, bet 1 1, bet 2 1")
    players = records(SavedMatch.of(match, names=("Ada", "Bo", "Cy"), finished=True, ended_early=True))
    assert [(player.bets, player.hits, player.wins) for player in players.values()] == [(2, 1, 1), (2, 0, 0), (0, 0, 0)]


@pytest.mark.parametrize("moves", [OPENING, f"{OPENING}, {ENDING}"], ids=["no case", "its resolution unwatched"])
def test_a_match_given_up_before_anyone_is_seen_to_lead_counts_for_nobody(moves):
    assert records(SavedMatch.of(dealt(ROW, HANDS, moves), finished=True, ended_early=True, watched=0)) == {}


def test_two_who_share_a_win_have_not_beaten_each_other():
    entry = MatchEntry.of(Standing.of(finished()))._replace(
        winners=(0, 1), people=people_at({0: "Ada", 1: "Bo", 2: "Cy"})
    )
    ada = entered(Profile(), entry).players["ada"]
    assert (ada.wins, ada.friends) == (1, {"bo": Rivalry(1, 0, 0), "cy": Rivalry(1, 1, 0)})


def test_a_seat_that_changed_hands_counts_for_whoever_the_screens_name_at_the_end():
    def change(seat, old_bot):
        return SeatChange(case=1, step=0, seat=("red", "yellow", "blue")[seat], old_name="Old", old_bot=old_bot)

    changes = (change(WINNER, "master"), change(NEXT, None), change(LAST, "rookie"))
    players = records(finished(bots=(None, None, "chief"), table_changes=changes))
    assert {name: player.form for name, player in players.items()} == {"ada": [True], "bo": [False]}
    assert (players["bo"].friends, players["bo"].rivals) == ({"ada": Rivalry(1, 0, 1)}, {"chief": Rivalry(1, 0, 0)})


def test_two_matches_with_one_start_both_count_but_one_that_an_earlier_release_counted_does_not_again(tmp_path):
    one, other = (
        finished(),
        SavedMatch.of(random_match(6), names=("Ada",) * 3, started=finished().started, finished=True),
    )
    progress = ProfileFile(tmp_path)
    for saved in (one, other, one):
        count_match(progress, Standing.of(saved))
    assert len(progress.profile.counted) == 2
    progress.update(lambda profile: Profile(counted=frozenset(["20270101-000000-000000"])))
    count_match(progress, Standing.of(one))
    assert not progress.profile.players


def test_the_streak_the_face_and_the_spelling_follow_the_dates_and_not_the_order_of_counting():
    won = [finished(day=day) for day in (1, 2, 3)]
    lost, latest = finished(("Bo", "ada", "Cy"), day=4), finished(("ADA", "Bo", "Cy"), day=5, faces=["cat"] * 3)
    ada = records(latest, won[1], lost, won[0], won[2])["ada"]
    assert (ada.streak, ada.face, ada.person.name) == (Streak(1, 3), "cat", "ADA")


def test_two_windows_that_count_one_match_count_it_once(tmp_path):
    for window in [ProfileFile(tmp_path), ProfileFile(tmp_path)]:
        count_match(window, Standing.of(finished()))
    assert ProfileFile(tmp_path).profile.players == records(finished())


def test_catching_up_counts_copies_once_and_passes_over_the_unfinished_and_the_damaged(tmp_path):
    store, undated = MatchStore(tmp_path), finished(started=None)
    for saved in (finished(), finished(), finished(day=2), undated, undated, finished(day=3, finished=False)):
        store.save(store.new_path(), saved)
    store.new_path().write_text("{")
    store.save(store.new_path(), finished(day=4).model_copy(update={"moves": ["bet 1 1"]}))
    for sample in (Path(__file__).parents[1] / "samples").glob("match-*.json"):
        if not SavedMatch.read(sample).finished:
            shutil.copy(sample, store.new_path())
    assert any(list(catch_up(store, ProfileFile(tmp_path))))
    assert not any(list(catch_up(store, ProfileFile(tmp_path))))
    assert ProfileFile(tmp_path).profile.players == records(undated, finished(), finished(day=2))
