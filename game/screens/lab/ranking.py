"""The page that the lab leads with: the 18 effects, ranked by what each earns."""

from collections.abc import Callable

from engine.simulation.earnings import Effect
from engine.simulation.results import Results
from engine.simulation.verdict import is_untried
from game.board.card_images import EFFECT_COLOURS
from game.screens.lab.pages import SIDE_COLOURS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, rows, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.words import lab_text
from game.words.i18n import t

# Draws what can be pressed: beneath a whole line, and in the room at its end.
LineButtons = Callable[[Canvas, Effect, Box, Box], None]

_SWITCH_WIDTH = 96


def draw_ranking(canvas: Canvas, box: Box, results: Results, buttons: LineButtons | None = None) -> None:
    if not results.ranking:
        canvas.text(t("lab.ranking.older_run"), inset(box, 120, 0), theme.BODY, theme.MUTED, "centre")
        return
    switches, box = split_right(box, _SWITCH_WIDTH * bool(buttons), Gap.TIGHT)
    head, box = split_top(box, Line.SMALL, Gap.HAIR)
    titles = ("ranking.effect" if buttons else "page.effects", "ranking.share", "ranking.words")
    for key, cell in zip(titles, _cells(head), strict=True):
        canvas.text(t(f"lab.{key}"), cell, theme.TINY, theme.BRASS, "right" if key == titles[-1] else "left")
    most = max(_reach(results, effect)[-1] for effect in results.ranking) or 1
    for effect, row in zip(results.ranking, rows(box, len(results.ranking), Gap.HAIR), strict=True):
        if buttons:
            buttons(canvas, effect, row, Box(switches.x, row.y, switches.w, row.h))
        name, figures, words = _cells(row)
        _draw_name(canvas, name, effect, results)
        canvas.text(str(lab_text.cost(effect, results.plan)), words, theme.SMALL, align="right")
        if results.compared:
            cell, figures = split_right(figures, 92)
            canvas.text(
                f"B {lab_text.of_side(effect.figure, results, 1, brief=True)}",
                cell,
                theme.TINY,
                SIDE_COLOURS[1] if effect.figure in results.clear_differences else theme.MUTED,
                "right",
            )
        cell, track = split_right(figures, 66, Gap.TIGHT)
        canvas.text(lab_text.of_side(effect.figure, results, 0, brief=True), cell, theme.SMALL, align="right")
        _draw_bar(canvas, track, effect, results, most)


def _reach(results: Results, effect: Effect) -> tuple[float, float]:
    """Its share of the cases, and the most that the share may be."""
    found = next(filter(None, results.estimates(effect.figure)), None)
    return (found.value, found.interval[1] if found.interval else found.value) if found else (0, 0)


def _draw_bar(canvas: Canvas, track: Box, effect: Effect, results: Results, most: float) -> None:
    if is_untried(results, effect, 0):
        canvas.text(t("lab.ranking.unplayed"), track, theme.TINY, theme.WARNING)
        return
    colour, (share, reach) = EFFECT_COLOURS[effect.kind], _reach(results, effect)
    for length, shade in ((reach, theme.mix(colour, theme.INK, 0.72)), (share, colour)):
        if length > 0:
            canvas.fill(Box(track.x, track.centery - 6, max(1, track.w * length / most), 12), shade, 2)


def _cells(row: Box) -> tuple[Box, Box, Box]:
    words, row = split_right(inset(row, Gap.CLOSE, 0), 56, Gap.CLOSE)
    figures, name = split_right(row, row.w * 0.36, Gap.CLOSE)
    return name, figures, words


def _draw_name(canvas: Canvas, box: Box, effect: Effect, results: Results) -> None:
    text = lab_text.effect_text(effect, results.plan)
    icon, box = split_left(box, Icon.SMALL, Gap.SNUG)
    name, short = split_left(box, box.w * 0.48, Gap.SNUG)
    canvas.icon(text.icon, centred_box(icon.center, Icon.SMALL), EFFECT_COLOURS[effect.kind])
    canvas.text(lab_text.effect_name(effect), name, theme.SMALL, EFFECT_COLOURS[effect.kind])
    canvas.text(text.short, short, theme.TINY, theme.MUTED)
