"""Who is playing, and by which rules."""

from functools import partial

from engine.modes import MODES
from game.play.rule_set import RuleSet
from game.play.table import Table
from game.screens.menus.table_form import TableForm, section
from game.shell import to
from game.shell.frames import page
from game.shell.kept_work import KeptWork
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import t

MODE_ICONS = {"basic": "cards", "hidden": "hidden-9", "aids": "aid", "full": "star"}


class SetupForm(TableForm):
    """What has been entered, beginning with what was entered last time."""

    def __init__(self, host: Host) -> None:
        last = host.prefs.settings
        super().__init__(Table(last.names, last.bots, last.odds, last.hints, last.seating), host.feedback)
        self.rules = RuleSet(last.mode, set(last.house_rules))

    def as_settings(self) -> dict[str, object]:
        return {**self.table._asdict(), "mode": self.rules.mode, "house_rules": tuple(sorted(self.rules.house_rules))}


class SetupScene(Scene):
    def __init__(self, host: Host, kept: KeptWork, rules: RuleSet | None) -> None:
        super().__init__(host)
        self.form = kept.of(SetupForm, lambda: SetupForm(host))
        self.form.rules = rules or self.form.rules
        self.controls.focus("name.0")

    def closed(self) -> None:
        """However it is left: by dealing, going back or quitting."""
        stored = self.prefs.settings.as_dict()
        if changes := {key: value for key, value in self.form.as_settings().items() if value != stored[key]}:
            self.prefs.change(**changes)

    def _start(self) -> None:
        self.nav.go(to.NewMatch(self.form.rules.options, self.form.table._asdict()))

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, t("app.setup.title"), 1080, 730)
        body = self.form.draw_seats(canvas, body, then="start")
        body = self.form.draw_seating(canvas, body)
        body = self._draw_modes(canvas, body)
        body = self.form.draw_helps(canvas, body)
        footer = split_top(body, body.h - Button.MAIN)[1]
        back, footer = split_left(footer, Button.BACK_WIDTH, Gap.ROOMY)
        start, footer = split_right(footer, 260, Gap.ROOMY)
        button(canvas, "start", start, t("app.setup.start"), self._start, look="primary", icon="play", style=theme.LEAD)
        count = len(self.form.rules.options - MODES[self.form.rules.mode])
        label = t("app.setup.house_count", count=count) if count else t("app.setup.house")
        house = split_left(footer, Button.MAIN_WIDTH)[0]
        button(canvas, "house", house, label, self._open_house_rules, look="quiet", icon="gear")
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left")

    def _draw_modes(self, canvas: Canvas, box: Box) -> Box:
        """Only one mode is described at a time: the one pointed at, or else the chosen one."""
        box, rest = section(canvas, box, t("app.setup.which"), Button.TALL + Gap.SNUG + Line.BODY)
        box, note = split_top(box, Button.TALL, Gap.SNUG)
        rules = self.form.rules
        for mode, cell in zip(MODES, columns(box, len(MODES), Gap.WIDE), strict=True):
            chosen, choose = mode == rules.mode, partial(setattr, rules, "mode", mode)
            icon, label = "check" if chosen else MODE_ICONS[mode], t(f"app.mode.{mode}")
            button(canvas, f"mode.{mode}", cell, label, choose, icon=icon, look="quiet", chosen=chosen)
        described = next((mode for mode in MODES if self.controls.pointed == f"mode.{mode}"), rules.mode)
        words = t("app.setup.described", mode=t(f"app.mode.{described}"), note=t(f"app.mode_note.{described}"))
        canvas.text(words, note, theme.SMALL, theme.MUTED, "centre")
        return rest

    def _open_house_rules(self) -> None:
        self.nav.go(to.HouseRules(self.form.rules))
