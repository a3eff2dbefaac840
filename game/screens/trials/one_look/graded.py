"""One-look puzzles without end, in five grades."""

from functools import partial
from random import Random

import pygame

from engine.model.cards import Token
from engine.puzzles.one_look import OneLook
from engine.puzzles.one_look_grades import LOOK_GRADES, graded_puzzle
from game.app.scene import Host
from game.match import session
from game.match.worker import Worker
from game.screens.trials.one_look.attempt import Attempt
from game.screens.trials.one_look.scene import LookScene, Search
from game.screens.trials.puzzle_parts import draw_grades
from game.storage.profile import Streak
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import button
from game.words.i18n import t

KIND = "one_look"


class GradedLookScene(LookScene):
    title = "one_look.title"

    def __init__(self, host: Host, worker: Worker) -> None:
        self._rng, self.grade = session.new_rng(), 0
        super().__init__(host, worker, self._search())
        self._streak = self.progress.profile.streak(KIND)

    def streak(self) -> Streak:
        """As it was before the look. A reset streak would reveal that the look was wrong."""
        return self._streak

    def save_look(self, puzzle: OneLook, look: Token) -> Token:
        # At once, so that leaving cannot rescue a streak.
        if look != puzzle.proof.look:
            self.progress.update(lambda profile: profile.with_answer(KIND, False))
        return look

    def save_answer(self, attempt: Attempt) -> Attempt:
        self.progress.update(lambda profile: profile.with_answer(KIND, attempt.solved))
        self._streak = self.progress.profile.streak(KIND)
        return attempt

    def _new_puzzle(self, grade: int) -> None:
        self.grade, self._streak = grade, self.progress.profile.streak(KIND)
        self.search_for(self._search())

    def _search(self) -> Search:
        return partial(graded_puzzle, LOOK_GRADES[self.grade], Random(self._rng.getrandbits(64)))

    def draw_top(self, canvas: Canvas, box: Box) -> None:
        tips = [t(f"one_look.grade.{grade}") for grade in range(len(LOOK_GRADES))]
        draw_grades(canvas, box, tips, self.grade, self._new_puzzle)

    def draw_next_button(self, attempt: Attempt, canvas: Canvas, box: Box, primary: bool) -> None:
        new_puzzle = partial(self._new_puzzle, self.grade)
        button(
            canvas, "next", box, t("puzzles.next"), new_puzzle, look="primary" if primary else "quiet", key=pygame.K_n
        )
