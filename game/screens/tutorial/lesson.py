"""A chapter under way: the scripted case, the cue that it has reached, and what the coach is saying."""

from engine.cards import SEAT_NAMES
from engine.match import Match
from engine.moves import Move
from engine.notation import parse_move
from engine.view import View
from game.board.console import MovePart
from game.play.session import Session
from game.saves.match_format import SavedMatch
from game.screens.tutorial.script import Chapter, Cue, Deal
from game.words.i18n import t


class ScriptedSession(Session):
    """A real case that is never saved, and is seen from the learner's seat until its resolution."""

    def __init__(self, deal: Deal, chapter: Chapter) -> None:
        self._row = deal.row
        match = Match(deal.starter, chapter.rules)
        match.play(Move("deal", (*deal.row, *deal.hands)))
        match.play(Move("roll", (self.token(deal.victim) + 1,)))
        for text in filter(None, deal.before.split(",")):
            match.play(self._move(text, match.view(None)))
        super().__init__(SavedMatch.of(match, holder=SEAT_NAMES[0]), lambda saved: None)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(t(f"tutorial.name.{seat}") for seat in SEAT_NAMES)

    def token(self, number: int) -> int:
        return self._row.index(number)

    def move(self, text: str) -> Move:
        """A script's move, as the engine takes it now."""
        return self._move(text, self.steps()[-1].view)

    def _move(self, text: str, view: View) -> Move:
        verb, *numbers = text.split()
        card = [str(view.position(self.token(int(number)))) for number in numbers[:1]]
        return parse_move(" ".join([verb, *card, *numbers[1:]]))


class Lesson:
    def __init__(self, chapter: Chapter) -> None:
        self.chapter = chapter
        self.index = 0
        self.misses = 0  # wrong tries at this cue
        self.missed: MovePart | None = None  # last pressed in error; not its words, as the language may change
        self.deal()

    @property
    def cue(self) -> Cue:
        return self.chapter.cues[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.chapter.cues) - 1

    def deal(self) -> None:
        assert isinstance(self.cue, Deal)
        self.session = ScriptedSession(self.cue, self.chapter)

    def advance(self) -> None:
        self.index += 1
        self.misses, self.missed = 0, None

    def miss(self, pressed: MovePart) -> None:
        self.misses, self.missed = self.misses + 1, pressed

    def words(self, key: str, **values: object) -> str:
        names = dict(zip(SEAT_NAMES, self.session.names, strict=True))
        return t(f"tutorial.{self.chapter.name}.{key}", **names, **values)
