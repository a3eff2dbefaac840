"""Drawing that the puzzles share. They have no players, so most of it goes where the seats would be."""

from collections.abc import Callable, Sequence
from functools import partial

from game.board.layout import Regions
from game.storage.profile import Streak
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line, Type
from game.ui.widgets import button
from game.words.i18n import t

STREAK_WIDTH = 150


def top_of(regions: Regions) -> Box:
    return regions.seats[0].union(regions.seats[-1])


def draw_grades(canvas: Canvas, box: Box, tips: Sequence[str], grade: int, choose: Callable[[int], object]) -> None:
    for index, (tip, cell) in enumerate(zip(tips, columns(box, len(tips), Gap.SNUG), strict=True)):
        chosen = index == grade
        button(canvas, f"grade.{index}", cell, "", partial(choose, index), chosen=chosen, look="quiet", tip=tip)
        stars, name = split_top(inset(cell, Gap.SNUG), Icon.MEDIUM)
        for star in columns(centred_box(stars.center, Icon.TINY * (index + 1), Icon.TINY), index + 1):
            canvas.icon("star", star, theme.BRASS if chosen else theme.DIM_BRASS)
        canvas.text(t(f"puzzles.grade.{index}"), name, theme.CAPTION, align="centre")


def draw_streak(canvas: Canvas, box: Box, streak: Streak) -> Box:
    """At the right end of `box`. Returns the rest."""
    place, rest = split_right(box, STREAK_WIDTH, Gap.NORMAL)
    figures = (("streak", streak.current, theme.BRASS), ("best", streak.best, theme.IVORY))
    for (key, figure, colour), cell in zip(figures, columns(place, 2), strict=True):
        top, bottom = split_top(cell, cell.h - Line.SMALL)
        canvas.text(str(figure), top, theme.DIALOG_TITLE, colour, "centre")
        canvas.text(t(f"puzzles.{key}"), bottom, theme.TINY, theme.MUTED, "centre")
    return rest


def draw_method(canvas: Canvas, box: Box, steps: Sequence[str], style: Type = theme.SMALL) -> None:
    """The resolution in numbered steps, so that nobody needs the rules at hand."""
    for step, (words, cell) in enumerate(zip(steps, columns(box, len(steps), Gap.GUTTER), strict=True), 1):
        figure, rest = split_left(cell, Icon.LARGE, Gap.NORMAL)
        canvas.disc(figure.center, 15, theme.BRASS)
        canvas.text(str(step), centred_box(figure.center, Icon.LARGE), theme.SUBHEADING, theme.INK, "centre")
        canvas.text(words, rest, style)


def draw_verdict(canvas: Canvas, box: Box, verdict: str, detail: str, *, right: bool) -> None:
    colour = theme.AID if right else theme.WARNING
    title, words = split_top(box, Line.LARGE)
    taken = canvas.text(verdict, inset(title, Icon.LARGER, 0), theme.HEADING, colour, "centre")
    canvas.icon(
        "check" if right else "cross", centred_box((taken.left - Icon.SMALL, title.centery), Icon.NORMAL), colour
    )
    canvas.text(detail, words, align="centre")
