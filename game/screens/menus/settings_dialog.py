"""The settings dialog. Every change takes effect, and is saved, at once."""

from functools import partial

from game.app.dialog import Dialog
from game.storage.settings import SPEEDS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, rows, split_left, split_right
from game.ui.theme import Button, Gap
from game.ui.widgets import button, choice
from game.words import i18n
from game.words.i18n import t

SWITCHES = ("muted", "remarks", "reduced_motion", "large_text", "fullscreen")
VOLUME_STEP = 10


class SettingsScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        settings = self.prefs.settings
        names = ("language", "speed", "volume", *SWITCHES)
        body = self.frame(canvas, t("app.menu.settings"), 760, 130 + 54 * len(names))
        for name, row in zip(names, rows(body, len(names), Gap.ROOMY), strict=True):
            label, box = split_left(row, 230, Gap.NORMAL)
            canvas.text(t(f"app.settings.{name}"), label, theme.LARGE)
            change = partial(self._change, name)
            if name == "language":
                choice(canvas, name, box, i18n.LANGUAGES, i18n.language(), change)
            elif name == "speed":
                choice(
                    canvas, name, box, {speed: t(f"app.settings.{speed}") for speed in SPEEDS}, settings.speed, change
                )
            elif name == "volume":
                self._draw_volume(canvas, box)
            else:
                choice(
                    canvas, name, box, {False: t("common.off"), True: t("common.on")}, getattr(settings, name), change
                )

    def _draw_volume(self, canvas: Canvas, box: Box) -> None:
        volume = self.prefs.settings.volume
        softer, box = split_left(box, Button.LARGE, Gap.ROOMY)
        louder, box = split_right(box, Button.LARGE, Gap.ROOMY)
        figure, meter = split_right(box, 56, Gap.TIGHT)
        for id, place, icon, step in (("softer", softer, "minus", -1), ("louder", louder, "plus", 1)):
            action = partial(self._set_volume, volume + step * VOLUME_STEP)
            button(canvas, id, place, "", action, icon=icon, look="quiet", tip=t(f"app.settings.{id}"), repeats=True)
        for index, cell in enumerate(columns(meter, 100 // VOLUME_STEP, Gap.TIGHT)):
            lit = index * VOLUME_STEP < volume
            canvas.fill(centred_box(cell.center, cell.w, 8 + 2 * index), theme.BRASS if lit else theme.GROOVE, 2)
        canvas.text(f"{volume}%", figure, align="right")

    def _set_volume(self, volume: int) -> None:
        self._change("volume", max(0, min(100, volume)))
        self.feedback.play("die")

    def _change(self, name: str, value: object) -> None:
        self.prefs.change(**{name: value})
