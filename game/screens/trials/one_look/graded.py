"""One-look puzzles without end, in five grades."""

from functools import partial

import pygame

from engine.model.cards import Token
from engine.puzzles.one_look import OneLook
from engine.puzzles.one_look_grades import LOOK_GRADES, graded_puzzle
from game.app.scene import Host
from game.match.worker import Worker
from game.screens.trials.one_look.attempt import Attempt
from game.screens.trials.one_look.scene import LookScene, Search
from game.screens.trials.puzzle_parts import draw_grades
from game.screens.trials.series import Series
from game.storage.profile import Streak
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import button
from game.words.i18n import t

KIND = "one_look"


class GradedLookScene(LookScene):
    title = "one_look.title"

    def __init__(self, host: Host, worker: Worker) -> None:
        self.series = Series(host, KIND, len(LOOK_GRADES))
        super().__init__(host, worker, self._search())

    def begin(self, puzzle: OneLook) -> None:
        look = self.series.puzzle.look
        self.look = look if look in puzzle.clues.unknown else None
        super().begin(puzzle)

    def streak(self) -> Streak:
        return self.series.streak

    def save_look(self, puzzle: OneLook, look: Token) -> Token:
        return self.series.save_look(look, right=look == puzzle.proof.look)

    def save_answer(self, attempt: Attempt) -> Attempt:
        self.series.save_answer(right=attempt.solved)
        return attempt

    def _next(self) -> None:
        self.series.next()
        self._show()

    def _show(self) -> None:
        self.search_for(self._search())

    def _search(self) -> Search:
        return partial(graded_puzzle, LOOK_GRADES[self.series.puzzle.grade], self.series.generator())

    def draw_top(self, canvas: Canvas, box: Box) -> None:
        tips = [t(f"one_look.grade.{grade}") for grade in range(len(LOOK_GRADES))]
        draw_grades(canvas, box, tips, self.series.puzzle.grade, partial(self.series.change_grade, show=self._show))

    def draw_next_button(self, attempt: Attempt, canvas: Canvas, box: Box, primary: bool) -> None:
        button(
            canvas, "next", box, t("puzzles.next"), self._next, look="primary" if primary else "quiet", key=pygame.K_n
        )
