"""Choosing a rule set by its name, saving one, and copying or pasting one."""

from collections.abc import Callable
from functools import partial

from engine.errors import GameError
from game.app.dialog import Dialog
from game.app.scene import Host
from game.match.named_rules import PRESETS, WIDEST_NAME, NamedRules, preset_name, readable
from game.match.rule_choice import OFFERED_MODES, RuleChoice
from game.ui import clipboard, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns, split_left, split_right, split_top
from game.ui.scroll_list import ScrollList
from game.ui.text_field import TextField
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.errors import explain
from game.words.i18n import t
from game.words.markup import escaped, unescaped
from game.words.names import name_fits
from game.words.rules_text import in_a_line

ROW_HEIGHT = 64


class RuleSetsScene(Dialog):
    """Changes `choice` in place."""

    def __init__(self, host: Host, choice: RuleChoice, *, naming: bool = False) -> None:
        super().__init__(host)
        self._choice = choice
        self._name = TextField("", partial(name_fits, widest=WIDEST_NAME), _limit, self.feedback.refuse)
        self._list = ScrollList()
        self._listed = dict(readable(self._saved))  # a deleted one stays until the dialog closes, to be undone
        self._before = NamedRules("", choice.rules)  # they may have no name to be chosen by again
        if naming:
            self.controls.focus("name")

    @property
    def _saved(self) -> tuple[object, ...]:
        return self.prefs.settings.rule_sets

    @property
    def _current(self) -> NamedRules:
        return NamedRules(self._name.value.strip(), self._choice.rules)

    def _use(self, named: NamedRules) -> None:
        self._choice.take(named.rules)
        self._name.set(named.name)
        self._choice.picked = str(self._current)

    def _with_same_name(self) -> list[str]:
        return [line for line, named in readable(self._saved) if named.name == self._current.name]

    def _save(self) -> None:
        current, replaced = self._current, self._with_same_name()
        if not current.name:
            self.feedback.refuse(t("rules.sets.needs_name"))
            return
        self.prefs.change(rule_sets=(str(current), *(line for line in self._saved if line not in replaced)))
        self._listed = {str(current): current} | self._listed
        self._choice.picked = str(current)
        self._list.reset()
        self.feedback.notify(t("rules.sets.saved", name=current.name))

    def _done(self) -> None:
        """A new name that was never saved would be lost."""
        if self._current.name and all(named.name != self._current.name for named in self._listed.values()):
            self._save()
        self.back()

    def _delete_or_restore(self, line: str) -> None:
        others = tuple(other for other in self._saved if other != line)
        self.prefs.change(rule_sets=others if line in self._saved else (line, *others))

    def _copy(self) -> None:
        name, rules = self._current
        self.feedback.copy(str(NamedRules(escaped(name), rules)), t("rules.sets.copied"))

    def _paste(self) -> None:
        try:
            self._use(NamedRules.parse(unescaped(clipboard.paste())))
        except clipboard.ClipboardError as error:
            self.feedback.refuse(str(error))
        except GameError as error:
            self.feedback.refuse(t("rules.sets.not_rules", cause=explain(error)))
        else:
            self.feedback.notify(t("rules.sets.pasted"))

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, t("rules.sets.title"), 1120, 780)
        lists, body = split_top(body, body.h - Button.NORMAL - Line.LARGE - 2 * Gap.CLOSE, Gap.CLOSE)
        now, footer = split_top(body, Line.LARGE, Gap.CLOSE)
        presets, own = columns(lists, 2, Gap.WIDER) if self._listed else (lists, None)
        for preset, rules in PRESETS.items():
            row, presets = split_top(presets, ROW_HEIGHT, Gap.SNUG)
            note = t(f"app.mode_note.{preset}" if preset in OFFERED_MODES else f"rules.preset_note.{preset}")
            use = partial(self._use, NamedRules("", rules))
            self._draw_row(canvas, f"preset.{preset}", row, NamedRules(preset_name(preset), rules), note, use)
        if own:
            self._draw_own(canvas, own)
        if self._choice.rules != self._before.rules:
            undo, now = split_right(now, 260, Gap.CLOSE)
            back = partial(self._use, self._before)
            button(canvas, "before", undo, t("rules.sets.before"), back, look="quiet", style=theme.SMALL)
        canvas.text(t("rules.sets.now", rules=in_a_line(self._choice.rules)), now, theme.SMALL, theme.BRASS)
        self._draw_footer(canvas, footer)

    def _draw_own(self, canvas: Canvas, box: Box) -> None:
        entries = list(self._listed.items())
        for index, row in self._list.entries(canvas, "own", box, len(entries), lambda *_: ROW_HEIGHT + Gap.SNUG):
            line, named = entries[index]
            corner, row = split_right(split_top(row, ROW_HEIGHT)[0], Button.NORMAL, Gap.SNUG)
            kept = line in self._saved
            if kept:
                self._draw_row(canvas, f"own.{index}", row, named, in_a_line(named.rules), partial(self._use, named))
            else:
                canvas.text(named.name, row, theme.BODY, theme.DISABLED, "centre")
            icon, tip = ("trash", t("rules.sets.delete")) if kept else ("step-back", t("rules.sets.undo"))
            toggle = partial(self._delete_or_restore, line)
            button(canvas, f"delete.{index}", corner, "", toggle, icon=icon, look="quiet", tip=tip)

    def _draw_row(
        self, canvas: Canvas, id: str, box: Box, named: NamedRules, note: str, use: Callable[[], object]
    ) -> None:
        chosen = named.rules == self._choice.rules
        icon = "check" if chosen else "scroll"
        button(canvas, id, box, named.name, use, icon=icon, note=note, look="quiet", chosen=chosen)

    def _draw_footer(self, canvas: Canvas, box: Box) -> None:
        done, box = split_right(box, Button.BACK_WIDTH, Gap.WIDER)
        paste, box = split_right(box, Button.BACK_WIDTH, Gap.CLOSE)
        copy, box = split_right(box, 190, Gap.WIDER)
        name, save = split_left(box, box.w - 130, Gap.CLOSE)
        self._name.draw(canvas, "name", name, t("rules.sets.name"), self._save)
        replaces = any(line != str(self._current) for line in self._with_same_name())
        button(canvas, "save", save, t("rules.sets.replace" if replaces else "rules.sets.save"), self._save)
        button(canvas, "copy", copy, t("rules.sets.copy"), self._copy, icon="copy", look="quiet")
        button(canvas, "paste", paste, t("rules.sets.paste"), self._paste, icon="paste", look="quiet")
        button(canvas, "done", done, t("app.setup.done"), self._done, icon="check", look="primary")


def _limit() -> str:
    return t("app.setup.too_long", letters=WIDEST_NAME, characters=WIDEST_NAME // 2)
