"""The hide-screen. It is opaque from its first frame, and is given nothing secret to draw."""

from engine.cards import SEAT_NAMES
from game.board.pieces import draw_emblem
from game.shell import to
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import around
from game.ui.widgets import button
from game.words.i18n import t


class CoverScene(Scene):
    def __init__(self, host: Host, seat: int | None, names: to.Naming, *, passing: bool = False) -> None:
        """`seat` is who may look next; None means everyone. Unless `passing`, they covered the screen themselves."""
        super().__init__(host)
        self.seat = seat
        self._names, self._passing = names, passing
        self.feedback.notify("")  # any notice was meant for the last player
        self.feedback.play("cover")

    def back(self) -> None:
        self.nav.go(to.Pause())

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.area.center
        if self.seat is None:
            canvas.backdrop("cover-all")
            canvas.picture("pieces/starter", around((x, y - 150), 96))
            lead, name, note, label = (t(f"app.cover.all_{part}") for part in ("lead", "name", "note", "reveal"))
        else:
            canvas.backdrop(f"cover-{SEAT_NAMES[self.seat]}")
            draw_emblem(canvas, self.seat, around((x, y - 150), 96))
            name = self._names()[self.seat]
            lead, note, label = t("app.cover.lead"), t("app.cover.note"), t("app.cover.reveal", name=name)
            if not self._passing:
                lead, note = t("app.cover.own_lead"), t("app.cover.own_note")
        canvas.text(lead, around((x, y - 70), 620, 40), theme.HEADING, theme.BRASS, "centre")
        canvas.text(name, around((x, y - 2), 640, 92), theme.LOGO, theme.IVORY, "centre")
        canvas.picture("ornament", around((x, y + 58), 380, 24))
        canvas.text(note, around((x, y + 96), 620, 34), theme.BODY, theme.IVORY, "centre")
        place = around((x, y + 166), 440, 60)
        button(canvas, "reveal", place, label, self.nav.pop, look="primary", icon="eye", style=theme.LEAD)
