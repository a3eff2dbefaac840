"""Setup's less used options: the simpler modes, a short match, house rules, odds and hints."""

from functools import partial

from engine.model.cards import CARDS
from engine.model.rule_set import STANDARD
from game.app import to
from game.app.dialog import Dialog
from game.app.scene import Host
from game.board.reference import draw_numbered_face
from game.match.named_rules import SHORT_TARGET
from game.match.rule_choice import OFFERED_MODES, RuleChoice
from game.screens.menus.game_choice import GameChoice
from game.screens.menus.rule_set_picker import RuleSetsScene
from game.screens.menus.table_form import TableForm
from game.screens.menus.table_parts import draw_help_options
from game.storage.settings import MET_MODE
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button, checkbox
from game.words.i18n import t

MODE_ICONS = {"growing": "bulb", "basic": "bet", "hidden": "hidden-9", "aids": "aid", "full": "cards"}
MET_HEIGHT, MET_FACE = 84, 56


def house_rules_in_brief(rules: RuleChoice) -> str:
    """Empty if none of them changes the chosen mode. A short match has its own checkbox, and is not one of them."""
    count = len(rules.house_rules_in_force - {f"target-{SHORT_TARGET}"})
    return t("app.setup.house_count", count=count) if count else ""


class GameOptionsScene(Dialog):
    """Changes `game` and `form` in place."""

    def __init__(self, host: Host, game: GameChoice, form: TableForm) -> None:
        super().__init__(host)
        self._game, self._rules, self._form = game, game.rules, form

    def draw(self, canvas: Canvas) -> None:
        met_height = MET_HEIGHT + Gap.WIDE if self._rules.met else 0
        body = self.frame(canvas, t("app.setup.options"), 1040, 426 + met_height)
        modes, body = _section(canvas, body, t("app.setup.which"), met_height + Button.TALL + Gap.SNUG + Line.BODY)
        help_options, body = _section(canvas, body, t("app.setup.help"), Button.NORMAL)
        self._draw_modes(canvas, modes)
        draw_help_options(canvas, help_options, self._form)
        footer = split_top(body, body.h - Button.MAIN)[1]
        house, label = split_left(footer, Button.MAIN_WIDTH)[0], house_rules_in_brief(self._rules)
        edit = partial(self.nav.go, to.HouseRules(self._rules))
        button(canvas, "house", house, label or t("app.setup.house"), edit, look="quiet", icon="gear")
        sets = house.move(house.w + Gap.WIDE, 0)
        button(canvas, "sets", sets, t("rules.sets.title"), self._open_sets, look="quiet", icon="scroll")
        short, is_short = inset(sets.move(sets.w + Gap.WIDE, 0), 0, Gap.TIGHT), self._rules.rules.target <= SHORT_TARGET
        checkbox(canvas, "short", short, t("rules.short"), is_short, self._set_short)
        done = split_right(footer, Button.MAIN_WIDTH)[0]
        button(canvas, "done", done, t("app.setup.done"), self.back, look="primary", icon="check")

    def _set_short(self, short: bool) -> None:
        self._rules.set_number("target", SHORT_TARGET if short else STANDARD.target)

    def _open_sets(self) -> None:
        self.nav.push(RuleSetsScene(self.host, self._rules))

    def _draw_modes(self, canvas: Canvas, box: Box) -> None:
        """Only one mode is described at a time: the one pointed at, or else the chosen one."""
        game = self._game
        if game.rules.met:
            met, box = split_top(box, MET_HEIGHT, Gap.WIDE)
            self._draw_met(canvas, met)
        box, note = split_top(box, Button.TALL, Gap.SNUG)
        for mode, cell in zip(OFFERED_MODES, columns(box, len(OFFERED_MODES), Gap.CLOSE), strict=True):
            chosen, choose = mode == game.mode, partial(game.choose, mode)
            icon, label = "check" if chosen else MODE_ICONS[mode], t(f"app.mode.{mode}")
            button(canvas, f"mode.{mode}", cell, label, choose, icon=icon, look="quiet", chosen=chosen)
        pointed = (mode for mode in (MET_MODE, *OFFERED_MODES) if self.controls.pointed == f"mode.{mode}")
        described = next(pointed, game.mode)
        words = t("app.setup.described", mode=t(f"app.mode.{described}"), note=t(f"app.mode_note.{described}"))
        canvas.text(words, note, theme.SMALL, theme.MUTED, "centre")

    def _draw_met(self, canvas: Canvas, box: Box) -> None:
        """The mode that follows the campaign, with a face for each card met and an empty place for each of the rest."""
        chosen, choose = self._rules.mode == MET_MODE, partial(self._game.choose, MET_MODE)
        button(canvas, f"mode.{MET_MODE}", box, "", choose, look="quiet", chosen=chosen)
        faces, words = split_right(inset(box, Gap.GUTTER, Gap.NORMAL), len(CARDS) * (MET_FACE + Gap.CLOSE), Gap.WIDE)
        icon, words = split_left(words, Icon.LARGE, Gap.ROOMY)
        canvas.icon("check" if chosen else "folder", centred_box(icon.center, Icon.LARGE))
        canvas.text(t(f"app.mode.{MET_MODE}"), words, theme.PROMPT)
        for number, cell in zip(CARDS, columns(faces, len(CARDS)), strict=True):
            face = centred_box(cell.center, MET_FACE)
            if number in self._rules.met:
                draw_numbered_face(canvas, number, face)
            else:
                canvas.disc(face.center, MET_FACE / 2 - Gap.TIGHT, theme.INK)
                canvas.text(str(number), face, theme.SUBHEADING, theme.DISABLED, "centre")


def _section(canvas: Canvas, box: Box, title: str, height: float) -> tuple[Box, Box]:
    """Draws a title at the top of `box`. Returns that much room beneath it, and the rest."""
    top, box = split_top(box, Line.HEADING, Gap.TIGHT)
    canvas.text(title, top, theme.SUBHEADING, theme.BRASS)
    return split_top(box, height, Gap.ROOMY)
