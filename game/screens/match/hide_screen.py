"""What lies under the row of a covered table: the call for one seat to look, or for everyone to look again."""

from game.board.layout import Regions
from game.board.parts import draw_caption
from game.board.players import draw_player
from game.board.seats import Seated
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
    canvas: Canvas, regions: Regions, state: Hidden, story: str, seated: Seated, uncover: Action | None, warning: str
) -> None:
    """Without `uncover` it is too soon, and the button is disabled. A `warning` takes the place of the usual note."""
    name, (above, title, place, below) = seated.names[state.seat], _rows(regions)
    draw_caption(canvas, above, story)
    words = t(f"table.hidden.{state.why}", name=name)
    taken = canvas.text(words, title.inflate(-2 * (FACE + Gap.WIDER), 0), theme.TITLE, align="centre")
    face = centred_box((taken.left - FACE / 2 - Gap.WIDER, title.centery - Gap.TIGHT), FACE)
    draw_player(canvas, state.seat, seated.portraits[state.seat], face)
    note = warning or t("table.hidden.look_away" if state.others_watching else "table.hidden.own_cards")
    colour = theme.WARNING if warning else theme.BRASS
    canvas.text(note, split_top(below, Line.LARGE)[0].move(0, Gap.CLOSE), theme.READING, colour, "centre")
    # No other button of the game lies here, and it takes no focus, so neither clicking on nor Enter can press it.
    id, why_not = ("uncover", "") if uncover else ("too_soon", t("table.hidden.too_soon"))
    button(
        canvas,
        id,
        centred_box(place.center, BUTTON_WIDTH, place.h),
        t("app.with_key", tip=t("table.hidden.uncover", name=name), key="V"),
        uncover or (lambda: None),
        look="primary",
        icon="eye",
        why_not=why_not,
        default=False,
        style=theme.LEAD,
    )
    control = canvas.controls.items[id]
    control.focusable, control.explained = False, True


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
