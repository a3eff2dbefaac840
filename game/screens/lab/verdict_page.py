"""The verdict: what a change of the rules did, and then a row for each question and a column for each rule set."""

from engine.simulation.results import Results
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, inset, split_left, split_top
from game.ui.theme import Gap, Line
from game.words import verdict_text
from game.words.i18n import t

_TOPIC_WIDTH = 104


def draw_verdict(canvas: Canvas, box: Box, results: Results, *, running: bool) -> None:
    if results.compared:
        answer, reasons = verdict_text.comparison(results)
        box = _draw_comparison(canvas, box, t("lab.verdict.so_far", answer=answer) if running else answer, reasons)
    canvas.plate(box, theme.WELL)
    topics, box = split_left(inset(box, Gap.WIDE, Gap.TIGHT), _TOPIC_WIDTH, Gap.CLOSE)
    answers = [verdict_text.answers(results, side) for side in range(len(results.plan.rule_sets))]
    style = theme.SMALL if results.compared else theme.LARGE
    if results.compared:
        head, box = split_top(box, Line.LARGE)
        for side, cell in enumerate(columns(head, len(answers), Gap.GUTTER)):
            canvas.text(t(f"lab.side.{side}"), cell, theme.SUBHEADING, theme.BRASS)
    asked = [topic for topic in answers[0] if any(side[topic] for side in answers)]
    width = columns(box, len(answers), Gap.GUTTER)[0].w
    needs = {topic: max(canvas.measure(side[topic], style, width)[1] for side in answers) for topic in asked}
    # Each row gets room in proportion to its words, which shrink together if they must.
    share = box.h / sum(need + Gap.ROOMY for need in needs.values())
    for topic, need in needs.items():
        if results.compared or topic != asked[0]:
            canvas.fill(Box(topics.x, box.y, box.right - topics.x, 1), theme.GROOVE)
        row, box = split_top(box, (need + Gap.ROOMY) * share)
        canvas.text(t(f"lab.topic.{topic}"), Box(topics.x, row.y, topics.w, row.h), theme.SUBHEADING, theme.BRASS)
        for told, cell in zip(answers, columns(inset(row, 0, Gap.HAIR), len(answers), Gap.GUTTER), strict=True):
            canvas.text(told[topic], cell, style)


def _draw_comparison(canvas: Canvas, box: Box, answer: str, reasons: str) -> Box:
    """Returns the room that is left."""
    height = canvas.measure(reasons, theme.BODY, box.w - 2 * Gap.WIDE)[1]
    panel, box = split_top(box, Line.HEADING + height + 3 * Gap.CLOSE, Gap.SNUG)
    canvas.plate(panel, theme.HIGHLIGHT)
    title, words = split_top(inset(panel, Gap.WIDE, Gap.CLOSE), Line.HEADING)
    canvas.text(answer, title, theme.HEADING)
    canvas.text(reasons, words)
    return box
