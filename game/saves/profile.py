"""What the players of this laptop have achieved: the campaign, the puzzles, and a record for each name.

Plain values, since the title screen reads them before the rules are loaded. Each `with_` gives a new profile.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from engine.textio import fold

CHAPTERS = (
    "first_case", "wrong_side", "student", "photographer", "assistant", "salaryman", "cop", "entertainer",
    "professor", "butler", "medium", "finale",
)  # fmt: skip
# The cards are met from the simplest to the hardest, which is not the order of their numbers.
CARD_OF: Mapping[str, int] = dict(zip(CHAPTERS[2:-1], (1, 6, 9, 4, 7, 3, 5, 2, 8), strict=True))

Stars = Mapping[str, frozenset[str]]  # by chapter, the goals that were reached


@dataclass(frozen=True)
class Bookmark:
    """Where an unfinished chapter was left."""

    stage: str
    cue: int = 0
    slipped: bool = False


@dataclass(frozen=True)
class Streak:
    current: int = 0
    best: int = 0

    def after(self, right: bool) -> "Streak":
        current = self.current + 1 if right else 0
        return Streak(current, max(current, self.best))


@dataclass(frozen=True)
class DailyResult:
    right_look: bool
    right_answer: bool | None  # None: looked, and not yet answered
    look: int

    @property
    def solved(self) -> bool:
        """A lucky guess after the wrong look is no solution."""
        return self.right_look and bool(self.right_answer)


@dataclass(frozen=True)
class PlayerRecord:
    name: str  # as last typed
    stars: Stars = field(default_factory=dict)


@dataclass(frozen=True)
class Profile:
    finished: frozenset[str] = frozenset()
    stars: Stars = field(default_factory=dict)
    met: frozenset[int] = frozenset()  # card numbers
    bookmarks: Mapping[str, Bookmark] = field(default_factory=dict)
    party: tuple[str, ...] = ()  # the people who play the campaign; "" for one without a name
    streaks: Mapping[str, Streak] = field(default_factory=dict)  # by kind of puzzle: "whodunit" or "one_look"
    dailies: Mapping[date, DailyResult] = field(default_factory=dict)
    players: Mapping[str, PlayerRecord] = field(default_factory=dict)  # by `key_of` the name
    unknown: Mapping[str, object] = field(default_factory=dict)  # keys from a later release are kept

    @property
    def due(self) -> str | None:
        """The first chapter that is not finished."""
        return next((chapter for chapter in CHAPTERS if chapter not in self.finished), None)

    def streak(self, kind: str) -> Streak:
        return self.streaks.get(kind, Streak())

    def daily_streak(self, today: date) -> Streak:
        """Days in a row whose puzzle was solved. Until today's is answered, yesterday's run still stands."""
        runs: dict[int, int] = {}  # by the day on which each ends
        for day in sorted(day.toordinal() for day, result in self.dailies.items() if result.solved):
            runs[day] = runs.get(day - 1, 0) + 1
        answered = today in self.dailies and self.dailies[today].right_answer is not None
        return Streak(runs.get(today.toordinal() - (not answered), 0), max(runs.values(), default=0))

    def with_party(self, names: Iterable[str]) -> "Profile":
        return replace(self, party=tuple(names))

    def with_bookmark(self, chapter: str, bookmark: Bookmark | None) -> "Profile":
        others = {name: mark for name, mark in self.bookmarks.items() if name != chapter}
        return replace(self, bookmarks=others | {chapter: bookmark} if bookmark else others)

    def with_met(self, card: int) -> "Profile":
        return replace(self, met=self.met | {card})

    def with_finished(self, chapter: str) -> "Profile":
        return replace(self, finished=self.finished | {chapter}).with_bookmark(chapter, None)

    def with_stars(self, chapter: str, goals: Iterable[str], names: Iterable[str] = ()) -> "Profile":
        """`names` are the people who earned them together."""
        if not (earned := frozenset(goals)):
            return self
        people, players = tuple(names), dict(self.players)
        for name in people:
            if has_a_record(name, people):
                record = players.get(key_of(name), PlayerRecord(name))
                players[key_of(name)] = replace(record, stars=_joined(record.stars, chapter, earned))
        return replace(self, stars=_joined(self.stars, chapter, earned), players=players)

    def with_answer(self, kind: str, right: bool) -> "Profile":
        return replace(self, streaks={**self.streaks, kind: self.streak(kind).after(right)})

    def with_daily(self, day: date, result: DailyResult) -> "Profile":
        """The day's first look and first answer stand, even if another window tries again."""
        earlier = self.dailies.get(day)
        if earlier and (earlier.right_answer is not None or earlier.look != result.look):
            return self
        return replace(self, dailies={**self.dailies, day: result})


def key_of(name: str) -> str:
    """Ada is ADA and Ａｄａ."""
    return fold(name)


def has_a_record(name: str, people: Sequence[str]) -> bool:
    """Someone without a name is the laptop's owner when playing alone, and a guest in company."""
    return bool(key_of(name)) or len(people) == 1


def _joined(stars: Stars, chapter: str, goals: frozenset[str]) -> Stars:
    return {**stars, chapter: goals.union(stars.get(chapter, ()))}
