"""A one-look puzzle that has been answered."""

from dataclasses import dataclass

from engine.analysis.resolution_steps import unscored_steps
from engine.model.cards import Token
from engine.puzzles.one_look import SOLVER, Clues, Deal, OneLook
from engine.view import Step
from game.screens.trials.puzzle_parts import draw_verdict
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.words import card_text
from game.words.i18n import t


@dataclass(frozen=True)
class Attempt:
    puzzle: OneLook
    look: Token
    right_answer: bool

    @property
    def right_look(self) -> bool:
        return self.look == self.puzzle.proof.look

    @property
    def solved(self) -> bool:
        return self.right_look and self.right_answer

    def draw(self, canvas: Canvas, box: Box) -> None:
        puzzle = self.puzzle
        if self.right_look:
            key = "solved" if self.right_answer else "misread"
        else:
            key = "lucky" if self.right_answer else "missed"
        culprit = card_text.mention(puzzle.deal[puzzle.murderer])
        detail = t("one_look.result.detail", letter=card_text.letter(puzzle.proof.look), card=culprit)
        draw_verdict(canvas, box, t(f"one_look.result.{key}"), detail, right=self.solved)


def steps_of(clues: Clues, deal: Deal) -> list[Step]:
    """The resolution, in which a card that the clues leave unknown shows only when it turns."""
    return unscored_steps(clues.state(deal), SOLVER, clues.seen)
