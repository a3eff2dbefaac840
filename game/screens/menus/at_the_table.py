"""Changing the table during a match."""

from functools import partial

from engine.model.cards import Seat
from game.app.dialog import Dialog
from game.app.scene import Host
from game.match.session import Session
from game.progress.evening import hand_over
from game.screens.menus.rival_picker import RivalPickerScene
from game.screens.menus.table_form import TableForm
from game.screens.menus.table_parts import (
    SEATING_HEIGHT,
    SEATS_HEIGHT,
    draw_help_options,
    draw_seat_cards,
    draw_seat_switches,
    draw_seating,
)
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t


class AtTheTableScene(Dialog):
    """Changes take effect when it is left, in whatever way, so that trying a button and going back logs nothing."""

    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host)
        self._session = session
        self.form = TableForm(session.table, host)
        self._offered = self.form.table.names

    def update(self, seconds: float) -> bool:
        return self.form.recall_faces()

    def closed(self) -> None:
        self.form.recall_faces()
        # A name from a file may hold more than its field does, and stays whole unless it was edited.
        table, old = self.form.table, self._session.table
        each = zip(table.names, self._offered, old.names, strict=True)
        names = tuple(kept if typed == offered else typed for typed, offered, kept in each)
        if (table := table._replace(names=names)) != old:
            self._session.change_table(table)
            self.form.remember_faces()
            for before, after in zip(old.names, names, strict=True):
                hand_over(self.progress, before, after)
            self.nav.interrupt()

    def _pick_rival(self, seat: Seat) -> None:
        self.nav.push(RivalPickerScene(self.host, self.form.bots[seat], partial(self.form.seat, seat)))

    def _resume(self) -> None:
        self.nav.pop()
        self.nav.pop()  # the menu

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, t("app.menu.table"), 1080, 672)
        seats, body = split_top(body, SEATS_HEIGHT, Gap.SNUG)
        switches, body = split_top(body, Button.SMALL, Gap.SECTION)
        draw_seat_cards(canvas, seats, self.form, self._pick_rival, then="resume")
        draw_seat_switches(canvas, switches, self.form, self._pick_rival)
        if len(self.form.people) > 1:
            seating, body = split_top(body, SEATING_HEIGHT, Gap.ROOMY)
            draw_seating(canvas, seating, self.form)
        draw_help_options(canvas, split_top(body, Button.NORMAL)[0], self.form)
        resume, note = split_right(split_top(body, body.h - Button.MAIN)[1], 260, Gap.GUTTER)
        button(canvas, "resume", resume, t("app.menu.resume"), self._resume, look="primary", icon="play")
        canvas.text(t("evening.table.logged"), note, theme.SMALL, theme.MUTED)
