"""All that the sandbox's resolution depends on."""

from contextlib import suppress
from dataclasses import replace

from engine.errors import PositionError
from engine.formats.notation import WrittenPosition
from engine.model.cards import PROFESSOR, Seat
from engine.model.rule_set import Rules
from engine.model.state import State
from game.app.feedback import Feedback
from game.match.rule_choice import RuleChoice
from game.ui.text_field import TextField
from game.words.errors import explain
from game.words.i18n import t

EXAMPLE = "(3):R6,B4 (4) (9) [1] (5):Y5 6"
LONGEST_TEXT = 90


class Arrangement:
    def __init__(self, feedback: Feedback) -> None:
        self.choice = RuleChoice()
        self.professor: Seat | None = None  # who has used the Professor's aid
        self.field = TextField(EXAMPLE, lambda text: len(text) <= LONGEST_TEXT, _limit, feedback.refuse)
        self._committed = WrittenPosition.parse(EXAMPLE)
        self._feedback = feedback

    @property
    def position(self) -> WrittenPosition:
        """The typed position if it is valid, or else the last committed one."""
        with suppress(PositionError):
            return WrittenPosition.parse(self.field.value)
        return self._committed

    def set(self, position: WrittenPosition) -> None:
        self.field.set(str(position))
        self.commit()

    def commit(self) -> None:
        """Makes the present position the one to fall back on."""
        self._committed = self.position
        if self.professor is not None and self._professor_in_row():
            self.professor = None
            self._feedback.notify(t("sandbox.free.professor_dropped"))
        elif self.professor is not None and not self.rules.has_aid(PROFESSOR):
            self.professor = None
            self._feedback.notify(t("sandbox.free.professor_off"))

    @property
    def rules(self) -> Rules:
        """A position has no case before it, so the effects have all joined."""
        return replace(self.choice.rules, growing=0)

    def state(self) -> State:
        possible = self.rules.has_aid(PROFESSOR) and not self._professor_in_row()
        return self.position.to_state(self.rules, self.professor if possible else None)

    def _professor_in_row(self) -> bool:
        return any(card.number == PROFESSOR for card in self.position.cards)


def _limit() -> str:
    return explain(PositionError("long_position", limit=LONGEST_TEXT))
