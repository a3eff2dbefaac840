"""Whodunit: name the murderer of a position with every card known, then watch why."""

from functools import partial

import pygame

from engine.analysis.resolution_steps import opening_step, unscored_steps
from engine.formats.modes import MODES
from engine.model.cards import MALE, Card, Token
from engine.puzzles.whodunit import GRADES, generate
from engine.view import Step
from game.app.scene import Host, Scene
from game.board.layout import Regions
from game.match import session
from game.screens.trials.position_editor import PositionEditor, selectable
from game.screens.trials.puzzle_parts import draw_grades, draw_method, draw_streak, draw_verdict, top_of
from game.screens.trials.run import TrialRun
from game.screens.trials.trial import Trial
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words import card_text
from game.words.i18n import t

KIND = "whodunit"
RULES = MODES["hidden"]  # so that the cards and the reference show only what matters in a puzzle


class PuzzleScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._rng = session.new_rng()
        self.grade = GRADES[0]
        self.puzzle = generate(self.grade, self._rng)
        self.selected: Token | None = None
        self.suicide = False  # is selected as the answer
        self._trial = Trial("puzzles.title", seats=self._draw_top)
        self.editor = PositionEditor(host, self.controls, self._trial, self._opening())

    @property
    def accused(self) -> Card | None:
        return None if self.selected is None else self.puzzle.position.cards[self.selected].number

    def _opening(self) -> Step:
        return opening_step(self.puzzle.position.to_state(RULES))

    def back(self) -> None:
        """Also closes the resolution, so that an answered puzzle is not shown again."""
        self.nav.leave(self)

    # Answering

    def _select(self, token: Token | None) -> None:
        """None chooses suicide."""
        self.selected, self.suicide = token, token is None
        self.controls.focus(None)

    def _answer(self) -> None:
        right = self.puzzle.accepts(self.accused)
        # Saved before anything is shown, so that leaving cannot rescue a streak.
        self.progress.update(lambda profile: profile.with_answer(KIND, right))
        self.feedback.play("correct" if right else "deny")
        steps = unscored_steps(self.puzzle.position.to_state(RULES))
        self.nav.push(TrialRun(self.host, self._trial, steps, self._draw_next_buttons, self.back, self._draw_result))

    def _new_puzzle(self, grade: int) -> None:
        self.grade, self.puzzle = grade, generate(grade, self._rng)
        self.selected, self.suicide = None, False
        self.editor.show(self._opening())
        self.nav.back_to(self)
        self.controls.focus(None)
        self.feedback.play("deal")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        card = partial(selectable, select=self._select, digits=True)
        self.editor.draw(canvas, self.selected, card, self._draw_method, self._draw_question)

    def _draw_top(self, canvas: Canvas, regions: Regions) -> None:
        grades = draw_streak(canvas, top_of(regions), self.progress.profile.streak(KIND))
        draw_grades(canvas, grades, [t(f"puzzles.fires.{grade}") for grade in GRADES], self.grade, self._new_puzzle)

    def _draw_method(self, canvas: Canvas, box: Box) -> None:
        victim = self.editor.board.playback.view.victim_number
        medium = any(card.dice for card in self.puzzle.position.cards)
        keys = ("turn_male" if victim in MALE else "turn_female", "settle", "count_medium" if medium else "count")
        draw_method(canvas, inset(box, Gap.WIDE, Gap.CLOSE), [t(f"puzzles.how.{key}") for key in keys])

    def _draw_question(self, canvas: Canvas, box: Box) -> None:
        words, row = split_top(box, box.h - 62, Gap.NORMAL)
        question, note = split_top(words, 46)
        if self.accused:
            prompt = t("puzzles.accusing", card=card_text.mention(self.accused))
        else:
            prompt = t("puzzles.accusing_nobody" if self.suicide else "puzzles.question")
        canvas.text(prompt, question, theme.HEADING, theme.IVORY, "centre")
        canvas.text(t("puzzles.hint"), note, theme.SMALL, theme.MUTED, "centre")
        why_not = "" if self.accused or self.suicide else t("puzzles.choose_first")
        place = centred_box(
            self.editor.draw_back_and_go(canvas, row, t("puzzles.go"), self._answer, why_not).center, 260, row.h
        )
        label, choose = t("puzzles.suicide"), partial(self._select, None)
        button(canvas, "suicide", place, label, choose, icon="skull", chosen=self.suicide, key=pygame.K_0)

    def _draw_result(self, canvas: Canvas, regions: Regions) -> None:
        right, outcome = self.puzzle.accepts(self.accused), self.puzzle.outcome
        if right:
            verdict = t("puzzles.right")
        elif self.accused:
            verdict = t("puzzles.wrong", card=card_text.mention(self.accused))
        else:
            verdict = t("puzzles.wrong_suicide")
        murderer = card_text.mention(Card(outcome.murderer))
        detail = t("puzzles.was_suicide" if outcome.suicide else "puzzles.was", card=murderer)
        draw_verdict(canvas, top_of(regions), verdict, detail, right=right)

    def _draw_next_buttons(self, run: TrialRun, canvas: Canvas, box: Box) -> None:
        next_button, leave = split_top(box, Button.MAIN, Gap.SNUG)
        new_puzzle, done = partial(self._new_puzzle, self.grade), run.board.playback.at_end
        button(canvas, "next", next_button, t("puzzles.next"), new_puzzle, look="primary", key=pygame.K_n, default=done)
        button(canvas, "back", leave, t("puzzles.leave"), self.back, look="quiet", style=theme.SMALL)
