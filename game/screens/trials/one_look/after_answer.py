"""After the answer: the true resolution, and then what each look would have been worth."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from engine.model.cards import Token
from game.app.scene import Host, Scene
from game.board.header import Header, language_tool, rulebook_tool
from game.board.layout import Regions
from game.board.playback import Playback
from game.board.sprites import sprites
from game.screens.trials.one_look.attempt import Attempt, steps_of
from game.screens.trials.one_look.evidence import Exhibit, draw_exhibit, exhibits
from game.screens.trials.puzzle_parts import draw_streak, top_of
from game.screens.trials.run import TrialRun, back_to_the_editor
from game.screens.trials.trial import Trial
from game.storage.profile import Streak
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, columns, rows, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, tag
from game.words import card_text
from game.words.i18n import t


class PuzzleResult(NamedTuple):
    title: str  # a key of the locale
    attempt: Attempt
    streak: Streak
    next_button: Callable[[Canvas, Box, bool], None]  # draws a button, and is told whether it is the primary one
    leave: Action


class LookRun(TrialRun):
    """The verdict waits for the last card."""

    def __init__(self, host: Host, result: PuzzleResult, accused: Token) -> None:
        puzzle, look = result.attempt.puzzle, result.attempt.look
        trial = Trial(result.title, on_cards=self._mark_accused)
        steps = steps_of(puzzle.after(look), puzzle.deal)
        super().__init__(host, trial, steps, self._draw_next_buttons, result.leave, self._draw_top)
        self._result, self._accused, self._judged = result, accused, False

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
            tag(canvas, spot, t("one_look.accused"), theme.WARNING, theme.SMALL)

    def _draw_top(self, canvas: Canvas, regions: Regions) -> None:
        if self._judged:
            self._result.attempt.draw(canvas, top_of(regions))

    def _draw_next_buttons(self, run: TrialRun, canvas: Canvas, box: Box) -> None:
        why, next_button = split_top(box, Button.MAIN, Gap.SNUG)
        label, done = t("one_look.reasons.open"), self.board.playback.at_end
        button(canvas, "why", why, label, self._show_reasons, look="primary", key=pygame.K_w, default=done)
        self._result.next_button(canvas, next_button, False)

    def _show_reasons(self) -> None:
        self.nav.push(ReasonsScene(self.host, self._result))


class ReasonsScene(Scene):
    def __init__(self, host: Host, result: PuzzleResult) -> None:
        super().__init__(host)
        self._result, self._puzzle = result, result.attempt.puzzle
        # After a mistake it opens on the player's own look; after a solution, on a look that would have failed.
        attempt = result.attempt
        others = (place for place in self._puzzle.clues.unknown if place != attempt.look)
        self.look = next(others) if attempt.solved else attempt.look
        self._exhibits = {look: exhibits(self._puzzle, look) for look in self._puzzle.clues.unknown}

    def back(self) -> None:
        self._result.leave()

    def draw(self, canvas: Canvas) -> None:
        result, regions = self._result, Regions(canvas.area)
        canvas.backdrop("table")
        body = split_top(regions.whole, regions.header.h, Gap.WIDE)[1]
        tabs, body = split_top(body, Button.TALL, Gap.CLOSE)
        claim, body = split_top(body, Line.LARGE, Gap.TIGHT)
        body, foot = split_top(body, body.h - 62 - Gap.CLOSE, Gap.CLOSE)
        self._draw_tabs(canvas, tabs)
        key = "enough" if self.look == self._puzzle.proof.look else "not_enough"
        canvas.text(
            t(f"one_look.reasons.{key}", letter=card_text.letter(self.look)), claim, theme.LARGE, align="centre"
        )
        shown = self._exhibits[self.look]
        for index, (exhibit, row) in enumerate(zip(shown, rows(body, len(shown), Gap.SNUG), strict=True)):
            watch = draw_exhibit(canvas, row, self._puzzle, exhibit, self.look)
            label, action = t("one_look.reasons.watch"), partial(self._watch, exhibit)
            button(canvas, f"watch.{index}", watch, label, action, icon="play", look="quiet", style=theme.SMALL)
        result.next_button(canvas, split_right(foot, Button.MAIN_WIDTH)[0], True)
        button(canvas, "back", split_left(foot, 120)[0], t("common.back"), self.back, look="quiet", icon="arrow-left")
        Header(t(result.title), [rulebook_tool(self.host), language_tool(self.host)])(canvas, regions)
        result.attempt.draw(canvas, draw_streak(canvas, top_of(regions), result.streak))

    def _draw_tabs(self, canvas: Canvas, box: Box) -> None:
        places = self._puzzle.clues.unknown
        cells = columns(centred_box(box.center, 260 * len(places), box.h), len(places), Gap.CLOSE)
        for place, cell in zip(places, cells, strict=True):
            key = "your_look" if place == self._result.attempt.look else "look"
            button(
                canvas,
                f"look.{place}",
                cell,
                t(f"one_look.reasons.{key}", letter=card_text.letter(place)),
                partial(setattr, self, "look", place),
                icon="check" if place == self._puzzle.proof.look else "cross",
                look="quiet",
                chosen=place == self.look,
                key=pygame.K_a + place,
            )

    def _watch(self, exhibit: Exhibit) -> None:
        steps = steps_of(exhibit.shown, exhibit.deal)
        note = "" if exhibit.deal == self._puzzle.deal else "one_look.reasons.not_the_deal"
        trial = Trial(self._result.title, note=note)
        self.nav.push(TrialRun(self.host, trial, steps, back_to_the_editor("common.back"), seats=lambda *_: None))
