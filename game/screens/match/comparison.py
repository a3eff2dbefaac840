"""How a try went, beside what really happened."""

from collections.abc import Sequence
from statistics import fmean

from engine.model.cards import Seat
from engine.model.events import CaseEnded
from engine.review import Weight
from engine.view import Step
from game.match.results.story import result_of
from game.match.retry import Retry
from game.match.turns import in_brief
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_right, split_top
from game.ui.theme import Colour, Gap, Line
from game.words import card_text
from game.words.advice_text import move_text
from game.words.i18n import sentences, t

POINTS_WIDTH = 96
_COLOURS: dict[Weight | None, Colour] = {"better": theme.AID, "worse": theme.WARNING}


def draw_comparison(canvas: Canvas, box: Box, retry: Retry, steps: Sequence[Step], names: Sequence[str]) -> None:
    """`steps` are those of the try's whole case."""
    sides, note = split_top(box, box.h - Line.BODY, Gap.HAIR)
    real, tried = columns(sides, 2, Gap.ROOMY)
    _draw_side(canvas, real, t("retry.really"), theme.BRASS, retry, retry.real_steps, names)
    _draw_side(canvas, tried, t("retry.this_try"), theme.AID, retry, steps, names)
    points, weight = retry.points(steps), retry.weight(steps)
    words = t("retry.so_far", count=len(points), points=f"{fmean(points):.1f}") if points[1:] else ""
    if weight:
        view, made = retry.decision.view, retry.decision.move
        doing, real_doing = (move_text(view, move, "doing") for move in (retry.first_move(steps), made))
        words = sentences(t(f"retry.weight.{weight}", doing=doing, real=real_doing), words)
    canvas.text(words or t("retry.first"), note, theme.BODY, _COLOURS.get(weight, theme.IVORY), "centre")


def _draw_side(
    canvas: Canvas, box: Box, title: str, colour: Colour, retry: Retry, steps: Sequence[Step], names: Sequence[str]
) -> None:
    verdict, gains, _ = result_of(step.event for step in steps)
    assert verdict
    canvas.plate(box, theme.PANEL._replace(edge=colour))
    points, box = split_right(inset(box, Gap.WIDE, Gap.CLOSE), POINTS_WIDTH, Gap.CLOSE)
    heading, move, ending, match = rows(box, 4)
    canvas.text(title, heading, theme.SUBHEADING, colour)
    canvas.text(in_brief(steps[retry.step + 1], names), move, theme.BODY)
    words = t("retry.suicide") if verdict.suicide else t("retry.murderer", card=card_text.mention(verdict.number))
    canvas.text(words, ending, theme.BODY)
    # Points alone would make a try that lost the match look like the better one.
    if (winner := _winner(steps)) is not None:
        canvas.text(t("retry.enough", name=names[winner]), match, theme.SUBHEADING)
    elif _winner(retry.real_steps) is not None:
        canvas.text(t("retry.goes_on"), match, theme.SUBHEADING)
    figure, caption = split_top(centred_box(points.center, points.w, 3 * Line.SMALL), 2 * Line.SMALL)
    lost = winner not in (None, retry.seat)
    canvas.text(f"+{gains[retry.seat].points}", figure, theme.TITLE, theme.MUTED if lost else colour, "centre")
    others = sum(gain.points for gain in gains) - gains[retry.seat].points
    canvas.text(t("retry.rivals", points=others), caption, theme.SMALL, theme.MUTED, "centre")


def _winner(case: Sequence[Step]) -> Seat | None:
    return next((event.winner for event, _ in case if isinstance(event, CaseEnded)), None)
