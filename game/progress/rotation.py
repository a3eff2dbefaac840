"""Who plays next, when there are more friends than seats."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, takewhile
from math import floor

from engine.model.cards import SEATS
from game.storage.evening import EveningMatch


def in_turn(friends: Sequence[str], matches: Sequence[EveningMatch]) -> list[str]:
    """The three who should play, then the others in the order in which they are due.

    First come those who are owed a match, then those who have waited long, then the three who have met least.
    """
    owed = {friend: _owed(friend, matches) for friend in friends}
    waited = {friend: _waited(friend, matches) for friend in friends}
    # Any shorter, and six friends would be the same two tables all evening.
    long_wait = len(friends) // len(SEATS)

    def claim(table: tuple[str, ...]) -> tuple[int, ...]:
        meetings = sum(match.played.issuperset(pair) for pair in combinations(table, 2) for match in matches)
        waits = [waited[friend] for friend in table]
        return sum(map(owed.__getitem__, table)), sum(wait >= long_wait for wait in waits), -meetings, sum(waits)

    playing = max(combinations(friends, len(SEATS)), key=claim)
    others = (friend for friend in friends if friend not in playing)
    return [*playing, *sorted(others, key=lambda friend: (-owed[friend], -waited[friend]))]


def _owed(friend: str, matches: Sequence[EveningMatch]) -> int:
    """Their share of the seats while they were there, less those they had. Coming late earns nothing."""
    owed = sum(
        Fraction(len(match.played), len(match.played) + len(match.sat_out)) - (friend in match.played)
        for match in matches
        if friend in match.played or friend in match.sat_out
    )
    return floor(owed + Fraction(1, 2))  # `round` takes halves both ways


def _waited(friend: str, matches: Sequence[EveningMatch]) -> int:
    return len(list(takewhile(lambda match: friend in match.sat_out, reversed(matches))))
