"""The twelve chapters: where each happens, who is met there, and what its match is."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from engine.chosen_deal import Plot, choose_deal, last_case_of
from engine.match import Match
from engine.model.cards import ENTERTAINER, SEATS, Card, Seat
from engine.model.moves import Move
from engine.model.rule_set import STANDARD, Rules
from engine.view import View
from game.match.rule_choice import with_only
from game.progress.habits import HABITS
from game.progress.set_cases import SET_CASES, SetCase
from game.progress.stars import GOALS_OF
from game.storage.profile import CARD_OF, CHAPTERS, Profile
from game.storage.settings import Bot, Bots
from game.words.i18n import t

Passage = Literal["opening", "card", "case", "briefing", "match", "closing"]


@dataclass(frozen=True)
class Chapter:
    name: str
    place: str
    rivals: tuple[Bot, Bot]  # the first plays if only one seat is empty
    numbers: Rules  # of its match

    @property
    def number(self) -> int:
        return CHAPTERS.index(self.name) + 1

    @property
    def title(self) -> str:
        return t(f"story.{self.name}.title")

    @property
    def goals(self) -> tuple[str, str, str]:
        return GOALS_OF[self.name]

    @property
    def backdrop(self) -> str:
        return f"places/{self.place}"

    @property
    def quiet_backdrop(self) -> str:
        return f"quiet/{self.backdrop}"

    @property
    def place_name(self) -> str:
        return t(f"story.{self.name}.place")

    @property
    def card(self) -> Card | None:
        return CARD_OF.get(self.name)

    @property
    def met(self) -> list[Card]:
        """The cards of this chapter and of those before it."""
        return [CARD_OF[name] for name in CHAPTERS[: self.number] if name in CARD_OF]

    @property
    def held(self) -> Card | None:
        """A chapter's own card is always in the row, so its aid is tried in the next, where it is always in a hand."""
        return self.met[-2] if self.card and len(self.met) > 1 else None

    @property
    def cases(self) -> tuple[SetCase, ...]:
        return SET_CASES.get(self.name, ())

    @property
    def rules(self) -> Rules:
        """The effects met so far, with the usual bets and rounds."""
        return with_only(frozenset(self.met), Rules(target=self.numbers.target))

    @property
    def match_rules(self) -> Rules:
        return with_only(frozenset(self.met), self.numbers)

    @property
    def opener(self) -> Seat | None:
        """None if it is drawn by lot. In the first chapter red ends round 1, and so can look and then bet at once."""
        return SEATS[1] if self.number == 1 else None

    @property
    def twist(self) -> str:
        return t(f"campaign.twist.{self.name}", **self.numbers.numbers)

    @property
    def parts(self) -> list[Passage]:
        """Those that come before the match."""
        absent = {"card": self.card is None, "case": not self.cases}
        every: tuple[Passage, ...] = ("opening", "card", "case", "briefing")
        return [part for part in every if not absent.get(part)]

    def is_open(self, profile: Profile) -> bool:
        return self.name in profile.finished or self.name == profile.due

    def reminder(self, view: View, bots: Bots) -> str:
        """The table's line of help: the twist, and in every second round a rival's habit."""
        if (self.number, view.case, view.round) == (1, 1, 1):
            return t("campaign.first_turn")
        habit = HABITS.get(self.name)
        return habit.words if habit and habit.rival in bots and view.round % 2 == 0 else self.twist

    def deal(self, match: Match, rng: Random) -> tuple[Move, Move]:
        plot = Plot(self.card, self.held, spared=self.card == ENTERTAINER)
        return choose_deal(self.match_rules, plot, last_case_of(match), rng).moves


CASE_FILES = {
    chapter.name: chapter
    for chapter in (
        # The targets are set so that a match takes two to four cases, and survives one miss.
        Chapter("first_case", "office", ("rookie", "constable"), Rules(target=8)),
        Chapter("wrong_side", "teahouse", ("rookie", "constable"), Rules(target=8, bet_cap=15, rounds=4)),
        Chapter("student", "library", ("constable", "rookie"), Rules(target=8, bet_cap=8, first_bonus=0)),
        Chapter("photographer", "studio", ("constable", "rookie"), Rules(target=8, bet_cap=7, first_bonus=0)),
        Chapter("assistant", "station", ("inspector", "rookie"), Rules(target=12, bet_cap=13, first_bonus=3)),
        Chapter("salaryman", "bank", ("inspector", "constable"), Rules(target=8, bet_cap=13, rounds=4, first_bonus=0)),
        Chapter("cop", "docks", ("sleuth", "rookie"), Rules(target=14, bet_cap=7, rounds=2, first_bonus=0)),
        Chapter("entertainer", "theatre", ("sleuth", "constable"), Rules(target=8, bet_cap=13)),
        Chapter("professor", "observatory", ("chief", "inspector"), Rules(target=8, bet_cap=8, first_bonus=0)),
        Chapter("butler", "manor", ("chief", "rookie"), Rules(target=14, bet_cap=13, rounds=4, first_bonus=0)),
        Chapter("medium", "parlour", ("chief", "sleuth"), Rules(target=10, bet_cap=8, first_bonus=0)),
        Chapter("finale", "clocktower", ("master", "chief"), STANDARD),
    )
}


def chapter_played(name: str, rules: Rules) -> Chapter | None:
    """None too for a match that an earlier release began under other rules: it goes on as it was, with no twist."""
    chapter = CASE_FILES.get(name)
    return chapter if chapter and chapter.match_rules == rules else None


def place_of(chapter: str, view: View) -> Chapter:
    """The chapter whose place a case is set in. Outside the campaign, any twelve cases running have twelve places."""
    first_opener = 0 if view.rules.starter_travels else (view.opener + view.case - 1) % 3
    return CASE_FILES.get(chapter) or CASE_FILES[CHAPTERS[(4 * first_opener + 5 * view.case) % len(CHAPTERS)]]
