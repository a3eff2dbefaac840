"""Choosing who plays, how they sit and what help they get: before a match, and during one."""

from functools import partial
from typing import get_args

from engine.cards import SEATS
from game.board.pieces import draw_emblem
from game.play.table import Table
from game.saves.settings import Bot, WayToSit
from game.shell.feedback import Feedback
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset, rows, split_left, split_top
from game.ui.text_field import TextField
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button, checkbox
from game.words.i18n import t
from game.words.names import MAX_NAME_WIDTH, name_fits, seat_name

SEATS_HEIGHT = 168
SEATING_HEIGHT = 66
SEATING_ICONS: dict[WayToSit, str] = {"pass": "laptop", "one_screen": "screen"}


def name_limit() -> str:
    return t("app.setup.too_long", letters=MAX_NAME_WIDTH, characters=MAX_NAME_WIDTH // 2)


def section(canvas: Canvas, box: Box, title: str, height: float) -> tuple[Box, Box]:
    """Draws a title at the top of `box`. Returns that much room beneath it, and the rest."""
    top, box = split_top(box, Line.HEADING, Gap.TIGHT)
    canvas.text(title, top, theme.SUBHEADING, theme.BRASS)
    return split_top(box, height, Gap.ROOMY)


class TableForm:
    def __init__(self, table: Table, feedback: Feedback) -> None:
        self.fields = [TextField(name, name_fits, name_limit, feedback.refuse) for name in table.names]
        self.bots = list(table.bots)
        self.odds, self.hints, self.seating = table.odds, table.hints, table.seating

    @property
    def table(self) -> Table:
        red, yellow, blue = self.bots
        names = tuple(field.value.strip() for field in self.fields)
        return Table(names, (red, yellow, blue), self.odds, self.hints, self.seating)

    def draw_seats(self, canvas: Canvas, box: Box, then: str) -> Box:
        """Enter in the last name moves to the control `then`. Like its fellows, it returns the room that is left."""
        box, rest = section(canvas, box, t("app.setup.who"), SEATS_HEIGHT)
        for seat, cell in zip(SEATS, columns(box, len(SEATS), Gap.WIDE), strict=True):
            canvas.plate(cell, theme.PANEL._replace(edge=theme.SEAT_COLOURS[seat]))
            top, kinds = split_top(inset(cell, Gap.ROOMY), 50, Gap.NORMAL)
            emblem, field = split_left(top, Icon.HUGE, Gap.NORMAL)
            draw_emblem(canvas, seat, around(emblem.center, Icon.HUGE))
            if bot := self.bots[seat]:
                canvas.text(t(f"bots.note.{bot}"), field, theme.SMALL)
            else:
                later = [f"name.{other}" for other in SEATS if other > seat and not self.bots[other]]
                move_on = partial(canvas.controls.focus, later[0] if later else then)
                self.fields[seat].draw(canvas, f"name.{seat}", field, seat_name(seat), move_on)
            places = [place for row in rows(kinds, 2, Gap.SNUG) for place in columns(row, 2, Gap.SNUG)]
            for kind, place in zip((None, *get_args(Bot)), places, strict=True):
                id, choose = kind or "person", partial(self.bots.__setitem__, seat, kind)
                icon = "check" if kind == bot else "robot" if kind else "person"
                label = t(f"bots.name.{id}")
                button(canvas, f"seat.{seat}.{id}", place, label, choose, icon=icon, look="quiet", chosen=kind == bot)
        return rest

    def draw_seating(self, canvas: Canvas, box: Box) -> Box:
        box, rest = section(canvas, box, t("app.setup.how"), SEATING_HEIGHT)
        why_not = t("app.setup.alone") if self.bots.count(None) < 2 else ""
        for (way, icon), cell in zip(SEATING_ICONS.items(), columns(box, len(SEATING_ICONS), Gap.WIDE), strict=True):
            chosen = way == self.seating and not why_not
            button(
                canvas,
                f"seating.{way}",
                cell,
                t(f"app.setup.{way}"),
                partial(setattr, self, "seating", way),
                icon=icon,
                note=t(f"app.setup.{way}_note"),
                look="quiet",
                chosen=chosen,
                why_not=why_not,
            )
            if chosen:
                canvas.icon("check", around((cell.right - Gap.GUTTER, cell.y + Gap.GUTTER), Icon.MEDIUM))
        return rest

    def draw_helps(self, canvas: Canvas, box: Box) -> Box:
        box, rest = split_top(box, Button.NORMAL, Gap.ROOMY)
        for id, cell in zip(("odds", "hints"), columns(box, 2, Gap.WIDE), strict=True):
            checkbox(canvas, id, cell, t(f"app.setup.{id}"), getattr(self, id), partial(setattr, self, id))
        return rest
