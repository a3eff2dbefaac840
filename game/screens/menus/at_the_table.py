"""Changing the table during a match."""

from game.play.session import Session
from game.screens.menus.table_form import TableForm
from game.shell.frames import Dialog
from game.shell.scene import Host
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
        self.form = TableForm(session.table, host.feedback)
        self._offered = self.form.table.names

    def closed(self) -> None:
        # A name from a file may hold more than its field does, and stays whole unless it was edited.
        table, old = self.form.table, self._session.table
        each = zip(table.names, self._offered, old.names, strict=True)
        names = tuple(kept if typed == offered else typed for typed, offered, kept in each)
        if (table := table._replace(names=names)) != old:
            self._session.change_table(table)

    def _resume(self) -> None:
        self.nav.pop()
        self.nav.pop()  # the menu

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, t("app.menu.table"), 1080, 572)
        body = self.form.draw_seats(canvas, body, then="resume")
        body = self.form.draw_seating(canvas, body)
        body = self.form.draw_helps(canvas, body)
        resume, note = split_right(split_top(body, body.h - Button.MAIN)[1], 260, Gap.GUTTER)
        button(canvas, "resume", resume, t("app.menu.resume"), self._resume, look="primary", icon="play")
        canvas.text(t("evening.table.logged"), note, theme.SMALL, theme.MUTED)
