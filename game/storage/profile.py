"""What the players of this laptop have achieved: the campaign, the puzzles, and a record for each name.

Plain values, since the title screen reads them before the rules are loaded. Each `with_` gives a new profile.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import reduce

from engine.formats.textio import fold
from engine.model.cards import SEAT_NAMES
from game.words.names import legible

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
class Person:
    name: str  # as last typed
    seat: str | None = None  # its colour, where the name alone does not say who this is

    @property
    def key(self) -> str:
        """Ada is ADA and Ａｄａ."""
        return fold(f"{self.name} ({self.seat})" if self.seat else self.name)


@dataclass(frozen=True)
class Rivalry:
    """The matches shared with one opponent. One that the third seat won is neither won nor lost."""

    played: int = 0
    won: int = 0
    lost: int = 0


@dataclass(frozen=True)
class PlayerRecord:
    person: Person
    face: str | None = None
    stars: Stars = field(default_factory=dict)
    results: Mapping[str, bool] = field(default_factory=dict)  # whether each match was won, by its id
    bets: int = 0
    hits: int = 0  # of those bets, on the murderer
    rivals: Mapping[str, Rivalry] = field(default_factory=dict)  # by bot
    friends: Mapping[str, Rivalry] = field(default_factory=dict)  # by key

    @property
    def form(self) -> list[bool]:
        """Wins and losses in the order in which the matches began, whichever was counted first."""
        return [won for _, won in sorted(self.results.items())]

    @property
    def wins(self) -> int:
        return sum(self.results.values())

    @property
    def streak(self) -> Streak:
        return reduce(Streak.after, self.form, Streak())


@dataclass(frozen=True)
class Profile:
    finished: frozenset[str] = frozenset()
    stars: Stars = field(default_factory=dict)
    met: frozenset[int] = frozenset()  # card numbers
    bookmarks: Mapping[str, Bookmark] = field(default_factory=dict)
    party: tuple[str, ...] = ()  # the people who play the campaign; "" for one without a name
    streaks: Mapping[str, Streak] = field(default_factory=dict)  # by kind of puzzle: "whodunit" or "one_look"
    dailies: Mapping[date, DailyResult] = field(default_factory=dict)
    players: Mapping[str, PlayerRecord] = field(default_factory=dict)  # by each person's key
    counted: frozenset[str] = frozenset()  # the ids of the matches that are in the records
    begun: Mapping[str, frozenset[str]] = field(default_factory=dict)  # by chapter, the start ids of its matches
    unknown: Mapping[str, object] = field(default_factory=dict)  # keys from a later release are kept

    @property
    def due(self) -> str | None:
        """The first chapter that is not finished."""
        return next((chapter for chapter in CHAPTERS if chapter not in self.finished), None)

    def began(self, chapter: str, start_id: str) -> bool:
        """Whether that match was dealt by the chapter, here. Earlier releases left only a bookmark to say so."""
        if chapter in self.begun:
            return start_id in self.begun[chapter]
        return chapter in CHAPTERS and self.bookmarks.get(chapter) == Bookmark("match")

    def streak(self, kind: str) -> Streak:
        return self.streaks.get(kind, Streak())

    def daily_streak(self, today: date) -> Streak:
        """Days in a row whose puzzle was solved. Until today's is answered, yesterday's run still stands."""
        runs: dict[int, int] = {}  # by the day on which each ends
        for day in sorted(day.toordinal() for day, result in self.dailies.items() if result.solved):
            runs[day] = runs.get(day - 1, 0) + 1
        answered = today in self.dailies and self.dailies[today].right_answer is not None
        return Streak(runs.get(today.toordinal() - (not answered), 0), max(runs.values(), default=0))

    def record_of(self, person: Person) -> PlayerRecord:
        return self.players.get(person.key, PlayerRecord(person))

    def with_record(self, record: PlayerRecord) -> "Profile":
        return replace(self, players={**self.players, record.person.key: record})

    def with_party(self, names: Iterable[str]) -> "Profile":
        return replace(self, party=tuple(names))

    def with_bookmark(self, chapter: str, bookmark: Bookmark | None) -> "Profile":
        others = {name: mark for name, mark in self.bookmarks.items() if name != chapter}
        return replace(self, bookmarks=others | {chapter: bookmark} if bookmark else others)

    def with_begun(self, chapter: str, start_id: str) -> "Profile":
        return replace(self, begun=_joined(self.begun, chapter, frozenset([start_id])))

    def with_met(self, card: int) -> "Profile":
        return replace(self, met=self.met | {card})

    def with_finished(self, chapter: str) -> "Profile":
        return replace(self, finished=self.finished | {chapter}).with_bookmark(chapter, None)

    def with_stars(self, chapter: str, goals: Iterable[str], people: Iterable[Person] = ()) -> "Profile":
        if not (earned := frozenset(goals)):
            return self
        profile = replace(self, stars=_joined(self.stars, chapter, earned))
        for record in map(self.record_of, people):
            profile = profile.with_record(replace(record, stars=_joined(record.stars, chapter, earned)))
        return profile

    def with_answer(self, kind: str, right: bool) -> "Profile":
        return replace(self, streaks={**self.streaks, kind: self.streak(kind).after(right)})

    def with_daily(self, day: date, result: DailyResult) -> "Profile":
        """The day's first look and first answer stand, even if another window tries again."""
        earlier = self.dailies.get(day)
        if earlier and (earlier.right_answer is not None or earlier.look != result.look):
            return self
        return replace(self, dailies={**self.dailies, day: result})


def people_at(names: Mapping[int, str]) -> dict[int, Person]:
    """By seat, from the names typed there. As at the table, a colour stands for no name and tells namesakes apart."""
    people = {seat: Person(name if legible(name) else "") for seat, name in names.items()}
    keys = [person.key for person in people.values()]
    return {
        seat: person if person.key and keys.count(person.key) == 1 else replace(person, seat=SEAT_NAMES[seat])
        for seat, person in people.items()
    }


def _joined(stars: Stars, chapter: str, goals: frozenset[str]) -> Stars:
    return {**stars, chapter: goals.union(stars.get(chapter, ()))}
