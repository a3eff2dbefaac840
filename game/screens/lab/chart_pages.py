"""Which charts each page of the lab shows, and the key beneath them."""

from engine.simulation.measures import card_of
from engine.simulation.results import Results
from game.match.named_rules import titled
from game.screens.lab import charts
from game.screens.lab.verdict_page import draw_verdict
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_top
from game.ui.theme import Gap, Icon
from game.words import lab_text
from game.words.i18n import t

CHARTS = {
    "pace": ("length", "actions", "endings"),
    "seats": ("opener", "seat_points", "seat_wins"),
    "skill": ("wins", "skill", "investigating"),
    "murderers": ("murderer", "changes"),
    "hidden": ("fires", "matters"),
    "aids": ("aid_used", "aid_worth"),
}
PAGES = ("verdict", *CHARTS)


def draw_page(canvas: Canvas, box: Box, results: Results, page: str) -> None:
    box, key = split_top(box, box.h - 28, Gap.TIGHT)
    canvas.text(t("lab.key.caveat", bots=lab_text.bots(results.plan.bots)), key, theme.TINY, theme.MUTED, "right")
    if page == "verdict":
        draw_verdict(canvas, box, results)
        return
    groups = [group for group in CHARTS[page] if group in results.groups]
    if not groups:
        canvas.text(t("lab.no_side_matches"), inset(box, 120, 0), theme.BODY, theme.MUTED, "centre")
        return
    if card_of(results.groups[groups[0]][0]):
        charts.draw_card_charts(canvas, box, results, *groups, same_scale=page == "hidden")
    else:
        # Each chart gets a row to spare, which leaves one of a single row room for its heading.
        heights = {group: len(results.groups[group]) + 1 for group in groups}
        row_height = (box.h - Gap.CLOSE * (len(groups) - 1)) / sum(heights.values())
        for group, height in heights.items():
            chart, box = split_top(box, row_height * height, Gap.CLOSE)
            charts.draw_chart(canvas, chart, results, group)
    _draw_key(canvas, key, results, even=page in ("seats", "skill", "murderers"))


def draw_rule_sets(canvas: Canvas, box: Box, results: Results, saved: tuple[object, ...]) -> None:
    """The rules that were played, since the form may have been changed since."""
    rule_sets = results.plan.rule_sets
    for side, cell in enumerate(columns(box, len(rule_sets), Gap.ROOMY)):
        swatch, words = split_left(cell, Icon.BADGE, Gap.CLOSE)
        charts.draw_bar(canvas, centred_box(swatch.center, 26, 14), side)
        letter, words = split_left(words, 16, Gap.TIGHT)
        canvas.text(lab_text.SIDES[side], letter, theme.SUBHEADING, charts.SIDE_COLOURS[side])
        canvas.text(titled(rule_sets[side], saved), words, theme.TINY)


def _draw_key(canvas: Canvas, box: Box, results: Results, *, even: bool) -> None:
    for entry, shown in (("interval", True), ("even", even), ("differs", results.compared)):
        if not shown:
            continue
        sign, box = split_left(box, Icon.LARGE, Gap.SNUG)
        if entry == "interval":
            charts.draw_whisker(canvas, sign.x + 2, sign.right - 2, sign.centery)
        elif entry == "even":
            charts.draw_dashes(canvas, sign.right - 4, centred_box(sign.center, Icon.SMALL))
        else:
            charts.draw_change(canvas, (sign.x + 6, sign.centery), up=True)
            charts.draw_change(canvas, (sign.right - 6, sign.centery), up=False)
        box = split_left(box, canvas.text(t(f"lab.key.{entry}"), box, theme.TINY, theme.MUTED).w, Gap.SECTION)[1]
