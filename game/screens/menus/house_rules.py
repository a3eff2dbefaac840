"""Switching single effects off, and choosing other readings of the rules."""

from functools import partial

from engine.cards import CARDS
from engine.modes import MODES
from engine.options import HOUSE_RULES, NO_AID_OF, NO_HIDDEN_OF
from game.board.card_images import EFFECT_COLOURS
from game.board.reference import draw_numbered_face
from game.play.rule_set import RuleSet
from game.shell.frames import Dialog
from game.shell.scene import Host
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, checkbox, choice
from game.words import card_text
from game.words.card_text import EffectKind
from game.words.i18n import t

_CUTS: dict[EffectKind, dict[int, str]] = {"hidden": NO_HIDDEN_OF, "aid": NO_AID_OF}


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
        self._draw_effects(canvas, effects)
        title, box = split_top(box, Line.LARGE, Gap.TIGHT)
        canvas.text(t("lab.cuts.readings"), title, theme.SUBHEADING, theme.BRASS)
        for rule, row in zip(HOUSE_RULES, rows(box, len(HOUSE_RULES), Gap.HAIR), strict=True):
            checkbox(canvas, rule, row, t(f"app.house.{rule}"), rule in chosen, partial(self._switch, rule))

    def _draw_effects(self, canvas: Canvas, box: Box) -> None:
        faces, switches = split_top(box, 108, Gap.TIGHT)
        for number, cell in zip(
            CARDS, columns(split_left(faces, 112, Gap.CLOSE)[1], len(CARDS), Gap.SNUG), strict=True
        ):
            portrait, name = split_top(cell, 76)
            draw_numbered_face(canvas, number, around(portrait.center, 66))
            canvas.text(card_text.name(number), inset(name, -2, 3), theme.SMALL_LABEL, align="centre")
        for kind, row in zip(_CUTS, rows(switches, len(_CUTS), Gap.CLOSE), strict=True):
            label, row = split_left(row, 112, Gap.CLOSE)
            canvas.text(t(f"cards.{kind}_effect"), label, theme.SMALL, EFFECT_COLOURS[kind])
            for number, cell in zip(CARDS, columns(row, len(CARDS), Gap.SNUG), strict=True):
                self._draw_switch(canvas, cell, kind, number)

    def _draw_switch(self, canvas: Canvas, box: Box, kind: EffectKind, number: int) -> None:
        option, effect = _CUTS[kind][number], card_text.effect(kind, number, frozenset())
        in_mode = kind in card_text.kinds_in_play(number, MODES[self._rules.mode])
        on = in_mode and option not in self._rules.house_rules
        button(
            canvas,
            option,
            box,
            t("lab.cuts.in_play" if on else "lab.cuts.off"),
            partial(self._switch, option),
            icon=effect.icon if on else "ban",
            look="normal" if on else "quiet",
            why_not="" if in_mode else t("lab.cuts.mode_has_none"),
            tip=effect.full,
            style=theme.SMALL,
        )
        if in_mode and not on:
            canvas.outline(box, theme.WARNING, 2)

    def _switch(self, rule: str, *_: object) -> None:
        self._rules.house_rules ^= {rule}
