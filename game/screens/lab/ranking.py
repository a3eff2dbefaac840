"""The page that the lab leads with: the 18 effects, ranked by what each earns."""

from collections.abc import Callable
from functools import partial

from engine.simulation.earnings import Effect
from engine.simulation.results import Results
from engine.simulation.statistics import Estimate
from engine.simulation.verdict import IDLE, is_untried
from game.board.card_images import EFFECT_COLOURS
from game.screens.lab.form import Form
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import button
from game.words import card_text, lab_text
from game.words.i18n import t

_SWITCH_WIDTH = 96
_SHARE_WIDTH = 60


def draw_ranking(canvas: Canvas, box: Box, results: Results, form: Form, watch: Callable[[Effect], None]) -> None:
    if not results.ranking:
        canvas.text(t("lab.ranking.older_run"), inset(box, 120, 0), theme.BODY, theme.MUTED, "centre")
        return
    switches, box = split_right(box, _SWITCH_WIDTH, Gap.TIGHT)
    head, box = split_top(box, 2 * Line.SMALL, Gap.HAIR)
    name, track, shares, words = _cells(head, results)
    title = partial(canvas.text, style=theme.TINY, colour=theme.BRASS)
    title(t("lab.ranking.effect"), name)
    title(
        t("lab.ranking.with_line", share=t("lab.ranking.share"), line=f"{IDLE:.0%}"),
        track if results.compared else track.union(shares[0]),
    )
    title(t("lab.ranking.words"), words, align="right")
    for side, cell in enumerate(shares * results.compared):
        title(t(f"lab.side.{side}"), cell, align="right")
    found = {effect: results.tally.estimate(effect.figure, 0) or Estimate(0, None) for effect in results.ranking}
    most = max(IDLE, *(max(interval or [share]) for share, interval in found.values()))
    for effect, row in zip(found, rows(box, len(found), Gap.HAIR), strict=True):
        figure = lab_text.of_side(effect.figure, results, 0)
        tip = t("lab.ranking.tip", text=lab_text.rule(effect, results.plan), figure=figure)
        button(canvas, effect.figure, row, "", partial(watch, effect), look="quiet", tip=tip)
        form.draw_switch(effect, canvas, Box(switches.x, row.y, switches.w, row.h), theme.TINY)
        name, track, shares, words = _cells(row, results)
        _draw_name(canvas, name, effect, results)
        if is_untried(results, effect, 0):
            canvas.text(t("lab.ranking.unplayed"), track, theme.TINY, theme.WARNING)
        else:
            _draw_bar(canvas, track, found[effect], most, EFFECT_COLOURS[effect.kind])
        for side, cell in enumerate(shares):
            words_of_share = lab_text.of_side(effect.figure, results, side, brief=True)
            canvas.text("—" if is_untried(results, effect, side) else words_of_share, cell, theme.SMALL, align="right")
        canvas.text(str(lab_text.cost(effect, results.plan)), words, theme.SMALL, align="right")


def _draw_bar(canvas: Canvas, track: Box, share: Estimate, most: float, colour: theme.Colour) -> None:
    def span(low: float, high: float, height: float) -> Box:
        return Box(track.x + track.w * low / most, track.centery - height / 2, track.w * (high - low) / most, height)

    if share.value:
        canvas.fill(span(0, share.value, 12), colour, 2)
    if share.interval:
        canvas.fill(span(*share.interval, 2), theme.IVORY)
    canvas.fill(span(IDLE, IDLE, track.h - 4), theme.IVORY)  # a box of no width is drawn one pixel wide


def _cells(row: Box, results: Results) -> tuple[Box, Box, list[Box], Box]:
    """For the name, the bar, the share under each rule set, and the words."""
    sides = len(results.plan.rule_sets)
    words, row = split_right(inset(row, Gap.CLOSE, 0), 70, Gap.SNUG)
    shares, row = split_right(row, _SHARE_WIDTH * sides)
    track, name = split_right(row, row.w * 0.27, Gap.CLOSE)
    return name, track, list(columns(shares, sides)), words


def _draw_name(canvas: Canvas, box: Box, effect: Effect, results: Results) -> None:
    text = card_text.effect(*effect, lab_text.rules_with(effect, results.plan))
    icon, box = split_left(box, Icon.SMALL, Gap.SNUG)
    name, short = split_left(box, box.w * 0.46, Gap.SNUG)
    canvas.icon(text.icon, centred_box(icon.center, Icon.SMALL), EFFECT_COLOURS[effect.kind])
    canvas.text(f"{effect.card}  {lab_text.effect_name(effect)}", name, theme.SMALL, EFFECT_COLOURS[effect.kind])
    canvas.text(text.short, short, theme.TINY, theme.MUTED)
