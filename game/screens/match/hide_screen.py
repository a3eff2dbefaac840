"""What lies under the row of a covered table: the call for one seat to look, or for everyone to look again."""

from collections.abc import Sequence

import pygame

from game.board.layout import Regions
from game.board.parts import draw_caption
from game.board.players import draw_player
from game.match.flow import Hidden
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import t

FACE = 76
BUTTON_WIDTH = 320


def draw_hide_screen(
    canvas: Canvas,
    regions: Regions,
    state: Hidden,
    story: str,
    names: Sequence[str],
    portraits: Sequence[str],
    uncover: Action | None,
) -> None:
    """Without `uncover` it is too soon for that, and there is no button yet."""
    name, (above, title, place, below) = names[state.seat], _rows(regions)
    draw_caption(canvas, above, story)
    words = t(f"table.hidden.{state.why}", name=name)
    taken = canvas.text(words, title.inflate(-2 * (FACE + Gap.WIDER), 0), theme.TITLE, align="centre")
    face = centred_box((taken.left - FACE / 2 - Gap.WIDER, title.centery - Gap.TIGHT), FACE)
    draw_player(canvas, state.seat, portraits[state.seat], face)
    note = t("table.hidden.look_away" if state.why in ("peek", "secret") else "table.hidden.own_cards")
    canvas.text(note, split_top(below, Line.LARGE)[0].move(0, Gap.CLOSE), theme.READING, theme.BRASS, "centre")
    if uncover:
        # No other button of the game lies here, and only V reaches it, so no habit of clicking on or of Enter can.
        place, label = centred_box(place.center, BUTTON_WIDTH, place.h), t("table.hidden.uncover", name=name)
        button(
            canvas,
            "uncover",
            place,
            t("app.with_key", tip=label, key="V"),
            uncover,
            look="primary",
            icon="eye",
            default=False,
            style=theme.LEAD,
        )
        control = canvas.controls.items["uncover"]
        control.keys, control.focusable = (pygame.K_v,), False


def draw_call(canvas: Canvas, regions: Regions, story: str, *, closed: bool, show_all: Action) -> None:
    """`closed` says that the resolution comes next."""
    above, title, note, below = _rows(regions)
    why = "closed" if closed else "move"
    draw_caption(canvas, above, story)
    canvas.text(t(f"table.call.{why}.title"), title, theme.TITLE, align="centre")
    canvas.text(t(f"table.call.{why}.note"), split_top(note, Line.LARGE)[0], theme.READING, theme.BRASS, "centre")
    place, label = centred_box(below.center, BUTTON_WIDTH, Button.LARGE), t(f"table.call.{why}.show")
    button(canvas, "reveal", place, label, show_all, look="primary", icon="arrow-right", style=theme.LEAD)


def _rows(regions: Regions) -> tuple[Box, Box, Box, Box]:
    """The third lies just above the row of the dice and the main button, and the fourth is that row."""
    column = centred_box(regions.lower.center, regions.band.w, regions.lower.h)
    upper, below = split_top(column, regions.main_button.top - column.top - Gap.HAIR, Gap.HAIR)
    upper, place = split_top(upper, upper.h - Button.LARGE)
    above, title = split_top(upper, upper.h - 62 - Gap.CLOSE)
    return split_top(above, Gap.NORMAL)[1], split_top(title, 62)[0], place, below
