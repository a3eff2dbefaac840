"""Changing the numbers, switching single effects off, and choosing other readings of the rules."""

from functools import partial

from engine.formats.options import HOUSE_RULES, NUMBERS, field_of
from engine.model.rule_set import STANDARD
from game.app.dialog import Dialog
from game.app.scene import Host
from game.board.effect_switches import draw_effect_switches
from game.match.rule_choice import OFFERED_MODES, RuleChoice
from game.screens.menus.rule_set_picker import RuleSetsScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, checkbox, choice
from game.words.i18n import t


class HouseRulesScene(Dialog):
    def __init__(self, host: Host, rules: RuleChoice, *, with_modes: bool) -> None:
        super().__init__(host)
        self._rules, self._with_modes = rules, with_modes

    def draw(self, canvas: Canvas) -> None:
        top, body = split_top(self.frame(canvas, t("app.setup.house"), 1180, 770), Button.NORMAL, Gap.CLOSE)
        if self._with_modes:
            sets, modes = split_right(top, 190, Gap.WIDER)
            labels = {mode: t(f"app.mode.{mode}") for mode in OFFERED_MODES}
            choice(canvas, "mode", modes, labels, self._rules.mode, self._rules.choose)
            button(canvas, "sets", sets, t("rules.sets.title"), self._open_sets, icon="scroll", look="quiet")
        else:
            canvas.text(t("lab.cuts.note"), top, theme.SMALL, theme.MUTED, "centre")
        numbers, body = split_top(body, Line.BODY + Button.SMALL + Gap.HAIR, Gap.NORMAL)
        for number, cell in zip(NUMBERS, columns(numbers, len(NUMBERS), Gap.SECTION), strict=True):
            self._draw_number(canvas, centred_box(cell.center, 190, cell.h), number)
        self._draw_switches(canvas, body)

    def _open_sets(self) -> None:
        self.nav.push(RuleSetsScene(self.host, self._rules))

    def _draw_number(self, canvas: Canvas, box: Box, number: str) -> None:
        name, values = field_of(number), NUMBERS[number]
        value = self._rules.rules.numbers[name]
        label, box = split_top(box, Line.BODY, Gap.HAIR)
        canvas.text(t(f"rules.number.{name}"), label, theme.SUBHEADING, theme.BRASS, "centre")
        ends = (("minus", split_left, -1, "least"), ("plus", split_right, 1, "most"))
        for icon, split, step, limit in ends:
            why_not = "" if value + step in values else t(f"rules.number.{limit}", count=value)
            change = partial(self._rules.set_number, number, value + step)
            cell = split(box, Button.TALL)[0]
            button(canvas, f"{number}.{icon}", cell, "", change, icon=icon, look="quiet", why_not=why_not, repeats=True)
        colour = theme.IVORY if value == STANDARD.numbers[name] else theme.WARNING
        canvas.text(str(value), inset(box, Button.TALL, 0), theme.HEADING, colour, "centre")

    def _draw_switches(self, canvas: Canvas, box: Box) -> None:
        chosen = self._rules.house_rules
        title, box = split_top(box, Line.LARGE, Gap.TIGHT)
        canvas.text(t("lab.cuts.effects"), title, theme.SUBHEADING, theme.BRASS)
        if chosen:
            corner = split_right(title, 190)[0]
            button(canvas, "reset", corner, t("lab.cuts.reset"), chosen.clear, look="quiet", style=theme.SMALL)
        effects, box = split_top(box, 206, Gap.NORMAL)
        draw_effect_switches(canvas, effects, ["hidden", "aid"], self._rules.mode_alone, chosen, self._switch)
        title, box = split_top(box, Line.LARGE, Gap.TIGHT)
        canvas.text(t("lab.cuts.readings"), title, theme.SUBHEADING, theme.BRASS)
        for rule, row in zip(HOUSE_RULES, rows(box, len(HOUSE_RULES), Gap.HAIR), strict=True):
            checkbox(canvas, rule, row, t(f"app.house.{rule}"), rule in chosen, partial(self._switch, rule))

    def _switch(self, rule: str, *_: object) -> None:
        self._rules.house_rules ^= {rule}
