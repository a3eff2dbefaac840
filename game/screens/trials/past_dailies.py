"""A month of daily puzzles, from which any past one can be played or gone back to."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

import pygame

from game.app import to
from game.app.dialog import page
from game.app.scene import Host, Scene
from game.progress.dailies import DayState, can_open, last_day, state_of
from game.screens.trials.puzzle_parts import draw_back, draw_streak
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Button, Colour, Gap, Icon, Line
from game.ui.widgets import button
from game.words.i18n import t

WEEK, MOST_WEEKS = 7, 6
MARKS: dict[DayState, tuple[str, Colour]] = {
    "solved": ("check", theme.AID),
    "missed": ("cross", theme.WARNING),
    "begun": ("inspect", theme.BRASS),
}


class CalendarScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._today = date.today()
        self.month = self._today.replace(day=1)

    def update(self, seconds: float) -> bool:
        before, self._today = self._today, date.today()
        return before != self._today

    def _turn(self, step: int) -> None:
        self.month = (self.month + timedelta(31 if step > 0 else -1)).replace(day=1)

    def draw(self, canvas: Canvas) -> None:
        top, body = split_top(page(canvas, t("puzzles.calendar.title"), 900, 750), Button.LARGE, Gap.TIGHT)
        names, body = split_top(body, Line.BODY, Gap.TIGHT)
        grid, foot = split_top(body, body.h - Button.TALL - Gap.WIDE, Gap.WIDE)
        self._draw_month(canvas, draw_streak(canvas, top, self.progress.profile.daily_streak(self._today)))
        for weekday, cell in enumerate(columns(names, WEEK, Gap.SNUG)):
            canvas.text(t(f"puzzles.calendar.weekday.{weekday}"), cell, theme.CAPTION, theme.MUTED, "centre")
        weeks = Calendar().monthdayscalendar(self.month.year, self.month.month)
        for week, row in zip(weeks, rows(grid, MOST_WEEKS, Gap.SNUG), strict=False):
            for number, cell in zip(week, columns(row, WEEK, Gap.SNUG), strict=True):
                if number:
                    self._draw_day(canvas, cell, self.month.replace(day=number))
        legend = split_right(draw_back(canvas, foot, self.back), 480)[0]
        for (state, (icon, colour)), cell in zip(MARKS.items(), columns(legend, len(MARKS)), strict=True):
            mark, words = split_left(cell, Icon.SMALL, Gap.CLOSE)
            canvas.icon(icon, centred_box(mark.center, Icon.SMALL), colour)
            canvas.text(t(f"puzzles.calendar.{state}"), words, colour=theme.MUTED)

    def _draw_month(self, canvas: Canvas, box: Box) -> None:
        earlier, rest = split_left(centred_box(split_left(box, 380)[0].center, 380, Button.NORMAL), Button.NORMAL)
        later, name = split_right(rest, Button.NORMAL)
        month = t(f"puzzles.calendar.month.{self.month.month}")
        canvas.text(
            t("puzzles.calendar.heading", month=month, year=self.month.year), name, theme.HEADING, align="centre"
        )
        is_last = self.month >= last_day(self.progress.profile, self._today).replace(day=1)
        for id, place, icon, step, key in (
            ("earlier", earlier, "arrow-left", -1, pygame.K_PAGEUP),
            ("later", later, "arrow-right", 1, pygame.K_PAGEDOWN),
        ):
            why_not = t("puzzles.calendar.not_yet") if step > 0 and is_last else ""
            tip, turn = t(f"puzzles.calendar.{id}"), partial(self._turn, step)
            button(
                canvas, id, place, "", turn, icon=icon, look="quiet", tip=tip, why_not=why_not, key=key, repeats=True
            )

    def _draw_day(self, canvas: Canvas, box: Box, day: date) -> None:
        profile, is_today = self.progress.profile, day == self._today
        why_not = "" if can_open(profile, day, self._today) else t("puzzles.calendar.not_yet")
        play = partial(self.nav.go, to.Daily(day))
        button(
            canvas, f"day.{day.day}", box, "", play, look="quiet", chosen=is_today, why_not=why_not, default=is_today
        )
        _, figure, mark = columns(inset(box, Gap.HAIR, 0), 3)
        canvas.text(str(day.day), figure, theme.PROMPT, theme.DISABLED if why_not else theme.IVORY, "centre")
        if (state := state_of(profile, day)) in MARKS:
            icon, colour = MARKS[state]
            canvas.icon(icon, centred_box(mark.center, Icon.BADGE), colour)
