"""One of the lab's two rule sets, and the dialog that changes it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from engine.modes import MODES, join_options
from engine.options import Options
from game.screens.menus.house_rules import HouseRulesScene
from game.ui.canvas import Canvas
from game.ui.geometry import split_top
from game.ui.widgets import choice
from game.words.i18n import t

if TYPE_CHECKING:
    from game.shell.app import App


@dataclass
class RuleSet:
    letter: str
    mode: str = "full"
    house_rules: set[str] = field(default_factory=set)

    @property
    def options(self) -> Options:
        return join_options(self.mode, self.house_rules)


class RuleSetScene(HouseRulesScene):
    def __init__(self, app: "App", rules: RuleSet) -> None:
        super().__init__(app, rules.house_rules, rules.mode)
        self._rules = rules

    def _choose_mode(self, mode: str) -> None:
        self.mode = self._rules.mode = mode

    def draw(self, canvas: Canvas) -> None:
        modes, body = split_top(self.frame(canvas, t("lab.form.rules", letter=self._rules.letter), 1180, 720), 48, 16)
        choice(canvas, "mode", modes, {mode: t(f"app.mode.{mode}") for mode in MODES}, self.mode, self._choose_mode)
        self.draw_rules(canvas, body)
