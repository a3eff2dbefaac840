"""The pages of a run that are read and not pressed: the verdict, and how rules B differ."""

from engine.simulation.results import Results
from game.match.named_rules import titled
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, inset, split_left, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Gap, Line
from game.words import lab_text, verdict_text
from game.words.i18n import t

SIDE_COLOURS = (theme.BRASS, theme.SEAT_COLOURS[2])
_TOPIC_WIDTH = 104


def draw_rule_sets(canvas: Canvas, box: Box, results: Results, saved: tuple[object, ...]) -> None:
    """The rules that were played, since the form may have been changed since."""
    rule_sets = results.plan.rule_sets
    for side, cell in enumerate(columns(box, len(rule_sets), Gap.ROOMY)):
        letter, words = split_left(cell, 16, Gap.TIGHT)
        canvas.text(lab_text.SIDES[side], letter, theme.SUBHEADING, SIDE_COLOURS[side])
        canvas.text(titled(rule_sets[side], saved), words, theme.TINY)


def draw_verdict(canvas: Canvas, box: Box, results: Results) -> None:
    """A row for each question, and a column for each rule set."""
    if results.compared:
        headline, box = split_top(box, 108, Gap.SNUG)
        canvas.plate(headline, theme.HIGHLIGHT)
        canvas.text(verdict_text.comparison(results), inset(headline, Gap.WIDE, Gap.TIGHT), theme.BODY)
    canvas.plate(box, theme.WELL)
    topics, box = split_left(inset(box, Gap.WIDE, Gap.HAIR), _TOPIC_WIDTH, Gap.CLOSE)
    answers = [verdict_text.answers(results, side) for side in range(len(results.plan.rule_sets))]
    style = theme.COMPACT if results.compared else theme.LARGE
    if results.compared:
        letters, box = split_top(box, Line.LABEL)
        for side, cell in enumerate(columns(letters, len(answers), Gap.GUTTER)):
            canvas.text(t("lab.form.rules", letter=lab_text.SIDES[side]), cell, theme.LABEL, SIDE_COLOURS[side])
    asked = [topic for topic in answers[0] if any(side[topic] for side in answers)]
    width = columns(box, len(answers), Gap.GUTTER)[0].w
    needs = {topic: max(canvas.measure(side[topic], style, width)[1] for side in answers) for topic in asked}
    # Each row gets room in proportion to its words, which shrink together if they must.
    share = box.h / sum(need + Gap.MARGIN for need in needs.values())
    for index, (topic, need) in enumerate(needs.items()):
        row, box = split_top(box, (need + Gap.MARGIN) * share)
        if index:
            canvas.fill(Box(topics.x, row.y, row.right - topics.x, 1), theme.GROOVE)
        canvas.text(t(f"lab.topic.{topic}"), Box(topics.x, row.y, topics.w, row.h), theme.SUBHEADING, theme.BRASS)
        for told, cell in zip(answers, columns(inset(row, 0, Gap.TIGHT), len(answers), Gap.GUTTER), strict=True):
            canvas.text(told[topic], cell, style)


def draw_differences(canvas: Canvas, box: Box, results: Results, scroll: ScrollList) -> None:
    canvas.plate(box, theme.WELL)
    box, names = inset(box, Gap.WIDE, Gap.SNUG), list(results.clear_differences)
    if not names:
        canvas.text(verdict_text.comparison(results), box, theme.BODY, theme.MUTED, "centre")
        return
    head, box = split_top(box, Line.LARGE)
    _draw_line(canvas, head, [t("lab.differences"), *lab_text.SIDES, "B − A"], theme.BRASS)
    for index, row in scroll.entries(canvas, "differences", box, len(names), lambda *_: Line.HEADING):
        name = names[index]
        sides = (lab_text.number(name, found.value) for found in results.estimates(name) if found)
        change = lab_text.figure(name, results.difference(name), signed=True)
        canvas.fill(Box(row.topleft, (row.w, 1)), theme.GROOVE)
        _draw_line(canvas, row, [lab_text.full_label(name, results.plan), *sides, change], theme.IVORY)


def _draw_line(canvas: Canvas, box: Box, cells: list[str], colour: theme.Colour) -> None:
    for words, width in zip(cells, (430, 70, 70, 220), strict=True):
        cell, box = split_left(box, width, Gap.CLOSE)
        canvas.text(words, cell, theme.SMALL, colour)
