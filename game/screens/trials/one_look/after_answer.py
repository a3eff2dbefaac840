"""After the answer: the true resolution, and then what each look would have been worth."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame

from engine.model.cards import Token
from engine.puzzles.one_look import Deal, OneLook
from game.app.scene import Host
from game.board.header import Tool
from game.board.layout import Regions
from game.board.parts import Panel
from game.board.playback import Playback
from game.board.sprites import sprites
from game.match.worker import Worker
from game.screens.trials.one_look.attempt import Attempt, steps_of
from game.screens.trials.outcomes import outcome_of, outcome_panel
from game.screens.trials.puzzle_parts import draw_streak, top_of
from game.screens.trials.run import TrialRun, back_to_the_editor
from game.screens.trials.solution import SolutionScene
from game.screens.trials.trial import Trial
from game.storage.profile import Streak
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, columns, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, tag
from game.words import card_text
from game.words.i18n import capitalised, t

TAB_WIDTH = 160


class PuzzleResult(NamedTuple):
    title: str  # a key of the locale
    attempt: Attempt
    streak: Streak
    next_button: Callable[[Canvas, Box, bool], None]  # draws a button, and is told whether it is the primary one
    leave: Action
    again: Action | None  # plays the same puzzle, for nothing


class LookRun(TrialRun):
    """The verdict waits for the last card."""

    def __init__(self, host: Host, worker: Worker, result: PuzzleResult, accused: Token) -> None:
        puzzle, look = result.attempt.puzzle, result.attempt.look
        close = Tool("close", "cross", result.leave)
        trial = Trial(result.title, tools=[close], on_cards=self._mark_accused, counts_lines=True)
        steps = steps_of(puzzle.after(look), puzzle.deal)
        super().__init__(host, trial, steps, self._draw_next_buttons, result.leave, self._draw_top)
        self._worker, self._result, self._accused, self._judged = worker, result, accused, False

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._judged or self.board.playback.settled.murderer is None:
            return changed
        self._judged = True
        self.feedback.play("correct" if self._result.attempt.solved else "deny")
        return True

    def _mark_accused(self, canvas: Canvas, regions: Regions, playback: Playback) -> None:
        cards = sprites(regions.stage, playback)
        index, sprite = next((index, sprite) for index, sprite in enumerate(cards) if sprite.token == self._accused)
        spot = sprite.shown_pose.box.move(0, Gap.SECTION).midbottom
        hidden = any(above.pose.box.inflate(100, Line.BODY).collidepoint(spot) for above in cards[index + 1 :])
        if self._accused in playback.view.row and sprite.pose.height == regions.stage.card_height and not hidden:
            tag(canvas, spot, t("puzzles.accused"), theme.WARNING, theme.SMALL)

    def _draw_top(self, canvas: Canvas, regions: Regions) -> None:
        if self._judged:
            self._result.attempt.draw(canvas, top_of(regions))

    def _draw_next_buttons(self, run: TrialRun, canvas: Canvas, box: Box) -> None:
        why, next_button = split_top(box, Button.MAIN, Gap.SNUG)
        label, done = t("one_look.reasons.open"), self.board.playback.at_end
        button(canvas, "why", why, label, self._show_reasons, look="primary", key=pygame.K_w, default=done)
        self._result.next_button(canvas, next_button, False)

    def _show_reasons(self) -> None:
        self.nav.push(ReasonsScene(self.host, self._worker, self._result))


def telling_deals(puzzle: OneLook, look: Token) -> list[Deal]:
    """For the right look, one for each card that it can show. For another, two that it cannot tell apart."""
    if look != puzzle.proof.look:
        return [puzzle.deal, puzzle.counterexample(look)]
    return [
        puzzle.deal if number == puzzle.deal[look] else next(puzzle.clues.after_seeing(look, number).deals())
        for number in puzzle.clues.suspects
    ]


class ReasonsScene(SolutionScene):
    def __init__(self, host: Host, worker: Worker, result: PuzzleResult) -> None:
        self._result, self._puzzle = result, (puzzle := result.attempt.puzzle)
        opening = replace(puzzle.clues, row=puzzle.deal).opening(result.attempt.look)
        super().__init__(host, worker, result.title, opening, result.leave)
        self.look = result.attempt.look
        self._deals = {look: telling_deals(puzzle, look) for look in puzzle.clues.unknown}
        self._endings = {
            deal: outcome_of(replace(puzzle.clues, row=deal).opening().view, puzzle.proof.endings[deal].murderer)
            for deals in self._deals.values()
            for deal in deals
        }

    def panels(self) -> list[Panel]:
        return [self._panel(index, deal) for index, deal in enumerate(self._deals[self.look])]

    def labels(self) -> Mapping[Token, str]:
        return {self._result.attempt.look: t("one_look.reasons.your_look")}

    def draw_top(self, canvas: Canvas, regions: Regions) -> None:
        self._result.attempt.draw(canvas, draw_streak(canvas, top_of(regions), self._result.streak))

    def draw_line(self, canvas: Canvas, box: Box) -> None:
        places, right = self._puzzle.clues.unknown, self._puzzle.proof.look
        tabs, claim = split_left(box, TAB_WIDTH * len(places), Gap.GUTTER)
        for place, cell in zip(places, columns(tabs, len(places), Gap.CLOSE), strict=True):
            button(
                canvas,
                f"look.{place}",
                cell,
                t("one_look.reasons.look", letter=card_text.letter(place)),
                partial(setattr, self, "look", place),
                icon="check" if place == right else "cross",
                look="quiet",
                chosen=place == self.look,
                key=pygame.K_a + place,
            )
        key = "enough" if self.look == right else "not_enough"
        canvas.text(t(f"one_look.reasons.{key}", letter=card_text.letter(self.look)), claim, theme.LARGE)

    def draw_buttons(self, canvas: Canvas, box: Box) -> None:
        place, rest = split_right(box, Button.MAIN_WIDTH, Gap.NORMAL)
        self._result.next_button(canvas, place, True)
        if self._result.again:
            place = split_right(rest, Button.MAIN_WIDTH)[0]
            button(canvas, "again", place, t("one_look.daily.again"), self._result.again, look="quiet", icon="turn")

    def _panel(self, index: int, deal: Deal) -> Panel:
        outcome, is_true = self._endings[deal], deal == self._puzzle.deal
        letter, number = card_text.letter(self.look), deal[self.look]
        key = "it_was" if is_true else "if_it_is" if self.look == self._puzzle.proof.look else "double"
        title = t(f"one_look.reasons.{key}", letter=letter, number=number, verdict=outcome.verdict)
        others = [
            t("one_look.reasons.card_is", letter=card_text.letter(place), number=deal[place])
            for place in self._puzzle.clues.unknown
            if place != self.look
        ]

        def draw_watch(canvas: Canvas, box: Box) -> None:
            watch, tip = partial(self._watch, deal), t("one_look.reasons.watch")
            button(canvas, f"watch.{index}", box, "", watch, icon="play", look="quiet", tip=tip)

        premise = "" if is_true else t("one_look.reasons.suppose", cards=t("band.comma").join(others))
        return outcome_panel(outcome, capitalised(title), premise, draw_watch)

    def _watch(self, deal: Deal) -> None:
        steps = steps_of(replace(self._puzzle.clues, row=deal), deal)
        trial = Trial(self._result.title, note="" if deal == self._puzzle.deal else "one_look.reasons.not_the_deal")
        self.nav.push(TrialRun(self.host, trial, steps, back_to_the_editor("common.back"), seats=lambda *_: None))
