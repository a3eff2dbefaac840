"""The twelve chapters: where each happens, who is met there, and what its match is."""

from dataclasses import dataclass
from typing import Literal

from engine.model.cards import Card
from engine.model.rule_set import STANDARD, Rules
from engine.view import View
from game.match.rule_choice import with_only
from game.progress.set_cases import SET_CASES, SetCase
from game.progress.stars import GOALS_OF
from game.storage.profile import CARD_OF, CHAPTERS, Profile
from game.storage.settings import Bot
from game.words.i18n import t

Passage = Literal["opening", "card", "case", "briefing", "match", "closing"]
SHORT_MATCH = 8  # more than one case can give, so a match takes about two


@dataclass(frozen=True)
class Chapter:
    name: str
    place: str
    rivals: tuple[Bot, Bot]  # the first plays if only one seat is empty
    target: int = SHORT_MATCH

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
    def cases(self) -> tuple[SetCase, ...]:
        return SET_CASES.get(self.name, ())

    @property
    def rules(self) -> Rules:
        return with_only(frozenset(self.met), Rules(target=self.target))

    @property
    def parts(self) -> list[Passage]:
        """Those that come before the match."""
        absent = {"card": self.card is None, "case": not self.cases}
        every: tuple[Passage, ...] = ("opening", "card", "case", "briefing")
        return [part for part in every if not absent.get(part)]

    def is_open(self, profile: Profile) -> bool:
        return self.name in profile.finished or self.name == profile.due


CASE_FILES = {
    chapter.name: chapter
    for chapter in (
        Chapter("first_case", "office", ("rookie", "constable"), 5),
        Chapter("wrong_side", "teahouse", ("rookie", "constable")),
        Chapter("student", "library", ("constable", "rookie")),
        Chapter("photographer", "studio", ("constable", "rookie")),
        Chapter("assistant", "station", ("inspector", "rookie")),
        Chapter("salaryman", "bank", ("inspector", "constable")),
        Chapter("cop", "docks", ("sleuth", "constable")),
        Chapter("entertainer", "theatre", ("sleuth", "inspector")),
        Chapter("professor", "observatory", ("chief", "inspector")),
        Chapter("butler", "manor", ("chief", "sleuth")),
        Chapter("medium", "parlour", ("chief", "sleuth")),
        Chapter("finale", "clocktower", ("master", "chief"), STANDARD.target),
    )
}


def place_of(chapter: str, view: View) -> Chapter:
    """The chapter whose place a case is set in. Outside the campaign, any twelve cases running have twelve places."""
    first_opener = (view.opener + view.case - 1) % 3
    return CASE_FILES.get(chapter) or CASE_FILES[CHAPTERS[(4 * first_opener + 5 * view.case) % len(CHAPTERS)]]
