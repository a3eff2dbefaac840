"""Each seat's points for the case, itemised."""

from collections.abc import Sequence
from functools import partial

from engine.model.events import Scored
from engine.model.rule_set import Rules
from engine.rules.aids import SALARYMAN_POINTS
from engine.rules.scoring import PROFESSOR_BET
from engine.view import Step
from game.board.pieces import draw_emblem
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Gap, Icon
from game.words.i18n import t

TITLE_HEIGHT, ITEM_HEIGHT = 32, 20

Itemised = list[tuple[Scored, list[tuple[str, int]]]]


def items(scored: Scored, sat_out: bool, rules: Rules) -> list[tuple[str, int]]:
    """Lines that add up to all that the seat gained in the case."""
    bet = PROFESSOR_BET if scored.counts_as_ten else scored.bet
    early = SALARYMAN_POINTS * sat_out
    bonus = rules.first_bonus * scored.first
    lines = [
        ("as_ten" if scored.counts_as_ten else "bet", bet),
        ("first", bonus),
        ("halved", scored.points - bet - bonus),
        ("payout", scored.at_once - early),
        ("salaryman", early),
    ]
    say = partial(t, whole=bet + bonus, half=scored.points)
    return [(say(f"resolution.score.{key}"), points) for key, points in lines if points] or [
        (t("resolution.score.none"), 0)
    ]


def sheet_height(steps: Sequence[Step]) -> float:
    """0 if nobody is scored."""
    scored = _itemised(steps)
    return TITLE_HEIGHT + 2 * Gap.SNUG + _most_lines(scored) * ITEM_HEIGHT if scored else 0


def _itemised(steps: Sequence[Step]) -> Itemised:
    return [
        (event, items(event, view.seats[event.seat].sitting_out, view.rules))
        for event, view in steps
        if isinstance(event, Scored)
    ]


def _most_lines(scored: Itemised) -> int:
    return max([3, *(len(lines) for _, lines in scored)])


def draw_score_sheet(canvas: Canvas, box: Box, steps: Sequence[Step], names: Sequence[str]) -> None:
    """A column for each seat scored so far."""
    scored = _itemised(steps)
    cells, most = columns(split_top(box, min(box.h, sheet_height(steps)))[0], 3, Gap.CLOSE), _most_lines(scored)
    for event, lines in scored:
        seat, colour = event.seat, theme.SEAT_COLOURS[event.seat]
        gained = event.points + event.at_once
        canvas.plate(cells[seat], theme.PANEL._replace(opacity=0.5, edge=colour if gained else theme.GROOVE))
        title, body = split_top(inset(cells[seat], Gap.WIDE, Gap.SNUG), TITLE_HEIGHT)
        emblem, title = split_left(title, Icon.MEDIUM, Gap.CLOSE)
        total, title = split_right(title, 48)
        draw_emblem(canvas, seat, centred_box(emblem.center, Icon.MEDIUM))
        canvas.text(names[seat], title, theme.SUBHEADING, colour)
        canvas.text(f"+{gained}", total, theme.HEADING, theme.BRASS if gained else theme.MUTED, "right")
        for (words, points), row in zip(lines, rows(body, most), strict=False):
            figure, row = split_right(row, 36)
            canvas.text(words, row, theme.SMALL, theme.IVORY if points else theme.MUTED)
            if points:
                canvas.text(f"{points:+}".replace("-", "−"), figure, theme.SMALL, align="right")
