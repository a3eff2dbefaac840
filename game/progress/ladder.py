"""Which rival to suggest to some people, from how their matches went."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from engine.errors import GameError
from engine.model.cards import SEATS
from game.storage.match_format import SavedMatch
from game.storage.settings import LADDER, Bot
from game.storage.store import MatchStore
from game.words.i18n import t
from game.words.names import name_key

LOOK_BACK = 50  # matches; setup must open at once however many there are
LOSSES_TO_STEP_DOWN = 2


class Bout(NamedTuple):
    rival: Bot  # the strongest at the table
    won: bool  # by one of the people


class Suggestion(NamedTuple):
    rival: Bot
    why: Literal["first", "first_pair", "step_up", "again", "step_down", "top"]
    last: Bot  # the one met last time, or the weaker of a first pair

    @property
    def words(self) -> str:
        return t(f"bots.suggestion.{self.why}", name=t(f"bots.name.{self.rival}"), last=t(f"bots.name.{self.last}"))


def neighbour(rival: Bot, rungs: int) -> Bot:
    """That far up the ladder, or at its end."""
    return LADDER[max(0, min(len(LADDER) - 1, LADDER.index(rival) + rungs))]


def suggest(bouts: Iterable[Bout]) -> Suggestion:
    """`bouts` has the latest first."""
    latest = list(islice(bouts, LOSSES_TO_STEP_DOWN))
    if not latest:
        return Suggestion(LADDER[0], "first", LADDER[0])
    last, won = latest[0]
    if won:
        return Suggestion(neighbour(last, 1), "top" if last == LADDER[-1] else "step_up", last)
    if last != LADDER[0] and latest == [latest[0]] * LOSSES_TO_STEP_DOWN:
        return Suggestion(neighbour(last, -1), "step_down", last)
    return Suggestion(last, "again", last)


class TrackRecord:
    """The saves are read when a suggestion is first wanted, and only the few that decide it are replayed."""

    def __init__(self, store: MatchStore) -> None:
        self._store = store
        self._suggestions: dict[frozenset[str], Suggestion] = {}

    def suggestion(self, names: Iterable[str]) -> Suggestion:
        """A newcomer who plays alone gets the two gentlest, and not the gentlest twice."""
        keys = [name_key(name) for name in names]
        people = frozenset(keys)
        if people not in self._suggestions:
            self._suggestions[people] = suggest(self._bouts(people))
        found = self._suggestions[people]
        return Suggestion(LADDER[1], "first_pair", LADDER[0]) if found.why == "first" and len(keys) == 1 else found

    def _bouts(self, people: frozenset[str]) -> Iterator[Bout]:
        """Of the matches in which nobody else played."""
        for path, saved in self._played_out.items():
            seats = [seat for seat in SEATS if not saved.bots[seat]]
            if 0 < len(seats) < len(SEATS) and {name_key(saved.names[seat]) for seat in seats} <= people:
                try:
                    winner = self._store.open(path)[1].replay().state.winner
                except GameError:
                    continue
                if winner is not None:
                    yield Bout(max(filter(None, saved.bots), key=LADDER.index), winner in seats)

    @cached_property
    def _played_out(self) -> dict[Path, SavedMatch]:
        """Without their moves. A damaged match is passed over: the list tells of it."""
        found = {}
        for path in self._store.paths(LOOK_BACK):
            with suppress(GameError):
                found[path] = SavedMatch.without_moves(path)
        return {path: saved for path, saved in found.items() if _is_a_fair_test(saved)}


def _is_a_fair_test(saved: SavedMatch) -> bool:
    """Whether it was played to the end, with no seat going to or from a bot."""
    return saved.finished and not saved.ended_early and not saved.changed_hands
