"""Who is playing, and by which rules."""

from functools import partial
from typing import get_args

from engine.cards import SEATS
from engine.modes import MODES
from game.board.pieces import draw_emblem
from game.play.rule_set import RuleSet
from game.saves.settings import Bot
from game.shell import to
from game.shell.frames import page
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset, rows, split_left, split_right, split_top
from game.ui.text_field import TextField
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button, checkbox, tile
from game.words.i18n import t
from game.words.names import MAX_NAME_WIDTH, name_fits, seat_name

MODE_ICONS = {"basic": "cards", "hidden": "hidden-9", "aids": "aid", "full": "star"}


class SetupScene(Scene):
    def __init__(self, host: Host, rules: RuleSet | None) -> None:
        super().__init__(host)
        self.fields = [TextField(name, name_fits, self._name_too_long) for name in self.prefs.settings.names]
        self.rules = rules or RuleSet()
        self.bots = list(self.prefs.settings.bots)
        self.odds = self.hints = False
        self.controls.focus("name.0")

    def _name_too_long(self) -> None:
        self.feedback.refuse(t("app.setup.too_long", letters=MAX_NAME_WIDTH, characters=MAX_NAME_WIDTH // 2))

    def _start(self) -> None:
        names = tuple(field.value.strip() for field in self.fields)
        self.prefs.change(names=names, bots=self.bots)
        details = {"names": names, "bots": self.bots, "odds": self.odds, "hints": self.hints}
        self.nav.go(to.NewMatch(self.rules.options, details))

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, t("app.setup.title"), 1080, 730)
        seats, body = split_top(body, 208, Gap.WIDE)
        modes, body = split_top(body, 216, Gap.ROOMY)
        helps, body = split_top(body, Button.NORMAL, Gap.SECTION)
        for id, cell in zip(("odds", "hints"), columns(helps, 2, Gap.ROOMY), strict=True):
            checkbox(canvas, id, cell, t(f"app.setup.{id}"), getattr(self, id), partial(setattr, self, id))
        self._draw_seats(canvas, seats)
        self._draw_modes(canvas, modes)
        back, body = split_left(body, Button.BACK_WIDTH, Gap.ROOMY)
        start, body = split_right(body, 260, Gap.ROOMY)
        button(canvas, "start", start, t("app.setup.start"), self._start, look="primary", icon="play", style=theme.LEAD)
        count = len(self.rules.options - MODES[self.rules.mode])
        label = t("app.setup.house_count", count=count) if count else t("app.setup.house")
        button(canvas, "house", split_left(body, 230)[0], label, self._open_house_rules, look="quiet", icon="gear")
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left")

    def _draw_seats(self, canvas: Canvas, box: Box) -> None:
        title, box = split_top(box, Line.HEADING, Gap.SNUG)
        canvas.text(t("app.setup.who"), title, theme.SUBHEADING, theme.BRASS)
        for seat, cell in zip(SEATS, columns(box, len(SEATS), Gap.WIDE), strict=True):
            canvas.plate(cell, theme.PANEL._replace(edge=theme.SEAT_COLOURS[seat]))
            top, kinds = split_top(inset(cell, Gap.ROOMY), 50, Gap.NORMAL)
            emblem, field = split_left(top, Icon.HUGE, Gap.NORMAL)
            draw_emblem(canvas, seat, around(emblem.center, Icon.HUGE))
            if bot := self.bots[seat]:
                canvas.text(t(f"bots.note.{bot}"), field, theme.SMALL)
            else:
                self.fields[seat].draw(canvas, f"name.{seat}", field, seat_name(seat), partial(self._next_name, seat))
            places = [place for row in rows(kinds, 2, Gap.SNUG) for place in columns(row, 2, Gap.SNUG)]
            for kind, place in zip((None, *get_args(Bot)), places, strict=True):
                id, choose = kind or "person", partial(self.bots.__setitem__, seat, kind)
                icon = "check" if kind == bot else "robot" if kind else "person"
                label = t(f"bots.name.{id}")
                button(canvas, f"seat.{seat}.{id}", place, label, choose, icon=icon, look="quiet", chosen=kind == bot)

    def _next_name(self, seat: int) -> None:
        later = [other for other in SEATS if other > seat and not self.bots[other]]
        self.controls.focus(f"name.{later[0]}" if later else "start")

    def _draw_modes(self, canvas: Canvas, box: Box) -> None:
        title, box = split_top(box, Line.HEADING, Gap.SNUG)
        canvas.text(t("app.setup.which"), title, theme.SUBHEADING, theme.BRASS)
        for mode, cell in zip(MODES, columns(box, len(MODES), Gap.ROOMY), strict=True):
            name, note = t(f"app.mode.{mode}"), t(f"app.mode_note.{mode}")
            choose = partial(setattr, self.rules, "mode", mode)
            tile(canvas, f"mode.{mode}", cell, MODE_ICONS[mode], name, note, choose, chosen=mode == self.rules.mode)

    def _open_house_rules(self) -> None:
        self.nav.go(to.HouseRules(self.rules))
