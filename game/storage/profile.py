"""What the players of this laptop have achieved: the campaign, the puzzles, and a record for each name.

Everything here is immutable: each `with_` method returns a new profile.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import reduce
from typing import Annotated, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    ValidatorFunctionWrapHandler,
    field_serializer,
    field_validator,
    model_validator,
)

from engine.formats.json_model import FormatNumber, JsonModel
from engine.formats.textio import MAX_TYPED_LENGTH, fold
from engine.model.cards import CARDS, SEAT_NAMES, SEATS, Card, Seat, Token
from game.storage.evening import Evening
from game.storage.settings import Count, Face, Name, SeatName
from game.words.names import legible

T = TypeVar("T")

CHAPTERS = (
    "first_case", "wrong_side", "student", "photographer", "assistant", "salaryman", "cop", "entertainer",
    "professor", "butler", "medium", "finale",
)  # fmt: skip
# The cards are met from the simplest to the hardest, which is not the order of their numbers.
CARD_OF: Mapping[str, Card] = dict(zip(CHAPTERS[2:-1], map(Card, (1, 6, 9, 4, 7, 3, 5, 2, 8)), strict=True))


def _with_todays_goals(stars: Mapping[str, frozenset[str]]) -> Mapping[str, frozenset[str]]:
    """Earlier releases gave two stars for using an aid, which a player may never be dealt."""
    for chapter, old, new in (("student", "aid", "inspected"), ("entertainer", "aided", "spared")):
        if old in stars.get(chapter, ()):
            stars = {**stars, chapter: stars[chapter] - {old} | {new}}
    return stars


# By chapter, the goals that were reached.
Stars = Annotated[Mapping[str, frozenset[str]], AfterValidator(_with_todays_goals)]


@dataclass(frozen=True)
class Bookmark:
    """Where an unfinished chapter was left."""

    stage: str
    cue: Count = 0  # the index of the line of dialogue, or of the set case
    slipped: bool = False  # a try of a set case was lost, and with it the star


@dataclass(frozen=True)
class Streak:
    current: Count = 0
    best: Count = 0

    def after(self, right: bool) -> "Streak":
        current = self.current + 1 if right else 0
        return Streak(current, max(current, self.best))


@dataclass(frozen=True)
class DailyResult:
    right_look: bool
    right_answer: bool | None  # None: looked, and not yet answered
    look: Token

    @property
    def answered(self) -> bool:
        return self.right_answer is not None

    @property
    def solved(self) -> bool:
        """A lucky guess after the wrong look is no solution."""
        return self.right_look and bool(self.right_answer)


@dataclass(frozen=True)
class OpenPuzzle:
    """A graded puzzle that has been shown, and waits for its answer."""

    grade: Count
    seed: Count
    look: Token | None = None


@dataclass(frozen=True)
class Person:
    name: str  # as last typed
    seat: str | None = None  # the seat's colour, if the name is empty or another player had the same one

    @property
    def key(self) -> str:
        """Ignores letter case and width, so Ada, ADA and Ａｄａ are one person."""
        return fold(f"{self.name} ({self.seat})" if self.seat else self.name)


@dataclass(frozen=True)
class Rivalry:
    """The matches shared with one opponent. One that the third seat won is neither won nor lost."""

    played: Count = 0
    won: Count = 0
    lost: Count = 0


class PlayerRecord(BaseModel, frozen=True, extra="allow"):
    name: Name
    seat: SeatName | None = None  # as in `Person`
    face: Face | None = None
    stars: Stars = {}
    results: Mapping[str, bool] = {}  # whether each match was won, by its id
    bets: Count = 0
    hits: Count = 0  # the bets that were on the murderer
    rivals: Mapping[str, Rivalry] = {}  # by bot
    friends: Mapping[str, Rivalry] = {}  # by `Person.key`

    @property
    def person(self) -> Person:
        return Person(self.name, self.seat)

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

    def changed(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    @field_validator("friends")
    @classmethod
    def _migrate_keys(cls, friends: Mapping[str, Rivalry]) -> Mapping[str, Rivalry]:
        """Earlier releases made a different key from a few names, such as "½"."""
        return _by_unique_key((fold(key[:MAX_TYPED_LENGTH]), rivalry) for key, rivalry in friends.items())

    @model_validator(mode="after")
    def _check_hits(self) -> Self:
        if self.hits > self.bets:
            raise ValueError("more hits than bets")
        return self


class Profile(JsonModel, frozen=True):
    """One bad value makes the whole file count as damaged, because dropping it would lose progress unnoticed."""

    format: FormatNumber = 1
    finished: frozenset[str] = frozenset()  # chapters
    stars: Stars = {}
    met: frozenset[Annotated[Card, Field(ge=1, le=len(CARDS))]] = frozenset()  # the cards introduced so far
    bookmarks: Mapping[str, Bookmark] = {}
    party: tuple[Name, ...] = Field(default=(), max_length=len(SEATS))  # who plays the campaign; "" for no name
    streaks: Mapping[str, Streak] = {}  # by kind of puzzle: "whodunit" or "one_look"
    open_puzzles: Mapping[str, OpenPuzzle] = {}  # by kind
    dailies: Mapping[date, DailyResult] = {}
    dailies_opened: frozenset[date] = frozenset()  # seen on their own day, and left before the look
    players: Mapping[str, PlayerRecord] = {}  # by `Person.key`; a list in the file
    counted: frozenset[str] = frozenset()  # the ids of the matches that are in the records
    taught: frozenset[str] = frozenset()  # what matches have shown the table; see `progress/learning.py`
    said: Mapping[str, Count] = {}  # how many lines of each stock of remarks or confessions have been said
    begun: Mapping[str, frozenset[str]] = {}  # by chapter, the start ids of its matches
    evening: Evening = Evening()  # the latest, however long ago

    @property
    def due(self) -> str | None:
        """The first chapter that is not finished."""
        return next((chapter for chapter in CHAPTERS if chapter not in self.finished), None)

    def began(self, chapter: str, start_id: str) -> bool:
        """Whether this profile started that match for the chapter. Earlier releases recorded only a bookmark."""
        if chapter in self.begun:
            return start_id in self.begun[chapter]
        return chapter in CHAPTERS and self.bookmarks.get(chapter) == Bookmark("match")

    def streak(self, kind: str) -> Streak:
        return self.streaks.get(kind, Streak())

    def daily_streak(self, today: date) -> Streak:
        """Solved days in a row, whenever each was solved.

        A single date that was never opened ends nothing, because travel can skip one. A puzzle that is unfinished ends
        nothing yet, but the days after it do not join the streak until it is solved.
        """
        touched = {day.toordinal() for day in (*self.dailies, *self.dailies_opened)}
        lost = {day.toordinal() for day, result in self.dailies.items() if result.answered and not result.solved}
        runs: dict[int, int] = {}  # by the day on which each ends
        for day in sorted(day.toordinal() for day, result in self.dailies.items() if result.solved):
            runs[day] = runs.get(day - 1 if day - 1 in touched else day - 2, 0) + 1
        # Tomorrow is included, because travel can also take the date back.
        latest = max((day for day in (*runs, *lost) if -1 <= today.toordinal() - day <= 2), default=0)
        return Streak(runs.get(latest, 0), max(runs.values(), default=0))

    def record_of(self, person: Person) -> PlayerRecord:
        return self.players.get(person.key, PlayerRecord.model_validate(vars(person)))

    def changed(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def with_counted(self, match_id: str) -> "Profile":
        return self.changed(counted=self.counted | {match_id})

    def with_record(self, record: PlayerRecord) -> "Profile":
        return self.changed(players={**self.players, record.person.key: record})

    def with_party(self, names: Iterable[str]) -> "Profile":
        return self.changed(party=tuple(names))

    def with_bookmark(self, chapter: str, bookmark: Bookmark | None) -> "Profile":
        others = {name: mark for name, mark in self.bookmarks.items() if name != chapter}
        return self.changed(bookmarks=others | {chapter: bookmark} if bookmark else others)

    def with_begun(self, chapter: str, start_id: str) -> "Profile":
        return self.changed(begun=_with_added(self.begun, chapter, frozenset([start_id])))

    def with_said(self, stocks: Iterable[str]) -> "Profile":
        return self.changed(said={**self.said, **{stock: self.said.get(stock, 0) + 1 for stock in stocks}})

    def with_met(self, card: Card) -> "Profile":
        return self.changed(met=self.met | {card})

    def with_finished(self, chapter: str) -> "Profile":
        return self.changed(finished=self.finished | {chapter}).with_bookmark(chapter, None)

    def with_stars(self, chapter: str, goals: Iterable[str], people: Iterable[Person] = ()) -> "Profile":
        if not (earned := frozenset(goals)):
            return self
        profile = self.changed(stars=_with_added(self.stars, chapter, earned))
        for record in map(self.record_of, people):
            profile = profile.with_record(record.changed(stars=_with_added(record.stars, chapter, earned)))
        return profile

    def with_streak(self, kind: str, streak: Streak) -> "Profile":
        return self.changed(streaks={**self.streaks, kind: streak})

    def with_answer(self, kind: str, right: bool) -> "Profile":
        return self.with_streak(kind, self.streak(kind).after(right))

    def with_open_puzzle(self, kind: str, puzzle: OpenPuzzle | None) -> "Profile":
        others = {name: other for name, other in self.open_puzzles.items() if name != kind}
        return self.changed(open_puzzles=others | {kind: puzzle} if puzzle else others)

    def with_daily_opened(self, day: date) -> "Profile":
        return self if day in self.dailies else self.changed(dailies_opened=self.dailies_opened | {day})

    def with_daily(self, day: date, result: DailyResult) -> "Profile":
        """The day's first look and first answer stand, even if another window tries again."""
        earlier = self.dailies.get(day)
        if earlier and (earlier.answered or earlier.look != result.look):
            return self
        return self.changed(dailies={**self.dailies, day: result}, dailies_opened=self.dailies_opened - {day})

    @field_validator("players", mode="wrap")
    @classmethod
    def _read_players(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        if isinstance(value, list):
            value = {str(index): record for index, record in enumerate(value)}  # so that an error names the index
        return _by_unique_key((record.person.key, record) for record in validate(value).values())

    @field_serializer("players")
    def _write_players(self, players: Mapping[str, PlayerRecord]) -> list[PlayerRecord]:
        return list(players.values())

    @field_serializer("dailies")
    def _write_dailies(self, dailies: Mapping[date, DailyResult]) -> dict[str, DailyResult]:
        return {day.isoformat(): result for day, result in sorted(dailies.items())}


def people_at(names: Mapping[Seat, str]) -> dict[Seat, Person]:
    """The person in each seat. The seat's colour identifies one who has no name, or the same name as another."""
    people = {seat: Person(name if legible(name) else "") for seat, name in names.items()}
    keys = [person.key for person in people.values()]
    return {
        seat: person if person.key and keys.count(person.key) == 1 else replace(person, seat=SEAT_NAMES[seat])
        for seat, person in people.items()
    }


def _with_added(sets: Mapping[str, frozenset[str]], key: str, items: frozenset[str]) -> dict[str, frozenset[str]]:
    return {**sets, key: items.union(sets.get(key, ()))}


def _by_unique_key(items: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Like `dict`, but a repeated key is numbered, so that two spellings of one name both keep their results."""
    result: dict[str, T] = {}
    for number, (key, item) in enumerate(items):
        result[f"{key} #{number}" if key in result else key] = item
    return result
