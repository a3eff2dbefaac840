"""How a try went, beside what really happened."""

from collections.abc import Sequence
from statistics import fmean

from engine.view import Step
from game.match.results.story import result_of
from game.match.retry import Retry
from game.match.turns import in_brief
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, inset, split_right, split_top
from game.ui.theme import Colour, Gap, Line
from game.words import card_text
from game.words.advice_text import move_text
from game.words.i18n import sentences, t

POINTS_WIDTH = 84


def draw_comparison(canvas: Canvas, box: Box, retry: Retry, steps: Sequence[Step], names: Sequence[str]) -> None:
    """`steps` are those of the try's whole case."""
    sides, note = split_top(box, box.h - Line.BODY, Gap.HAIR)
    real, tried = columns(sides, 2, Gap.ROOMY)
    _draw_side(canvas, real, t("retry.really"), theme.BRASS, retry, retry.real_steps, names)
    _draw_side(canvas, tried, t("retry.this_try"), theme.AID, retry, steps, names)
    points = retry.points(steps)
    words = t("retry.so_far", count=len(points), points=f"{fmean(points):.1f}") if points[1:] else t("retry.first")
    colour = theme.MUTED
    if judgement := retry.judgement(steps):
        stronger = move_text(retry.decision.view, judgement.advice.move, "doing")
        words = sentences(t("retry.weaker", doing=stronger) if judgement.marked else t("retry.sound"), words)
        colour = theme.WARNING if judgement.marked else theme.AID
    canvas.text(words, note, theme.BODY, colour, "centre")


def _draw_side(
    canvas: Canvas, box: Box, title: str, colour: Colour, retry: Retry, steps: Sequence[Step], names: Sequence[str]
) -> None:
    verdict, gains, _ = result_of(step.event for step in steps)
    assert verdict
    canvas.plate(box, theme.PANEL._replace(edge=colour))
    points, box = split_right(inset(box, Gap.WIDE, Gap.CLOSE), POINTS_WIDTH, Gap.CLOSE)
    heading, box = split_top(box, Line.BODY)
    move, ending = split_top(box, box.h - Line.BODY)
    canvas.text(title, heading, theme.SUBHEADING, colour)
    canvas.text(in_brief(steps[retry.step + 1], names), move, theme.BODY)
    words = t("retry.suicide") if verdict.suicide else t("retry.murderer", card=card_text.mention(verdict.number))
    canvas.text(words, ending, theme.BODY)
    figure, caption = split_top(points, points.h - Line.SMALL)
    canvas.text(f"+{gains[retry.seat].points}", figure, theme.TITLE, colour, "centre")
    canvas.text(t("retry.in_all"), caption, theme.TINY, theme.MUTED, "centre")
