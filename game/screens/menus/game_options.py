"""What most tables leave as it is: the way to play, house rules, odds and hints."""

from functools import partial

from engine.modes import MODES, house_rules_of
from game.play.rule_set import RuleSet
from game.screens.menus.rule_sets import RuleSetsScene
from game.screens.menus.table_form import TableForm
from game.screens.menus.table_parts import draw_helps
from game.shell import to
from game.shell.frames import Dialog
from game.shell.scene import Host
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import t

MODE_ICONS = {"basic": "cards", "hidden": "hidden-9", "aids": "aid", "full": "star"}


def house_rules_in_brief(rules: RuleSet) -> str:
    """Empty if none of them changes the way to play that is chosen."""
    count = len(house_rules_of(rules.rules))
    return t("app.setup.house_count", count=count) if count else ""


class GameOptionsScene(Dialog):
    """Changes `rules` and `form` in place."""

    def __init__(self, host: Host, rules: RuleSet, form: TableForm) -> None:
        super().__init__(host)
        self._rules, self._form = rules, form

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, t("app.setup.options"), 1040, 426)
        modes, body = _section(canvas, body, t("app.setup.which"), Button.TALL + Gap.SNUG + Line.BODY)
        helps, body = _section(canvas, body, t("app.setup.help"), Button.NORMAL)
        self._draw_modes(canvas, modes)
        draw_helps(canvas, helps, self._form)
        footer = split_top(body, body.h - Button.MAIN)[1]
        house, label = split_left(footer, Button.MAIN_WIDTH)[0], house_rules_in_brief(self._rules)
        edit = partial(self.nav.go, to.HouseRules(self._rules))
        button(canvas, "house", house, label or t("app.setup.house"), edit, look="quiet", icon="gear")
        sets = house.move(house.w + Gap.WIDE, 0)
        button(canvas, "sets", sets, t("rules.sets.title"), self._open_sets, look="quiet", icon="scroll")
        done = split_right(footer, Button.MAIN_WIDTH)[0]
        button(canvas, "done", done, t("app.setup.done"), self.back, look="primary", icon="check")

    def _open_sets(self) -> None:
        self.nav.push(RuleSetsScene(self.host, self._rules))

    def _draw_modes(self, canvas: Canvas, box: Box) -> None:
        """Only one mode is described at a time: the one pointed at, or else the chosen one."""
        box, note = split_top(box, Button.TALL, Gap.SNUG)
        rules = self._rules
        for mode, cell in zip(MODES, columns(box, len(MODES), Gap.WIDE), strict=True):
            chosen, choose = mode == rules.mode, partial(setattr, rules, "mode", mode)
            icon, label = "check" if chosen else MODE_ICONS[mode], t(f"app.mode.{mode}")
            button(canvas, f"mode.{mode}", cell, label, choose, icon=icon, look="quiet", chosen=chosen)
        described = next((mode for mode in MODES if self.controls.pointed == f"mode.{mode}"), rules.mode)
        words = t("app.setup.described", mode=t(f"app.mode.{described}"), note=t(f"app.mode_note.{described}"))
        canvas.text(words, note, theme.SMALL, theme.MUTED, "centre")


def _section(canvas: Canvas, box: Box, title: str, height: float) -> tuple[Box, Box]:
    """Draws a title at the top of `box`. Returns that much room beneath it, and the rest."""
    top, box = split_top(box, Line.HEADING, Gap.TIGHT)
    canvas.text(title, top, theme.SUBHEADING, theme.BRASS)
    return split_top(box, height, Gap.ROOMY)
