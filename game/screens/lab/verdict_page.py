"""The page that the lab leads with: a row for each question, and a column for each rule set."""

from engine.simulation.results import Results
from game.screens.lab.charts import SIDE_COLOURS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, inset, split_left, split_top
from game.ui.theme import Gap
from game.words import lab_text, verdict_text
from game.words.i18n import t

_TOPIC_WIDTH = 132
_LETTER_WIDTH = 14


def draw_verdict(canvas: Canvas, box: Box, results: Results) -> None:
    if results.compared:
        headline, box = split_top(box, 72, Gap.SNUG)
        canvas.plate(headline, theme.HIGHLIGHT)
        canvas.text(verdict_text.comparison(results), inset(headline, Gap.WIDE, Gap.TIGHT), theme.READING)
    canvas.plate(box, theme.WELL)
    box = inset(box, Gap.WIDE, Gap.HAIR)
    answers = [verdict_text.answers(results, side) for side in range(len(results.plan.rule_sets))]
    style = theme.COMPACT if results.compared else theme.LARGE
    width = _cells(box, results)[0].w
    needs = {topic: max(canvas.measure(side[topic], style, width)[1] for side in answers) for topic in answers[0]}
    # Each row gets room in proportion to its words, which shrink together if they must.
    share = box.h / sum(need + Gap.MARGIN for need in needs.values())
    for index, (topic, need) in enumerate(needs.items()):
        row, box = split_top(box, (need + Gap.MARGIN) * share)
        if index:
            canvas.fill(Box(row.topleft, (row.w, 1)), theme.GROOVE)
        canvas.text(t(f"lab.topic.{topic}"), split_left(row, _TOPIC_WIDTH)[0], theme.SUBHEADING, theme.BRASS)
        for side, cell in enumerate(_cells(inset(row, 0, Gap.TIGHT), results)):
            canvas.text(answers[side][topic], cell, style)
            if results.compared:
                letter = Box(cell.x - _LETTER_WIDTH - Gap.SNUG, cell.y, _LETTER_WIDTH, cell.h)
                canvas.text(lab_text.SIDES[side], letter, theme.LABEL, SIDE_COLOURS[side])


def _cells(row: Box, results: Results) -> list[Box]:
    cells = columns(split_left(row, _TOPIC_WIDTH, Gap.CLOSE)[1], len(results.plan.rule_sets), Gap.WIDE)
    return [split_left(cell, _LETTER_WIDTH, Gap.SNUG)[1] for cell in cells] if results.compared else cells
