"""Bar charts with intervals. Rule set A is solid and B is striped, so that they differ in more than colour."""

from dataclasses import dataclass

from engine.model.cards import CARDS
from engine.model.rule_set import Rules
from engine.simulation.measures import card_of
from engine.simulation.results import Results, is_off
from engine.simulation.statistics import Estimate
from game.board.reference import draw_numbered_face
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Gap, Icon
from game.words import card_text, lab_text
from game.words.i18n import t

SIDE_COLOURS = (theme.BRASS, theme.SEAT_COLOURS[2])
HEADING_HEIGHT = 48
_EVEN_CHANCE = {"wins": 1 / 3, "pooled_wins": 1 / 3, "skill": 1 / 3, "seat_wins": 1 / 3, "murderer": 1 / 9}
_STRIPE = 7
_VALUE_WIDTH = 50
_INTERVAL_WIDTH = 88


@dataclass(frozen=True)
class Scale:
    low: float
    high: float

    @classmethod
    def fitting(cls, results: Results, *groups: str) -> "Scale":
        """From zero, and wide enough for every interval of these groups."""
        estimates = [
            found for group in groups for name in results.groups[group] for found in results.estimates(name) if found
        ]
        ends = [0.0, *(end for estimate in estimates for end in estimate.interval or (estimate.value,))]
        return cls(min(ends), max(ends) if any(ends) else 1)

    def x(self, box: Box, value: float) -> float:
        return box.x + box.w * (value - self.low) / (self.high - self.low)


def draw_bar(canvas: Canvas, box: Box, side: int) -> None:
    # Darker than its rule set's colour, so that the pale whisker shows on it.
    colour = theme.mix(SIDE_COLOURS[side], theme.INK, 0.28)
    if not side:
        canvas.fill(box, colour, 2)
        return
    canvas.fill(box, theme.mix(colour, theme.INK, 0.55), 2)
    for x in range(0, int(box.w - box.h / 2), _STRIPE):
        canvas.line((box.x + x + 1, box.bottom - 2), (box.x + x + box.h / 2, box.y + 1), colour, 1.5)
    canvas.outline(box, colour, 1.2, 2)


def draw_whisker(canvas: Canvas, left: float, right: float, y: float) -> None:
    parts = [Box(left, y - 1, right - left, 2), centred_box((left, y), 2, 10), centred_box((right, y), 2, 10)]
    for part in parts:
        canvas.fill(part.inflate(2, 2), theme.INK)
    for part in parts:
        canvas.fill(part, theme.IVORY)


def draw_dashes(canvas: Canvas, x: float, box: Box) -> None:
    for y in range(int(box.y), int(box.bottom) - 3, 7):
        canvas.fill(Box(x, y, 1.2, 4), theme.MUTED)


def draw_change(canvas: Canvas, centre: Point, *, up: bool) -> None:
    canvas.text("↑" if up else "↓", centred_box(centre, 16, 20), theme.SMALL, theme.WARNING, "centre")


def draw_chart(canvas: Canvas, box: Box, results: Results, group: str) -> None:
    """A heading on the left, and a labelled row for each of the group's figures."""
    canvas.plate(box, theme.WELL)
    head, body = split_left(inset(box, Gap.WIDE, Gap.CLOSE), 176, Gap.ROOMY)
    title, unit = split_top(head, min(head.h * 0.56, 60))
    taken = canvas.text(t(f"lab.title.{group}"), title, theme.SUBHEADING, theme.BRASS, vertical="top")
    unit.y = taken.bottom + 2
    canvas.text(t(f"lab.unit.{group}"), unit, theme.TINY, theme.MUTED, vertical="top")
    scale = Scale.fitting(results, group)
    for name, row in zip(results.groups[group], rows(body, len(results.groups[group])), strict=True):
        label, cell = split_left(row, 140, Gap.TIGHT)
        canvas.text(lab_text.label(name, results.plan), label, theme.SMALL, align="right")
        _draw_figure(canvas, cell, results, name, scale)


