"""The designer's rules and what can be done with them, and the matches that try them against the standard."""

from functools import partial

from engine.bots import BOTS
from engine.formats.options import NO_AID_OF, NO_HIDDEN_OF
from engine.formats.textio import fold
from engine.model.rule_set import STANDARD
from engine.simulation.earnings import Effect
from engine.simulation.plan import Plan
from game.app import to
from game.app.scene import Host
from game.match.named_rules import titled
from game.match.rule_choice import RuleChoice
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset, rows, split_left, split_right, split_top
from game.ui.text_field import TextField
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, checkbox
from game.words import lab_text
from game.words.i18n import capitalised, t

DIGITS = 9


class Form:
    def __init__(self, host: Host) -> None:
        self._nav, self._feedback, self._prefs = host.nav, host.feedback, host.prefs
        self.bots: tuple[str, ...] = ("chief",) * 3  # the strongest that are quick
        self.choice, self.side_matches, self._seed = RuleChoice(), True, 1
        self._matches = TextField("300", _is_count, lambda: t("lab.form.digits", count=DIGITS), host.feedback.refuse)

    @property
    def why_not(self) -> str:
        return "" if self.plan().matches else t("lab.form.need_matches")

    def plan(self) -> Plan:
        matches, rules = int(fold(self._matches.value) or 0), self.choice.rules
        versus = None if rules == STANDARD else rules
        return Plan(self.bots, matches, self._seed, versus=versus, side_matches=self.side_matches)

    def fresh_plan(self, last: Plan | None) -> Plan:
        """A run that is only repeated gets other deals, or its figures would seem to confirm the last one's."""
        if self.plan() == last:
            self._seed += 1
        return self.plan()

    def fill(self, plan: Plan) -> None:
        """An older run may have mixed bots and a seed of its own, which are kept so that it can be played again."""
        self.bots, self.side_matches, self._seed = plan.bots, plan.side_matches, plan.seed
        self.choice.take(plan.rule_sets[-1])
        self._matches.set(str(plan.matches))

    def draw_switch(self, effect: Effect, canvas: Canvas, box: Box, style: theme.Type = theme.BODY) -> None:
        cut, switch = not effect.is_in(self.choice.rules), partial(self._switch, effect)
        why_not = "" if effect.is_in(self.choice.mode_alone) else t("lab.cuts.mode_has_none")
        label = t(f"lab.ranking.{'off' if why_not else 'put_back' if cut else 'cut'}")
        button(
            canvas, f"cut.{effect.figure}", box, label, switch, look="quiet", chosen=cut, why_not=why_not, style=style
        )

    def _switch(self, effect: Effect) -> None:
        self.choice.house_rules ^= {(NO_HIDDEN_OF if effect.kind == "hidden" else NO_AID_OF)[effect.card]}
        if not effect.is_in(self.choice.rules):
            self._feedback.notify(t("lab.ranking.was_cut"))

    def draw(self, canvas: Canvas, box: Box) -> None:
        rules, box = split_top(box, box.h - 184, Gap.WIDE)
        self._draw_rules(canvas, rules)
        title, bots, matches, switch = rows(box, 4, Gap.SNUG)
        canvas.text(t("lab.form.bots"), title, theme.SUBHEADING, theme.BRASS)
        for id, split, icon, step in (("previous", split_left, "left", -1), ("next", split_right, "right", 1)):
            (cell, bots), turn = split(bots, Button.NORMAL, Gap.TIGHT), partial(self._cycle_bots, step)
            tip = t(f"lab.form.{id}")
            button(canvas, f"bots.{id}", cell, "", turn, icon=f"arrow-{icon}", look="quiet", tip=tip, repeats=True)
        canvas.plate(bots, theme.WELL)
        canvas.text(capitalised(lab_text.bots(self.bots)), inset(bots, Gap.SNUG, 0), align="centre")
        field, label = split_right(matches, 150, Gap.CLOSE)
        canvas.text(t("lab.form.matches"), label)
        self._matches.draw(canvas, "matches", field)
        change = partial(setattr, self, "side_matches")
        checkbox(canvas, "side_matches", switch, t("lab.form.side_matches"), self.side_matches, change)

    def _cycle_bots(self, step: int) -> None:
        names = list(BOTS)
        self.bots = (names[(names.index(self.bots[0]) + step) % len(names)],) * 3
        if "master" in self.bots:
            self._feedback.notify(t("lab.form.slow"))

    def _draw_rules(self, canvas: Canvas, box: Box) -> None:
        choice = self.choice
        ways = {
            "change": ("gear", to.HouseRules(choice, with_modes=True)),
            "save": ("scroll", to.RuleSets(choice, naming=True)),
            "print": ("printer", to.Print(choice.rules)),
            "play": ("cards", to.Setup(choice.rules)),
        }
        title, box = split_top(box, Line.LARGE, Gap.TIGHT)
        canvas.text(t("lab.form.rules"), title, theme.SUBHEADING, theme.BRASS)
        words, box = split_top(box, box.h - len(ways) * (Button.NORMAL + Gap.SNUG), Gap.SNUG)
        canvas.plate(words, theme.WELL)
        name = titled(choice.rules, (choice.picked, *self._prefs.settings.rule_sets), roomy=True)
        canvas.text(name, inset(words, Gap.NORMAL, Gap.SNUG), align="centre")
        for (id, (icon, route)), row in zip(ways.items(), rows(box, len(ways), Gap.SNUG), strict=True):
            button(canvas, id, row, t(f"lab.form.{id}"), partial(self._nav.go, route), icon=icon, look="quiet")


def _is_count(text: str) -> bool:
    return not text or (len(text) <= DIGITS and fold(text).isdecimal())
