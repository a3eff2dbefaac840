"""The lines that say why a case ended as it did."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, rows, split_left, split_top
from game.ui.theme import Gap, Icon, Line
from game.words.i18n import t
from game.words.why_text import WhyLine

_PLATE = theme.PANEL._replace(edge=theme.BRASS)
_LEAST_LINE = 20
_STYLES = (theme.LARGE, theme.READING, theme.BODY, theme.COMPACT, theme.SMALL)


def draw_why(canvas: Canvas, box: Box, lines: Sequence[WhyLine]) -> None:
    """At the top of `box`, and no taller than its lines need. A remark after the verdict goes if they would touch."""
    if box.h - 2 * Gap.SNUG < len(lines) * _LEAST_LINE and lines[-1].icon != "skull":
        lines = lines[:-1]
    box = split_top(box, min(box.h, len(lines) * (Line.BODY + Gap.HAIR) + 2 * Gap.CLOSE))[0]
    canvas.plate(box, _PLATE)
    title, body = split_left(inset(box, Gap.ROOMY, Gap.SNUG), 58, 2 * Gap.ROOMY)
    canvas.text(t("resolution.why.title"), title, theme.PROMPT, theme.BRASS, "centre")
    rule = title.right + Gap.ROOMY
    canvas.line((rule, body.top + Gap.TIGHT), (rule, body.bottom - Gap.TIGHT), theme.DIM_BRASS)
    # One size for all, since a line that shrank alone would look the least important.
    room = body.w - Icon.SMALL - Gap.NORMAL
    fitting = (style for style in _STYLES if all(canvas.measure(line.words, style)[0] <= room for line in lines))
    style = next(fitting, _STYLES[-1])
    for line, row in zip(lines, rows(body, len(lines)), strict=True):
        icon, words = split_left(row, Icon.SMALL, Gap.NORMAL)
        tint = theme.HIDDEN if line.icon.startswith("hidden") else theme.BRASS
        canvas.icon(line.icon, centred_box(icon.center, Icon.SMALL), tint)
        canvas.text(line.words, words, style, theme.MUTED if line.icon == "eye" else theme.IVORY)
