"""A set case under way: the scripted session, the cue that it has reached, and how the learner is doing."""

from dataclasses import replace

from engine.formats.notation import parse_move
from engine.match import Match
from engine.model.cards import ROW_TOKENS, SEAT_NAMES, Card, Token, position_at
from engine.model.moves import Move
from engine.model.rule_set import STANDARD, Rules
from engine.view import View
from game.board.move_input import MovePart
from game.match.session import Session
from game.match.table import Table
from game.progress.chapters import Chapter
from game.progress.script import Ask, Cue, Deal, Do, Play, Resolve
from game.storage.match_format import SavedMatch
from game.storage.profile import Bookmark
from game.words.i18n import catalogue, language, t


class ScriptedSession(Session):
    """A real case that is never saved, and is seen from the learner's seat until its resolution."""

    def __init__(self, deal: Deal, rules: Rules, table: Table) -> None:
        self._row = deal.row
        # With a chapter's own target, one case could be announced as winning a match.
        match = Match(deal.starter, replace(rules, target=STANDARD.target))
        match.play(Move("deal", (*deal.row, *deal.hands)))
        match.play(Move("roll", (position_at(self.token(deal.victim)),)))
        for text in deal.before.split(","):
            match.play(self._move(text, match.view(None)))
        super().__init__(SavedMatch.of(match, holder=SEAT_NAMES[0], **table._asdict()), lambda saved: None)

    def token(self, number: Card) -> Token:
        return ROW_TOKENS[self._row.index(number)]

    def move(self, text: str) -> Move:
        """A script's move, as the engine takes it now."""
        return self._move(text, self.steps(self.holder)[-1].view)

    def play_all(self, moves: str) -> None:
        for text in moves.split(","):
            self.play(self.move(text))

    def _move(self, text: str, view: View) -> Move:
        verb, *numbers = text.split()
        card = [str(view.position(self.token(Card(int(number))))) for number in numbers[:1]]
        return parse_move(" ".join([verb, *card, *numbers[1:]]))


class Lesson:
    def __init__(self, chapter: Chapter, table: Table, bookmark: Bookmark) -> None:
        self.chapter, self._table = chapter, table
        self.index = 0
        self.slipped = bookmark.slipped  # answered the star's question wrongly
        self.misses = 0  # wrong tries at this cue
        self.missed: MovePart | None = None  # the last wrong press; not its message, as the language may change
        self.deal()
        while self.index < bookmark.cue and not self.at_end:
            self._carry_out()
            self.advance()

    @property
    def cue(self) -> Cue:
        return self.chapter.cues[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.chapter.cues) - 1

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("case", self.index, self.slipped)

    @property
    def answer(self) -> Token | None:
        """The card that has just answered a question."""
        before = self.chapter.cues[self.index - 1]
        return self.session.token(before.answer) if isinstance(before, Ask) else None

    def deal(self) -> None:
        assert isinstance(self.cue, Deal)
        self.session = ScriptedSession(self.cue, self.chapter.rules, self._table)

    def advance(self) -> None:
        self.index += 1
        self.misses, self.missed = 0, None

    def miss(self, pressed: MovePart) -> None:
        self.misses, self.missed = self.misses + 1, pressed
        self.slipped |= isinstance(self.cue, Ask) and self.cue.for_star

    def has_words(self, key: str) -> bool:
        return f"{self.chapter.name}.{key}" in catalogue(language(), "cases")

    def words(self, key: str, **values: object) -> str:
        names = dict(zip(SEAT_NAMES, self.session.names, strict=True))
        return t(f"cases.{self.chapter.name}.{key}", **names, **values)

    def _carry_out(self) -> None:
        match self.cue:
            case Deal():
                self.deal()
            case Play(moves) | Do(move=moves):
                self.session.play_all(moves)
            case Resolve():
                self.session.hand_to(None)
