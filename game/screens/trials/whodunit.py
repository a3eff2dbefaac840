"""Whodunit: name the murderer of a position with every card known, then watch why."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import pygame

from engine.analysis.deduction import turning_order
from engine.analysis.resolution_steps import opening_step, unscored_steps
from engine.formats.modes import MODES
from engine.model.cards import PROFESSOR, Card, Token
from engine.model.rule_set import Rules
from engine.puzzles.whodunit import GRADES, generate
from engine.view import Step
from game.app.scene import Host, Scene
from game.board.board import Board
from game.board.layout import Regions
from game.board.marks import Marks
from game.board.parts import Band, Cards, Panel
from game.board.playback import Playback
from game.match.worker import Worker
from game.screens.trials.cast import Group, cast_panel
from game.screens.trials.outcomes import outcome_panel, turns_panel
from game.screens.trials.position_editor import selectable
from game.screens.trials.puzzle_parts import (
    band_of,
    draw_back,
    draw_go,
    draw_grades,
    draw_rule,
    draw_streak,
    draw_verdict,
    foot_of,
    puzzle_header,
    top_of,
)
from game.screens.trials.run import TrialRun
from game.screens.trials.series import Series
from game.screens.trials.solution import SolutionScene
from game.screens.trials.trial import Trial
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words import card_text
from game.words.i18n import t
from game.words.names import shown_names

TITLE = "puzzles.title"
KIND = "whodunit"
RULES = replace(MODES["hidden"], first_bonus=0)  # so that the cards and the band show only what matters in a puzzle


def _effect(number: Card, rules: Rules) -> card_text.Effect:
    """Nobody bets on the Professor here, and no points are counted."""
    if number == PROFESSOR:
        return card_text.effect_without_bets(number, rules)
    return card_text.effect("hidden", number, rules)


class PuzzleScene(Scene):
    def __init__(self, host: Host, worker: Worker) -> None:
        super().__init__(host)
        self.series = Series(host, KIND, len(GRADES))
        self.puzzle = generate(self.series.puzzle.grade, self.series.generator())
        self.selected: Token | None = None
        self.suicide = False  # is selected as the answer
        self.board = Board(host, self.controls, Playback([self.opening()]), shown_names)
        self._worker = worker

    @property
    def accused(self) -> Card | None:
        return None if self.selected is None else self.puzzle.position.cards[self.selected].number

    def opening(self) -> Step:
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
        self.series.save_answer(right=right)
        self.feedback.play("correct" if right else "deny")
        steps = unscored_steps(self.puzzle.position.to_state(RULES))
        trial = Trial(TITLE, counts_lines=True)
        self.nav.push(TrialRun(self.host, trial, steps, self._draw_next_buttons, self.back, self.draw_result))

    def next(self) -> None:
        self.series.next()
        self._show()

    def _explain(self) -> None:
        self.nav.push(WhodunitSolution(self, self._worker))

    def _show(self) -> None:
        self.puzzle = generate(self.series.puzzle.grade, self.series.generator())
        self.selected, self.suicide = None, False
        self.board.playback = Playback([self.opening()])
        self.nav.back_to(self)
        self.controls.focus(None)
        self.feedback.play("deal")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        marks = Marks({} if self.selected is None else {self.selected: theme.BRASS}, self.selected)
        self.board.draw(
            canvas,
            header=puzzle_header(self.host, TITLE),
            seats=self._draw_top,
            cards=Cards(partial(selectable, select=self._select, digits=True), marks),
            band=Band(lambda: [self._cast()], place=band_of),
            footer=self._draw_footer,
        )

    @property
    def _face_down(self) -> list[Card]:
        return [self.puzzle.position.cards[token].number for token in turning_order(self.board.playback.view)]

    def _cast(self) -> Panel:
        return cast_panel(self.board.playback.view, [Group(t("puzzles.cast.title"), self._face_down)], _effect)

    def _draw_top(self, canvas: Canvas, regions: Regions) -> None:
        grades = draw_streak(canvas, top_of(regions), self.series.streak)
        tips, change = [t(f"puzzles.fires.{grade}") for grade in GRADES], self.series.change_grade
        draw_grades(canvas, grades, tips, self.series.puzzle.grade, partial(change, show=self._show))

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        why_not = "" if self.accused or self.suicide else t("puzzles.choose_first")
        rest = draw_go(canvas, foot_of(regions), t("puzzles.go"), "play", self._answer, why_not)
        place, rest = split_right(rest, 190, Gap.NORMAL)
        label, choose = t("puzzles.suicide"), partial(self._select, None)
        button(canvas, "suicide", place, label, choose, icon="skull", chosen=self.suicide, key=pygame.K_0)
        if self.accused:
            prompt = t("puzzles.accusing", card=card_text.mention(self.accused))
        else:
            prompt = t("puzzles.accusing_nobody" if self.suicide else "puzzles.question")
        canvas.text(prompt, draw_back(canvas, rest, self.back), theme.HEADING, theme.IVORY, "centre")
        draw_rule(canvas, regions, self._face_down)

    def draw_result(self, canvas: Canvas, regions: Regions) -> None:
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
        next_button, why = split_top(box, Button.MAIN, Gap.SNUG)
        done = run.board.playback.at_end
        button(canvas, "next", next_button, t("puzzles.next"), self.next, look="primary", key=pygame.K_n, default=done)
        button(canvas, "why", why, t("puzzles.outcome.open"), self._explain, look="quiet", style=theme.SMALL)


class WhodunitSolution(SolutionScene):
    def __init__(self, answered: PuzzleScene, worker: Worker) -> None:
        super().__init__(answered.host, worker, TITLE, answered.opening(), answered.back)
        self._answered = answered
        self._turns = turns_panel(unscored_steps(answered.puzzle.position.to_state(RULES)), _effect)

    def panels(self) -> list[Panel]:
        """Each card's turn, the murderer, and the card that was accused instead."""
        tokens = dict.fromkeys([self.murderer, *self.labels()])
        return [self._turns, *(outcome_panel(self.outcomes[token]) for token in tokens)]

    def labels(self) -> Mapping[Token, str]:
        accused = self._answered.selected
        return {} if accused is None else {accused: t("puzzles.accused")}

    def draw_top(self, canvas: Canvas, regions: Regions) -> None:
        self._answered.draw_result(canvas, regions)

    def draw_buttons(self, canvas: Canvas, box: Box) -> None:
        place = split_right(box, Button.MAIN_WIDTH)[0]
        button(canvas, "next", place, t("puzzles.next"), self._answered.next, look="primary", key=pygame.K_n)
