"""What to simulate: the bots, one or two rule sets, the number of matches and the seed."""

from functools import partial

from engine.bots import BOTS
from engine.formats.options import NO_AID_OF, NO_HIDDEN_OF
from engine.formats.textio import fold
from engine.simulation.earnings import Effect
from engine.simulation.plan import Plan
from game.app import to
from game.app.scene import Host
from game.match.named_rules import titled
from game.match.rule_choice import RuleChoice
from game.screens.lab.pages import SIDE_COLOURS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, inset, rows, split_left, split_right, split_top
from game.ui.text_field import TextField
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, checkbox
from game.words import lab_text
from game.words.i18n import t

DIGITS = 9
_RULES_HEIGHT = 154


class Form:
    def __init__(self, host: Host) -> None:
        self._nav, self._feedback, self._prefs = host.nav, host.feedback, host.prefs
        self.bots = ["chief"] * 3  # the strongest that are quick
        self.rules = [RuleChoice(), RuleChoice("hidden")]
        self.compare = False
        self.side_matches = True
        self.fields = {"matches": self._number_field("300"), "seed": self._number_field("1")}

    def _number_field(self, value: str) -> TextField:
        def fits(text: str) -> bool:
            return not text or (len(text) <= DIGITS and fold(text).isdecimal())

        return TextField(value, fits, lambda: t("lab.form.digits", count=DIGITS), self._feedback.refuse)

    def _number(self, name: str) -> int:
        return int(fold(self.fields[name].value) or 0)

    @property
    def why_not(self) -> str:
        if not self._number("matches"):
            return t("lab.form.need_matches")
        return "" if self.fields["seed"].value else t("lab.form.need_seed")

    def plan(self) -> Plan:
        versus = self.rules[1].rules if self.compare else None
        matches, seed, rules = self._number("matches"), self._number("seed"), self.rules[0].rules
        return Plan(tuple(self.bots), matches, seed, rules, versus=versus, side_matches=self.side_matches)

    def fill(self, plan: Plan) -> None:
        self.bots, self.compare, self.side_matches = list(plan.bots), plan.versus is not None, plan.side_matches
        for side, rules in enumerate(plan.rule_sets):
            self.rules[side].take(rules)
        self.fields = {"matches": self._number_field(str(plan.matches)), "seed": self._number_field(str(plan.seed))}

    def has_cut(self, effect: Effect) -> bool:
        return not effect.is_in(self.rules[self.compare].rules)

    def switch(self, effect: Effect) -> None:
        """Cuts it from rules B or puts it back, so that the next run shows what the cut does."""
        if not self.compare:
            self.compare = True
            self.rules[1].take(self.rules[0].rules)
        self.rules[1].house_rules ^= {(NO_HIDDEN_OF if effect.kind == "hidden" else NO_AID_OF)[effect.card]}

    def why_not_switch(self, effect: Effect) -> str:
        rules = self.rules[1].mode_alone if self.compare else self.rules[0].rules
        return "" if effect.is_in(rules) else t("lab.cuts.mode_has_none")

    def draw(self, canvas: Canvas, box: Box) -> None:
        title, box = split_top(box, Line.BODY, Gap.TIGHT)
        canvas.text(t("lab.form.bots"), title, theme.SUBHEADING, theme.BRASS)
        bots, box = split_top(box, 114, Gap.ROOMY)
        for index, row in enumerate(rows(bots, len(self.bots), Gap.SNUG)):
            self._draw_bot(canvas, row, index)
        first, box = split_top(box, _RULES_HEIGHT, Gap.TIGHT)
        self._draw_rules(canvas, first, 0)
        switch, box = split_top(box, Button.SMALL, Gap.TIGHT)
        checkbox(canvas, "compare", switch, t("lab.form.compare"), self.compare, partial(setattr, self, "compare"))
        second, box = split_top(box, _RULES_HEIGHT, Gap.TIGHT)
        if self.compare:
            self._draw_rules(canvas, second, 1)
        else:
            canvas.plate(second, theme.WELL._replace(opacity=0.4))
            canvas.text(t("lab.form.compare_note"), inset(second, Gap.MARGIN), theme.SMALL, theme.MUTED, "centre")
        switch, box = split_top(box, Button.SMALL)
        change = partial(setattr, self, "side_matches")
        checkbox(canvas, "side_matches", switch, t("lab.form.side_matches"), self.side_matches, change)
        for (name, field), cell in zip(self.fields.items(), columns(split_top(box, 68)[0], 2, Gap.NORMAL), strict=True):
            label, cell = split_top(cell, Line.SMALL, Gap.HAIR)
            canvas.text(t(f"lab.form.{name}"), label, theme.SMALL, theme.MUTED)
            field.draw(canvas, name, cell)

    def _draw_bot(self, canvas: Canvas, box: Box, index: int) -> None:
        before, box = split_left(box, Button.NORMAL, Gap.TIGHT)
        after, box = split_right(box, Button.NORMAL, Gap.TIGHT)
        canvas.plate(box, theme.WELL)
        canvas.text(
            t("lab.numbered_bot", number=index + 1, name=lab_text.bot_name(self.bots[index])), box, align="centre"
        )
        arrow = partial(button, canvas, look="quiet", repeats=True)
        for id, cell, icon, step in (("previous", before, "arrow-left", -1), ("next", after, "arrow-right", 1)):
            turn = partial(self._cycle_bot, index, step)
            arrow(f"bot.{index}.{id}", cell, "", turn, icon=icon, tip=t(f"lab.form.{id}"))

    def _cycle_bot(self, index: int, step: int) -> None:
        names = list(BOTS)
        self.bots[index] = names[(names.index(self.bots[index]) + step) % len(names)]
        if self.bots[index] == "master":
            self._feedback.notify(t("lab.form.slow"))

    def _draw_rules(self, canvas: Canvas, box: Box, side: int) -> None:
        rules, letter = self.rules[side], lab_text.SIDES[side]
        canvas.plate(box, theme.WELL._replace(edge=theme.mix(SIDE_COLOURS[side], theme.INK, 0.4)))
        title, box = split_top(inset(box, Gap.NORMAL, Gap.CLOSE), Line.LABEL, Gap.HAIR)
        canvas.text(t("lab.form.rules", letter=letter), title, theme.SUBHEADING, SIDE_COLOURS[side])
        words, buttons = split_top(box, box.h - 40, Gap.HAIR)
        canvas.text(titled(rules.rules, (rules.picked, *self._prefs.settings.rule_sets)), words, theme.SMALL)
        change, play = split_left(buttons, 116, Gap.SNUG)
        small = partial(button, canvas, look="quiet", style=theme.SMALL)
        edit = partial(self._nav.go, to.HouseRules(rules, letter))
        small(f"rules.{side}", change, t("lab.form.change"), edit, icon="gear")
        small(f"play.{side}", play, t("lab.form.play"), partial(self._nav.go, to.Setup(rules.rules)), icon="cards")
