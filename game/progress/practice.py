"""A chapter's set cases under way: which one is up, a try of it, and how the engine judges that."""

from typing import Literal

from engine.analysis.decisive import resolved
from engine.analysis.finished_case import closing_state
from engine.model.cards import SEAT_NAMES, SEATS, Card
from engine.model.events import AidUsed
from engine.model.moves import Move
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.turns import ROLL_PHASES
from game.match.rule_choice import with_only
from game.match.session import Session
from game.match.table import Table
from game.progress.chapters import Chapter
from game.progress.set_cases import SetCase
from game.progress.stars import SOLVED
from game.storage.match_format import SavedMatch
from game.storage.profile import Bookmark, people_at
from game.storage.profile_file import ProfileFile

LEARNER = SEATS[0]
# A bookmark at "case" is the very beginning. Its `cue` is ignored, since earlier releases counted other things there.
UNDER_WAY = "practice"

# "another_way" wins without the effect that the case is there to show.
Result = Literal["won", "another_way", "lost"]


def wins(end: State) -> bool:
    return end.scores[LEARNER] > max(end.scores[seat] for seat in SEATS if seat != LEARNER)


class Try(Session):
    """A real case that is never saved. The rivals reply at once, and the die falls as the case says."""

    def __init__(self, case: SetCase, rules: Rules, table: Table) -> None:
        self._case, match = case, case.begin(rules)
        self.asked_at = len(match.history) - 1  # the step at which the learner comes in
        super().__init__(SavedMatch.of(match, holder=SEAT_NAMES[LEARNER], **table._asdict()), lambda saved: None)

    def play(self, move: Move) -> None:
        super().play(move)
        while self.bot_to_move:
            super().play(self._case.reply(self._match.state))

    def _roll(self) -> None:
        if self._match.state.phase in ROLL_PHASES:
            self._match.play(Move("roll", (self._case.roll,)))

    def play_answer(self) -> None:
        for text in self._case.answer.split(","):
            self.play(self._case.move(text, self._match.state))

    @property
    def lost(self) -> bool:
        return self.to_move is None and not wins(self._match.state)

    def result(self, card: Card | None) -> Result:
        """Once it is `resolving`. `card` is the chapter's."""
        if self.lost:
            return "lost"
        steps = self.steps(None)
        if card is None:
            return "won"
        if self._case.key == "aid":
            shown = any(isinstance(event, AidUsed) and event.number == card for event, _ in steps)
        else:
            shown = resolved(closing_state(steps), self.rules.without_hidden(card)).scores != self._match.state.scores
        return "won" if shown else "another_way"


class Practice:
    def __init__(self, progress: ProfileFile, chapter: Chapter, table: Table) -> None:
        self.chapter, self.table, self._progress = chapter, table._replace(odds=False, hints=False), progress
        bookmark = progress.profile.bookmarks.get(chapter.name)
        self._at = bookmark if bookmark and bookmark.stage == UNDER_WAY else Bookmark(UNDER_WAY)
        self.lesson_due = chapter.number == 1 and self._at is not bookmark
        self.missed = False  # this case, since it was opened

    @property
    def index(self) -> int:
        return min(self._at.cue, len(self.chapter.cases) - 1)

    @property
    def case(self) -> SetCase:
        return self.chapter.cases[self.index]

    def deal(self) -> Try:
        """With the standard numbers, whatever the chapter's match has, so that one case never wins a match."""
        table = self.table._replace(endings=self.table.endings and self.missed)  # they would give the answer away
        return Try(self.case, with_only(frozenset(self.chapter.met)), table)

    def lesson_shown(self) -> None:
        self.lesson_due = False
        self._mark(self._at)

    def miss(self) -> None:
        self.missed = True
        self._mark(Bookmark(UNDER_WAY, self.index, slipped=True))

    def go_on(self) -> None:
        """Moves the bookmark to the next case, or to the page before the match."""
        if self.index + 1 < len(self.chapter.cases):
            self._mark(Bookmark(UNDER_WAY, self.index + 1, self._at.slipped))
            return
        if not self._at.slipped:
            people = people_at(dict(zip(SEATS, self._progress.profile.party or ("",), strict=False))).values()
            self._progress.update(lambda profile: profile.with_stars(self.chapter.name, [SOLVED], people))
        self._mark(Bookmark("briefing"))

    def _mark(self, bookmark: Bookmark) -> None:
        self._at = bookmark
        self._progress.update(lambda profile: profile.with_bookmark(self.chapter.name, bookmark))
