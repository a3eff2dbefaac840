"""What setup shows once an evening is under way: the wins, and the friends who sit out."""

from functools import partial

from game.board.players import draw_ringed
from game.progress.evening import key_of
from game.screens.menus.bench import PLACES, Bench
from game.screens.menus.table_form import TableForm
from game.screens.menus.table_parts import seat_cells
from game.storage.evening import Evening
from game.storage.profile import people_at
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button
from game.words.i18n import t
from game.words.names import legible

BENCH_HEIGHT = Line.LABEL + Button.LARGE
WINS = (66, 36)


def draw_wins(canvas: Canvas, seats: Box, form: TableForm, evening: Evening) -> None:
    """In the corner of each seat's card."""
    people = people_at({seat: form.names[seat] for seat in form.people})
    for seat, cell in seat_cells(seats).items():
        wins = evening.wins(people[seat].key) if seat in people else evening.wins(bot=form.bots[seat])
        corner = Box(cell.x + Gap.NORMAL, cell.y + Gap.NORMAL, *WINS)
        star, figure = split_left(inset(corner, Gap.TIGHT, 0), Icon.NORMAL, Gap.TIGHT)
        colour = theme.BRASS if wins else theme.DISABLED
        canvas.icon("star", centred_box(star.center, Icon.NORMAL), colour)
        canvas.text(str(wins), figure, theme.HEADING, colour)


def draw_swaps(canvas: Canvas, box: Box, bench: Bench) -> None:
    label = t("evening.bench.swap", name=legible(bench.waiting[bench.chosen]))
    for seat, cell in seat_cells(box).items():
        swap = partial(bench.swap, seat)
        button(canvas, f"swap.{seat}", cell, label, swap, icon="shuffle", look="quiet", style=theme.SMALL)


def draw_bench(canvas: Canvas, box: Box, bench: Bench, evening: Evening, then: str) -> None:
    """Enter in the empty field moves to the control `then`."""
    title, box = split_top(box, Line.LABEL)
    canvas.text(t("evening.bench.title" if bench.waiting else "evening.bench.empty"), title, theme.CAPTION, theme.BRASS)
    places = columns(box, max(3, min(PLACES, len(bench.waiting) + 1)), Gap.CLOSE)
    for index, place in enumerate(places[: len(bench.waiting)]):
        _draw_friend(canvas, place, bench, index, evening)
    if len(bench.waiting) < PLACES:
        add, field = split_right(places[len(bench.waiting)], Button.NORMAL, Gap.TIGHT)
        submit = bench.add if bench.typed else partial(canvas.controls.focus, then)
        bench.field.draw(canvas, "friend", field, t("evening.bench.name"), submit)
        button(canvas, "add", add, "", bench.add, icon="plus", tip=t("evening.bench.add"))


def _draw_friend(canvas: Canvas, box: Box, bench: Bench, index: int, evening: Evening) -> None:
    name, choose = legible(bench.waiting[index]), partial(setattr, bench, "chosen", index)
    button(canvas, f"waiting.{index}", box, "", choose, look="quiet")
    if index == bench.chosen and len(bench.waiting) > 1:
        canvas.outline(box, theme.BRASS)
    face, words = split_left(inset(box, Gap.SNUG, Gap.TIGHT), Icon.HUGE, Gap.SNUG)
    draw_ringed(canvas, bench.face_of(bench.waiting[index]), centred_box(face.center, Icon.HUGE), theme.DIM_BRASS)
    top, bottom = split_top(words, Line.SMALL)
    leave, bottom = split_right(bottom, Line.SMALL)
    canvas.text(name, top, theme.COMPACT)
    if evening.matches:
        wins = evening.wins(key_of(bench.waiting[index]))
        star, figure = split_left(bottom, Icon.TINY, Gap.TIGHT)
        colour = theme.BRASS if wins else theme.DISABLED
        canvas.icon("star", centred_box(star.center, Icon.TINY), colour)
        canvas.text(str(wins), figure, theme.CAPTION, colour)
    tip = t("evening.bench.leave", name=name)
    button(canvas, f"leave.{index}", leave, "", partial(bench.remove, index), icon="cross", look="quiet", tip=tip)
