"""Drawing that the puzzles share. They have no players, so grades, streak and verdict go where the seats would be."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import partial

from engine.model.cards import SALARYMAN, STUDENT, Card
from game.app.scene import Host
from game.board.header import Header, language_tool, rulebook_tool
from game.board.layout import Regions
from game.storage.profile import Streak
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button
from game.words.i18n import t

STREAK_WIDTH = 150
BAND_HEIGHT = 190
FOOT_HEIGHT = 62


def puzzle_header(host: Host, title: str) -> Header:
    return Header(t(title), [rulebook_tool(host), language_tool(host)])


def day_name(day: date) -> str:
    return t("puzzles.calendar.day", day=day.day, month=t(f"puzzles.calendar.month.{day.month}"), year=day.year)


def top_of(regions: Regions) -> Box:
    return regions.seats[0].union(regions.seats[-1])


def band_of(regions: Regions) -> Box:
    return split_top(regions.lower, BAND_HEIGHT)[0]


def foot_of(regions: Regions) -> Box:
    return split_top(regions.lower, regions.lower.h - FOOT_HEIGHT)[1]


def draw_back(canvas: Canvas, box: Box, leave: Action) -> Box:
    """At the left end of `box`. Returns the rest."""
    place, rest = split_left(box, 120, Gap.NORMAL)
    button(canvas, "back", place, t("common.back"), leave, look="quiet", icon="arrow-left")
    return rest


def draw_go(canvas: Canvas, box: Box, label: str, icon: str, action: Action, why_not: str) -> Box:
    """At the right end of `box`. Returns the rest."""
    place, rest = split_right(box, Button.MAIN_WIDTH, Gap.NORMAL)
    button(canvas, "go", place, label, action, look="primary", icon=icon, why_not=why_not, default=True)
    return rest


def draw_rule(canvas: Canvas, regions: Regions, may_fire: Collection[Card]) -> None:
    """Under the band: what neither it nor the row shows of the rules."""
    lines = [t("puzzles.rule.effects" if may_fire else "puzzles.rule.plain")]
    if STUDENT in may_fire or SALARYMAN in may_fire:
        lines.append(t("puzzles.rule.new_victim"))
    room = split_top(regions.lower, BAND_HEIGHT)[1]
    canvas.text("\n".join(lines), split_top(room, room.h - FOOT_HEIGHT)[0], theme.READING, theme.MUTED, "centre")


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


def draw_verdict(canvas: Canvas, box: Box, verdict: str, detail: str, *, right: bool) -> None:
    colour = theme.AID if right else theme.WARNING
    title, words = split_top(box, Line.LARGE)
    taken = canvas.text(verdict, inset(title, Icon.LARGER, 0), theme.HEADING, colour, "centre")
    canvas.icon(
        "check" if right else "cross", centred_box((taken.left - Icon.SMALL, title.centery), Icon.NORMAL), colour
    )
    canvas.text(detail, words, align="centre")