def draw_card_charts(canvas: Canvas, box: Box, results: Results, *groups: str, same_scale: bool = False) -> None:
    """A row for each card, and a column for each group."""
    canvas.plate(box, theme.WELL)
    names, charts = split_left(inset(box, Gap.ROOMY, Gap.CLOSE), 164, Gap.TIGHT)
    for number, row in zip(CARDS, rows(split_top(names, HEADING_HEIGHT)[1], len(CARDS)), strict=True):
        canvas.fill(Box(row.x, row.y, box.w - 24, 0.5), theme.GROOVE)
        portrait, name = split_left(row, 52, Gap.SNUG)
        draw_numbered_face(canvas, number, centred_box(portrait.center, 46))
        canvas.text(card_text.name(number), name, theme.LABEL)
    for group, column in zip(groups, columns(charts, len(groups), Gap.NORMAL), strict=True):
        head, body = split_top(column, HEADING_HEIGHT)
        title, unit = split_top(inset(head, Gap.SNUG, 0), 25)
        canvas.text(t(f"lab.title.{group}"), title, theme.SUBHEADING, theme.BRASS)
        canvas.text(t(f"lab.unit.{group}"), split_top(unit, 20)[0], theme.TINY, theme.MUTED)
        scale = Scale.fitting(results, *(groups if same_scale else (group,)))
        for figure, row in zip(results.groups[group], rows(body, len(results.groups[group])), strict=True):
            _draw_figure(canvas, row, results, figure, scale)


def _draw_figure(canvas: Canvas, box: Box, results: Results, name: str, scale: Scale) -> None:
    estimates, change = results.estimates(name), results.difference(name)
    canvas.controls.add(Control(f"figure.{name}", box, tip=_tip(name, change, results.plan.rules)))
    if canvas.controls.pointed == f"figure.{name}":
        canvas.plate(inset(box, 0, 1), theme.PANEL._replace(edge=theme.GROOVE, chamfer=4))
    lanes = centred_box(box.center, box.w - 12, min(box.h - 2, 23 * len(estimates)))
    for side, (estimate, lane) in enumerate(zip(estimates, rows(lanes, len(estimates)), strict=True)):
        if results.compared:
            letter, lane = split_left(lane, 12, 3)
            canvas.text(lab_text.SIDES[side], letter, theme.LEGEND, SIDE_COLOURS[side])
            mark, lane = split_right(lane, Icon.TINY, 1)
            if side and name in results.clear_differences:
                draw_change(canvas, mark.center, up=results.clear_differences[name] > 0)
        if estimate is None:
            off = is_off(name, results.plan.rule_sets[side])
            canvas.text(t("lab.off" if off else "lab.no_data"), lane, theme.TINY, theme.DISABLED)
            continue
        interval, lane = split_right(lane, _INTERVAL_WIDTH, 9)
        value, track = split_right(lane, _VALUE_WIDTH, Gap.TIGHT)
        _draw_estimate(canvas, track, estimate, side, scale, _EVEN_CHANCE.get(name.partition(".")[0]))
        canvas.text(lab_text.number(name, estimate.value), value, theme.SMALL, align="right")
        canvas.text(lab_text.interval(name, estimate), interval, theme.FOOTNOTE, theme.MUTED)


def _draw_estimate(canvas: Canvas, box: Box, estimate: Estimate, side: int, scale: Scale, even: float | None) -> None:
    zero = scale.x(box, 0)
    left, right = sorted((zero, scale.x(box, estimate.value)))
    canvas.fill(Box(zero - 1, box.y, 1, box.h), theme.DISABLED)
    if estimate.value:
        draw_bar(canvas, Box(left, box.centery - 8, right - left, 16), side)
    if even is not None and even <= scale.high:
        draw_dashes(canvas, scale.x(box, even), inset(box, 0, -3))
    if estimate.interval:
        draw_whisker(canvas, scale.x(box, estimate.interval[0]), scale.x(box, estimate.interval[1]), box.centery)


def _tip(name: str, change: Estimate | None, rules: Rules) -> str:
    """What the chart cannot show: the difference, and what the card's effect is."""
    lines = []
    if (card := card_of(name)) and not name.startswith("murderer"):
        lines.append(card_text.effect("aid" if name.startswith("aid") else "hidden", card, rules).full)
    if change:
        lines.append(t("lab.key.tip_difference", figure=lab_text.figure(name, change, signed=True)))
    return "\n".join(lines)
