"""What setup and the menu's form both draw of a `TableForm`: the seats, the seating, odds and hints."""

from collections.abc import Callable
from functools import partial

from engine.model.cards import SEATS, Seat
from game.board.players import draw_player
from game.screens.menus.rival_picker import draw_rank
from game.screens.menus.table_form import TableForm
from game.storage.match_format import HELP
from game.storage.settings import Bot, WayToSit
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, columns, inset, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button, checkbox
from game.words.i18n import t
from game.words.names import seat_name, shown_names

SEATS_HEIGHT = 290
SEATING_HEIGHT = 62
SEATING_ICONS: dict[WayToSit, str] = {"pass": "laptop", "one_screen": "screen"}
PERSONS_FACE, RIVALS_FACE = 176, 140

PickRival = Callable[[Seat], object]  # opens the picker


def seat_cells(box: Box) -> dict[Seat, Box]:
    return dict(zip(SEATS, columns(box, len(SEATS), Gap.WIDE), strict=True))


def draw_seat_cards(canvas: Canvas, box: Box, form: TableForm, pick_rival: PickRival, then: str) -> None:
    """Enter in the last name moves to the control `then`."""
    for seat, cell in seat_cells(box).items():
        if bot := form.bots[seat]:
            button(canvas, f"seat.{seat}.rival", cell, "", partial(pick_rival, seat), look="quiet")
            _draw_rival(canvas, cell, form, seat, bot)
        else:
            canvas.plate(cell, theme.PANEL._replace(edge=theme.SEAT_COLOURS[seat]))
            _draw_person(canvas, cell, form, seat, then)


def _draw_person(canvas: Canvas, box: Box, form: TableForm, seat: Seat, then: str) -> None:
    picture, field = split_top(inset(box, Gap.SECTION), box.h - 2 * Gap.SECTION - 50 - Gap.ROOMY, Gap.ROOMY)
    draw_player(canvas, seat, form.faces[seat], centred_box(picture.center, min(PERSONS_FACE, picture.h)))
    move_on = partial(canvas.controls.focus, next((f"name.{other}" for other in form.people if other > seat), then))
    form.fields[seat].draw(canvas, f"name.{seat}", field, seat_name(seat), move_on)
    for way, icon, step in (("previous", "arrow-left", -1), ("next", "arrow-right", 1)):
        place = centred_box((picture.centerx + step * (picture.w - Button.SMALL) / 2, picture.centery), Button.SMALL)
        turn, tip = partial(form.cycle_face, seat, step), t(f"app.setup.{way}_face")
        button(canvas, f"face.{seat}.{way}", place, "", turn, icon=icon, look="quiet", tip=tip, repeats=True)


def _draw_rival(canvas: Canvas, box: Box, form: TableForm, seat: Seat, bot: Bot) -> None:
    face = RIVALS_FACE - (SEATS_HEIGHT - box.h)
    picture, words = split_top(inset(box, Gap.SECTION, Gap.WIDE), face, Gap.TIGHT)
    name, words = split_top(words, Line.LARGE)
    rank, style = split_top(words, Line.SMALL, Gap.TIGHT)
    draw_player(canvas, seat, bot, centred_box(picture.center, face))
    shown = shown_names(form.names, form.bots)[seat]
    canvas.text(shown, name, theme.HEADING, theme.SEAT_COLOURS[seat], "centre")
    draw_rank(canvas, rank, bot)
    canvas.text(t(f"bots.style.{bot}"), style, theme.SMALL, theme.IVORY, "centre")


def draw_seat_switches(canvas: Canvas, box: Box, form: TableForm, pick_rival: PickRival) -> None:
    """Each gives a person's seat to a rival, or the other way round."""
    for seat, cell in seat_cells(box).items():
        kind = "person" if form.bots[seat] else "rival"
        action = partial(form.seat, seat, None) if form.bots[seat] else partial(pick_rival, seat)
        label = t(f"app.setup.to_{kind}")
        button(canvas, f"seat.{seat}.{kind}", cell, label, action, icon="shuffle", look="quiet", style=theme.SMALL)


def draw_seating(canvas: Canvas, box: Box, form: TableForm) -> None:
    for (way, icon), cell in zip(SEATING_ICONS.items(), columns(box, len(SEATING_ICONS), Gap.WIDE), strict=True):
        chosen, choose = way == form.seating, partial(setattr, form, "seating", way)
        words = t(f"app.setup.{way}"), t(f"app.setup.{way}_note")
        draw_option(canvas, f"seating.{way}", cell, icon, words, choose, chosen=chosen)


def draw_option(
    canvas: Canvas, id: str, box: Box, icon: str, words: tuple[str, str], choose: Action, *, chosen: bool
) -> None:
    """One of a few, with a label and a note."""
    button(canvas, id, box, words[0], choose, icon=icon, note=words[1], look="quiet", chosen=chosen)
    if chosen:
        canvas.icon("check", centred_box((box.right - Gap.GUTTER, box.y + Gap.SECTION), Icon.MEDIUM))


def draw_help_options(canvas: Canvas, box: Box, form: TableForm) -> None:
    for id, cell in zip(HELP, columns(box, len(HELP), Gap.WIDE), strict=True):
        checkbox(canvas, id, cell, t(f"app.setup.{id}"), getattr(form, id), partial(setattr, form, id))
