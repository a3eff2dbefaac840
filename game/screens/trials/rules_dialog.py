"""The sandbox's options, and who has used the Professor's aid."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.errors import PositionError
from engine.formats.modes import mode_of
from engine.formats.options import (
    COP_LEFT_TO_RIGHT,
    MEDIUM_COUNTS_REMOVED,
    NO_HIDDEN_EFFECTS,
    PROFESSOR_SHARED,
    options_of,
)
from engine.model.cards import SEATS, Seat
from game.app import to
from game.app.dialog import Dialog
from game.app.scene import Host
from game.board.effect_switches import draw_effect_switches
from game.match.named_rules import titled
from game.screens.trials.arrangement import Arrangement
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import rows, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button, checkbox, choice
from game.words.errors import explain
from game.words.i18n import t
from game.words.names import seat_name

# The other options change only what may be done before the resolution.
RESOLUTION_OPTIONS = (NO_HIDDEN_EFFECTS, COP_LEFT_TO_RIGHT, MEDIUM_COUNTS_REMOVED, PROFESSOR_SHARED)


class RulesDialog(Dialog):
    def __init__(self, host: Host, arrangement: Arrangement, changed: Callable[[], None]) -> None:
        super().__init__(host)
        self._arrangement, self._changed = arrangement, changed

    def _switch(self, option: str, *_: object) -> None:
        chosen = self._arrangement.choice
        if option == NO_HIDDEN_EFFECTS:
            chosen.choose(mode_of(replace(chosen.rules, hidden_effects=not chosen.rules.hidden_effects)))
        else:
            chosen.house_rules ^= {option}
        self._changed()

    def revealed(self) -> None:
        self._arrangement.commit()
        self._changed()

    def _choose_professor(self, seat: Seat | None) -> None:
        try:
            self._arrangement.position.to_state(self._arrangement.rules, seat)
        except PositionError as error:
            self.feedback.refuse(explain(error))
            return
        self._arrangement.professor = seat
        self._changed()

    def draw(self, canvas: Canvas) -> None:
        arrangement = self._arrangement
        chosen, in_force = arrangement.choice, options_of(arrangement.rules)
        top, body = split_top(self.frame(canvas, t("sandbox.free.rules"), 1180, 680), Button.NORMAL, Gap.WIDE)
        sets, now = split_right(top, 190, Gap.WIDER)
        words = titled(chosen.rules, (chosen.picked, *self.prefs.settings.rule_sets))
        canvas.text(t("rules.sets.now", rules=words), now, theme.BODY, theme.BRASS)
        pick = partial(self.nav.go, to.RuleSets(chosen))
        button(canvas, "sets", sets, t("rules.sets.title"), pick, icon="scroll", look="quiet")
        options, body = split_top(body, 170, Gap.SECTION)
        for option, row in zip(RESOLUTION_OPTIONS, rows(options, len(RESOLUTION_OPTIONS), Gap.TIGHT), strict=True):
            label = t("sandbox.free.no_hidden_effects" if option == NO_HIDDEN_EFFECTS else f"app.house.{option}")
            checkbox(canvas, option, row, label, option in in_force, partial(self._switch, option))
        switches, body = split_top(body, 160, Gap.SECTION)
        draw_effect_switches(canvas, switches, ["hidden"], chosen.mode_alone, in_force, self._switch)
        title, body = split_top(body, 40, Gap.CLOSE)
        canvas.text(t("sandbox.free.professor"), title, theme.SUBHEADING, theme.BRASS)
        labels: dict[Seat | None, str] = {None: t("sandbox.free.nobody")}
        labels.update((seat, seat_name(seat)) for seat in SEATS)
        choice(canvas, "professor", split_top(body, 50)[0], labels, arrangement.professor, self._choose_professor)
