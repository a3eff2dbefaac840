"""Switching single effects off, and choosing other readings of the rules."""

from functools import partial

from engine.modes import MODES
from engine.options import HOUSE_RULES
from game.board.effect_switches import draw_effect_switches
from game.play.rule_set import RuleSet
from game.shell.frames import Dialog
from game.shell.scene import Host
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, rows, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, checkbox, choice
from game.words.i18n import t


class HouseRulesScene(Dialog):
    def __init__(self, host: Host, rules: RuleSet, letter: str) -> None:
        super().__init__(host)
        self._rules, self._letter = rules, letter

    def draw(self, canvas: Canvas) -> None:
        if self._letter:
            modes, body = split_top(
                self.frame(canvas, t("lab.form.rules", letter=self._letter), 1180, 720), Button.TALL, Gap.WIDER
            )
            labels = {mode: t(f"app.mode.{mode}") for mode in MODES}
            choice(canvas, "mode", modes, labels, self._rules.mode, partial(setattr, self._rules, "mode"))
        else:
            note, body = split_top(self.frame(canvas, t("app.setup.house"), 1180, 700), Line.LARGE, Gap.CLOSE)
            canvas.text(t("lab.cuts.note"), note, theme.SMALL, theme.MUTED, "centre")
        self._draw_rules(canvas, body)

    def _draw_rules(self, canvas: Canvas, box: Box) -> None:
        chosen = self._rules.house_rules
        title, box = split_top(box, Line.LARGE, Gap.TIGHT)
        canvas.text(t("lab.cuts.effects"), title, theme.SUBHEADING, theme.BRASS)
        if chosen:
            corner = split_right(title, 190)[0]
            button(canvas, "reset", corner, t("lab.cuts.reset"), chosen.clear, look="quiet", style=theme.SMALL)
        effects, box = split_top(box, 212, Gap.WIDER)
        draw_effect_switches(canvas, effects, ["hidden", "aid"], MODES[self._rules.mode], chosen, self._switch)
        title, box = split_top(box, Line.LARGE, Gap.TIGHT)
        canvas.text(t("lab.cuts.readings"), title, theme.SUBHEADING, theme.BRASS)
        for rule, row in zip(HOUSE_RULES, rows(box, len(HOUSE_RULES), Gap.HAIR), strict=True):
            checkbox(canvas, rule, row, t(f"app.house.{rule}"), rule in chosen, partial(self._switch, rule))

    def _switch(self, rule: str, *_: object) -> None:
        self._rules.house_rules ^= {rule}
