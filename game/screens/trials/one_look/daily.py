"""A day's one-look puzzle: the same for everyone, with one try that counts."""

from dataclasses import replace
from datetime import date
from functools import partial

from engine.model.cards import Token
from engine.puzzles.daily import daily_puzzle
from engine.puzzles.one_look import OneLook
from game.app.scene import Host
from game.match.worker import Worker
from game.screens.trials.one_look.attempt import Attempt
from game.screens.trials.one_look.scene import LookScene
from game.screens.trials.puzzle_parts import STREAK_WIDTH, day_name
from game.storage.profile import DailyResult, Streak
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, split_left, split_top
from game.ui.theme import Line
from game.ui.widgets import button
from game.words.i18n import t

_SQUARES = {True: "\N{LARGE GREEN SQUARE}", False: "\N{BLACK LARGE SQUARE}"}


class DailyScene(LookScene):
    title = "one_look.daily.title"

    def __init__(self, host: Host, worker: Worker, day: date) -> None:
        self.day = day
        self.counts = True  # false while an answered puzzle is played again
        self.again = self._play_again
        super().__init__(host, worker, partial(daily_puzzle, day))
        if day == date.today():
            self.progress.update(lambda profile: profile.with_daily_opened(day))

    def begin(self, puzzle: OneLook) -> None:
        kept = self._saved(puzzle) if self.counts else None
        self.look = kept.look if kept else None
        super().begin(puzzle)
        if kept and kept.right_answer is not None:
            self.show_reasons(Attempt(puzzle, kept.look, kept.right_answer))

    def streak(self) -> Streak:
        return self.progress.profile.daily_streak(date.today())

    def save_look(self, puzzle: OneLook, look: Token) -> Token:
        return self._save(puzzle, DailyResult(look == puzzle.proof.look, None, look)).look if self.counts else look

    def save_answer(self, attempt: Attempt) -> Attempt:
        if not self.counts:
            return attempt
        kept = self._save(attempt.puzzle, DailyResult(attempt.right_look, attempt.right_answer, attempt.look))
        return replace(attempt, right_answer=bool(kept.right_answer))

    def _play_again(self) -> None:
        self.counts = False
        self.search_for(partial(daily_puzzle, self.day))

    def _save(self, puzzle: OneLook, result: DailyResult) -> DailyResult:
        """If another window has saved a result already, that one counts."""
        self.progress.update(lambda profile: profile.with_daily(self.day, result))
        return self._saved(puzzle) or result

    def _saved(self, puzzle: OneLook) -> DailyResult | None:
        """An edited profile can name a look that the puzzle does not have."""
        result = self.progress.profile.dailies.get(self.day)
        return result if result and result.look in puzzle.clues.unknown else None

    def _copy(self) -> None:
        """It tells of the try that counted, and names no card and no place."""
        result = self.progress.profile.dailies[self.day]
        lines = [
            t("one_look.daily.heading", date=self.day.isoformat()),
            f"{_SQUARES[result.right_look]} {t('one_look.daily.look')}",
            f"{_SQUARES[bool(result.right_answer)]} {t('common.murderer')}",
        ]
        if days := self.streak().current:
            lines.append(t("one_look.daily.streak", count=days))
        self.feedback.copy("\n".join(lines), t("one_look.daily.copied"))

    def draw_top(self, canvas: Canvas, box: Box) -> None:
        day, note = split_top(split_left(box, STREAK_WIDTH)[1], Line.LARGE)
        canvas.text(day_name(self.day), day, theme.HEADING, theme.IVORY, "centre")
        words = t("one_look.daily.note" if self.counts else "one_look.daily.practice")
        canvas.text(words, note, theme.SMALL, theme.MUTED, "centre")

    def draw_next_button(self, attempt: Attempt, canvas: Canvas, box: Box, primary: bool) -> None:
        label, copy = t("one_look.daily.copy"), self._copy
        button(canvas, "copy", box, label, copy, icon="copy", look="primary" if primary else "quiet")
