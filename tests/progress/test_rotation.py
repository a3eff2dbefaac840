"""Who sits out is fair over a long evening, also while friends come and go."""

from collections import Counter
from itertools import combinations, groupby
from random import Random

import pytest

from game.progress.rotation import in_turn
from game.storage.evening import EveningMatch

NAMES = "abcdefgh"


def play(friends, matches):
    line = in_turn(friends, matches)
    assert sorted(line) == sorted(friends)
    matches.append(EveningMatch(str(len(matches)), tuple(line[:3]), (None,) * 3, (True, False, False), tuple(line[3:])))
    return line


def longest_wait(friend, matches):
    runs = groupby(matches, lambda match: friend in match.sat_out)
    return max((len(list(run)) for waiting, run in runs if waiting), default=0)


@pytest.mark.parametrize(("count", "wait"), [(4, 1), (5, 1), (6, 2), (7, 3), (8, 3)])
def test_nobody_gets_two_matches_ahead_or_waits_long_and_everyone_meets(count, wait):
    friends, matches, turns = NAMES[:count], [], Counter()
    for _ in range(60):
        friends = play(friends, matches)
        turns.update(friends[:3])
        assert max(turns.values()) - min(turns[friend] for friend in friends) <= 1
    assert max(longest_wait(friend, matches) for friend in friends) <= wait
    assert all(any(match.played >= set(pair) for match in matches[:24]) for pair in combinations(friends, 2))


@pytest.mark.parametrize("seed", range(12))
def test_each_gets_their_share_of_the_matches_they_were_there_for(seed):
    rng, friends, matches, owed = Random(seed), list(NAMES[:5]), [], Counter()
    for _ in range(40):
        name = rng.choice(NAMES)
        if name not in friends:
            friends.append(name)
        elif len(friends) > 4:
            friends.remove(name)
        playing = play(friends, matches)[:3]
        for friend in friends:
            owed[friend] += 3 / len(friends) - (friend in playing)
        assert all(abs(balance) < 1.5 for balance in owed.values())
    assert max(longest_wait(friend, matches) for friend in NAMES) <= 4


def test_a_latecomer_plays_at_once_and_is_owed_nothing():
    matches = []
    for _ in range(10):
        play("abc", matches)
    tables = [play("abcd", matches)[:3] for _ in range(4)]
    assert "d" in tables[0] and sum("d" in table for table in tables) == 3
