"""Whodunit: name the murderer of a position with every card known, then watch why."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from engine import events as e
from engine.cards import MALE
from engine.options import NO_AIDS
from engine.playback import opening_step, resolution_steps
from engine.puzzles import GRADES, generate
from game.board.layout import Regions
from game.play import session
from game.screens.trials.bench import TrialScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, around, columns, inset, split_left, split_right, split_top
from game.ui.widgets import button
from game.words import card_text
from game.words.i18n import t
from game.words.names import shown_names

if TYPE_CHECKING:
    from game.shell.app import App

RULES = frozenset({NO_AIDS})  # so that the cards and the reference show only what a puzzle turns on


class PuzzleScene(TrialScene):
    def __init__(self, app: "App") -> None:
        self._rng = session.new_rng()
        self.grade = GRADES[0]
        self.puzzle = generate(self.grade, self._rng)
        super().__init__(app, opening_step(self.puzzle.position.to_state(RULES)))
        self.suicide = False  # is the answer being chosen

    @property
    def names(self) -> tuple[str, ...]:
        return shown_names()

    @property
    def accused(self) -> int | None:
        return None if self.selected is None else self.puzzle.position.cards[self.selected].number

    def title(self) -> str:
        return t("puzzles.title")

    def back(self) -> None:
        self.app.pop()

    # Answering

    def select(self, token: int | None) -> None:
        """None chooses suicide."""
        self.selected, self.suicide = token, token is None
        self.controls.focus(None)

    def card_control(self, token: int, box: Box) -> Control:
        control = super().card_control(token, box)
        if control.action:
            control.keys += (pygame.K_1 + token,)
        return control

    def _answer(self) -> None:
        settings, right = self.app.settings, self.puzzle.accepts(self.accused)
        # Saved before anything is shown, so that leaving cannot rescue a streak.
        streak = settings.puzzle_streak + 1 if right else 0
        self.app.change_settings(puzzle_streak=streak, puzzle_best=max(streak, settings.puzzle_best))
        self.app.audio.play("correct" if right else "deny")
        steps = resolution_steps(self.puzzle.position.to_state(RULES))
        self.watch([step for step in steps if not isinstance(step.event, e.Scored)])

    def _pose(self, grade: int) -> None:
        self.grade, self.puzzle = grade, generate(grade, self._rng)
        self.selected, self.suicide = None, False
        self.show(opening_step(self.puzzle.position.to_state(RULES)))
        self.controls.focus(None)
        self.app.audio.play("deal")

    # Drawing

    def draw_seats(self, canvas: Canvas, regions: Regions) -> None:
        """Nobody is seated: the grades and the streak have the plaques' place."""
        streak, grades = split_right(regions.plaques[0].union(regions.plaques[-1]), 200, 10)
        self._draw_grades(canvas, grades)
        self._draw_streak(canvas, streak)

    def _draw_grades(self, canvas: Canvas, box: Box) -> None:
        for grade, cell in zip(GRADES, columns(box, len(GRADES), 8), strict=True):
            chosen = grade == self.grade
            button(canvas, f"grade.{grade}", cell, "", partial(self._pose, grade), chosen=chosen, look="quiet")
            stars, words = split_top(inset(cell, 6, 10), 22, 2)
            name, note = split_top(words, 30)
            for star in columns(around(stars.center, 19 * (grade + 1), 19), grade + 1):
                canvas.icon("star", inset(star, 1), theme.BRASS if chosen else theme.DIM_BRASS)
            canvas.text(t(f"puzzles.grade.{grade}"), name, theme.SUBHEADING, align="centre")
            canvas.text(t(f"puzzles.fires.{grade}"), note, theme.TINY, theme.IVORY if chosen else theme.MUTED, "centre")

    def _draw_streak(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box)
        settings = self.app.settings
        figures = (("streak", settings.puzzle_streak, theme.BRASS), ("best", settings.puzzle_best, theme.IVORY))
        for (key, figure, colour), cell in zip(figures, columns(inset(box, 10, 8), 2), strict=True):
            top, bottom = split_top(cell, 58)
            canvas.text(str(figure), top, theme.TITLE, colour, "centre")
            canvas.text(t(f"puzzles.{key}"), bottom, theme.SMALL, theme.MUTED, "centre")

    def draw_setup(self, canvas: Canvas, box: Box) -> None:
        """The resolution in three steps, so that nobody needs the rules at hand."""
        victim = self.reel.view.victim_number
        medium = any(card.dice for card in self.puzzle.position.cards)
        keys = ("turn_male" if victim in MALE else "turn_female", "settle", "count_medium" if medium else "count")
        for step, (key, cell) in enumerate(zip(keys, columns(box, len(keys), 10), strict=True), 1):
            canvas.plate(cell)
            figure, words = split_left(inset(cell, 14, 8), 30, 10)
            canvas.disc(figure.center, 15, theme.BRASS)
            canvas.text(str(step), around(figure.center, 30), theme.SUBHEADING, theme.INK, "centre")
            canvas.text(t(f"puzzles.how.{key}"), words, theme.SMALL)

    def draw_setup_footer(self, canvas: Canvas, box: Box) -> None:
        words, row = split_top(box, box.h - 62, 10)
        question, note = split_top(words, 46)
        if self.accused:
            prompt = t("puzzles.accusing", card=card_text.mention(self.accused))
        else:
            prompt = t("puzzles.accusing_nobody" if self.suicide else "puzzles.question")
        canvas.text(prompt, question, theme.HEADING, theme.IVORY, "centre")
        canvas.text(t("puzzles.hint"), note, theme.SMALL, theme.MUTED, "centre")
        why_not = "" if self.accused or self.suicide else t("puzzles.choose_first")
        place = around(self.draw_ends(canvas, row, t("puzzles.go"), self._answer, why_not).center, 260, row.h)
        label, choose = t("puzzles.suicide"), partial(self.select, None)
        button(canvas, "suicide", place, label, choose, icon="skull", chosen=self.suicide, key=pygame.K_0)

    def draw_actions(self, canvas: Canvas, box: Box) -> None:
        buttons, box = split_right(box, 180, 12)
        right, outcome = self.puzzle.accepts(self.accused), self.puzzle.outcome
        colour = theme.AID if right else theme.WARNING
        mark, box = split_left(box, 40, 10)
        title, words = split_top(box, 34)
        canvas.icon("check" if right else "cross", around(mark.center, 38), colour)
        if right:
            verdict = t("puzzles.right")
        elif self.accused:
            verdict = t("puzzles.wrong", card=card_text.mention(self.accused))
        else:
            verdict = t("puzzles.wrong_suicide")
        canvas.text(verdict, title, theme.HEADING._replace(size=21), colour)
        answer = t(
            "puzzles.was_suicide" if outcome.suicide else "puzzles.was", card=card_text.mention(outcome.murderer)
        )
        canvas.text(answer, words, theme.BODY, vertical="top")
        onward, leave = split_top(buttons, 48, 6)
        pose, done = partial(self._pose, self.grade), self.reel.at_end
        button(canvas, "next", onward, t("puzzles.next"), pose, look="primary", key=pygame.K_n, default=done)
        button(canvas, "back", leave, t("puzzles.leave"), self.back, look="quiet", style=theme.SMALL)
