"""What lies round the track of a covered table: the call for one seat to look, or for everyone to look again."""

from game.board.layout import Regions
from game.board.parts import draw_caption
from game.board.players import draw_player
from game.board.seats import Seated
from game.match.flow import Hidden
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, split_left, split_right, split_top
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t

BUTTON_WIDTH = 260
BUTTON_REACH = 240  # from the middle of the window; farther out, dialogs have their buttons


def draw_hide_screen(
    canvas: Canvas,
    regions: Regions,
    state: Hidden,
    story: str,
    seated: Seated,
    uncover: Action | None,
    warning: str,
    *,
    key: bool,
) -> None:
    """Without `uncover` it is too soon, and the button is disabled. A `warning` takes the place of the usual note.

    `key` says that V would work.
    """
    name, hand = seated.names[state.seat], regions.hand
    draw_caption(canvas, regions.line, story)
    draw_player(
        canvas, state.seat, seated.portraits[state.seat], centred_box((hand.centerx, hand.bottom - hand.w / 2), hand.w)
    )
    # No other button of the game lies here, and it takes no focus, so neither clicking on nor Enter can press it.
    reach = regions.whole.centerx + BUTTON_REACH - regions.prompt.x
    place, title = split_right(split_left(regions.prompt, reach)[0], BUTTON_WIDTH, Gap.CLOSE)
    note = warning or t("table.hidden.look_away" if state.others_watching else "table.hidden.own_cards")
    _draw_words(canvas, regions, title, t(f"table.hidden.{state.why}", name=name), note, warns=bool(warning))
    label = t("table.hidden.uncover", name=name)
    id, why_not = ("uncover", "") if uncover else ("too_soon", t("table.hidden.too_soon"))
    button(
        canvas,
        id,
        place,
        t("app.with_key", tip=label, key="V") if key else label,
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
    why = "closed" if closed else "move"
    draw_caption(canvas, regions.line, story)
    canvas.icon("eye", centred_box((regions.hand.centerx, regions.foot.centery), 90))
    place, label = split_right(regions.foot, BUTTON_WIDTH)[0], t(f"table.call.{why}.show")
    _draw_words(canvas, regions, regions.prompt, t(f"table.call.{why}.title"), t(f"table.call.{why}.note"), warns=False)
    place = split_top(place, place.h - regions.move_input.h)[1]
    button(canvas, "reveal", place, label, show_all, look="primary", icon="arrow-right", style=theme.LEAD)


def _draw_words(canvas: Canvas, regions: Regions, box: Box, title: str, note: str, *, warns: bool) -> None:
    canvas.text(title, box.inflate(0, Gap.CLOSE).move(0, Gap.TIGHT), theme.TITLE)
    below = split_left(regions.move_input, regions.foot.w - BUTTON_WIDTH - Gap.GUTTER)[0]
    canvas.text(note, split_top(below, Gap.CLOSE)[1], theme.READING, theme.WARNING if warns else theme.BRASS)
