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
from game.shell.kept_work import KeptWork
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


def name_limit() -> str:
    return t("app.setup.too_long", letters=MAX_NAME_WIDTH, characters=MAX_NAME_WIDTH // 2)


class SetupForm:
    """What has been entered."""

    def __init__(self, host: Host) -> None:
        settings = host.prefs.settings
        self.fields = [TextField(name, name_fits, name_limit, host.feedback.refuse) for name in settings.names]
        self.bots = list(settings.bots)
        self.rules = RuleSet()
        self.odds = self.hints = False


class SetupScene(Scene):
    def __init__(self, host: Host, kept: KeptWork, rules: RuleSet | None) -> None:
        super().__init__(host)
        self.form = kept.of(SetupForm, lambda: SetupForm(host))
        self.form.rules = rules or self.form.rules
        self.controls.focus("name.0")

    def _start(self) -> None:
        form = self.form
        names = tuple(field.value.strip() for field in form.fields)
        self.prefs.change(names=names, bots=form.bots)
        details = {"names": names, "bots": form.bots, "odds": form.odds, "hints": form.hints}
        self.nav.go(to.NewMatch(form.rules.options, details))

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, t("app.setup.title"), 1080, 730)
        seats, body = split_top(body, 208, Gap.WIDE)
        modes, body = split_top(body, 216, Gap.ROOMY)
        helps, body = split_top(body, Button.NORMAL, Gap.SECTION)
        for id, cell in zip(("odds", "hints"), columns(helps, 2, Gap.ROOMY), strict=True):
            checkbox(canvas, id, cell, t(f"app.setup.{id}"), getattr(self.form, id), partial(setattr, self.form, id))
        self._draw_seats(canvas, seats)
        self._draw_modes(canvas, modes)
        back, body = split_left(body, Button.BACK_WIDTH, Gap.ROOMY)
        start, body = split_right(body, 260, Gap.ROOMY)
        button(canvas, "start", start, t("app.setup.start"), self._start, look="primary", icon="play", style=theme.LEAD)
        count = len(self.form.rules.options - MODES[self.form.rules.mode])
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
            if bot := self.form.bots[seat]:
                canvas.text(t(f"bots.note.{bot}"), field, theme.SMALL)
            else:
                self.form.fields[seat].draw(
                    canvas, f"name.{seat}", field, seat_name(seat), partial(self._next_name, seat)
                )
            places = [place for row in rows(kinds, 2, Gap.SNUG) for place in columns(row, 2, Gap.SNUG)]
            for kind, place in zip((None, *get_args(Bot)), places, strict=True):
                id, choose = kind or "person", partial(self.form.bots.__setitem__, seat, kind)
                icon = "check" if kind == bot else "robot" if kind else "person"
                label = t(f"bots.name.{id}")
                button(canvas, f"seat.{seat}.{id}", place, label, choose, icon=icon, look="quiet", chosen=kind == bot)

    def _next_name(self, seat: int) -> None:
        later = [other for other in SEATS if other > seat and not self.form.bots[other]]
        self.controls.focus(f"name.{later[0]}" if later else "start")

    def _draw_modes(self, canvas: Canvas, box: Box) -> None:
        title, box = split_top(box, Line.HEADING, Gap.SNUG)
        canvas.text(t("app.setup.which"), title, theme.SUBHEADING, theme.BRASS)
        for mode, cell in zip(MODES, columns(box, len(MODES), Gap.ROOMY), strict=True):
            name, note = t(f"app.mode.{mode}"), t(f"app.mode_note.{mode}")
            choose = partial(setattr, self.form.rules, "mode", mode)
            tile(
                canvas, f"mode.{mode}", cell, MODE_ICONS[mode], name, note, choose, chosen=mode == self.form.rules.mode
            )

    def _open_house_rules(self) -> None:
        self.nav.go(to.HouseRules(self.form.rules))
