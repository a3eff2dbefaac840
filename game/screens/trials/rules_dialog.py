"""The sandbox's options, and who has used the Professor's aid."""

from collections.abc import Callable
from functools import partial

from engine.errors import PositionError
from engine.formats.options import (
    COP_LEFT_TO_RIGHT,
    MEDIUM_COUNTS_REMOVED,
    NO_HIDDEN_EFFECTS,
    PROFESSOR_SHARED,
    rules_of,
)
from engine.model.cards import SEATS, Seat
from game.app.dialog import Dialog
from game.app.scene import Host
from game.board.effect_switches import draw_effect_switches
from game.screens.trials.arrangement import Arrangement
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import rows, split_top
from game.ui.theme import Gap
from game.ui.widgets import checkbox, choice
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
        self._arrangement.options ^= {option}
        self._changed()

    def _choose_professor(self, seat: Seat | None) -> None:
        try:
            self._arrangement.position.to_state(professor=seat)
        except PositionError as error:
            self.feedback.refuse(explain(error))
            return
        self._arrangement.professor = seat
        self._changed()

    def draw(self, canvas: Canvas) -> None:
        arrangement = self._arrangement
        options, body = split_top(self.frame(canvas, t("sandbox.free.rules"), 1180, 620), 170, Gap.SECTION)
        for option, row in zip(RESOLUTION_OPTIONS, rows(options, len(RESOLUTION_OPTIONS), Gap.TIGHT), strict=True):
            label = t("sandbox.free.no_hidden_effects" if option == NO_HIDDEN_EFFECTS else f"app.house.{option}")
            checkbox(canvas, option, row, label, option in arrangement.options, partial(self._switch, option))
        switches, body = split_top(body, 160, Gap.SECTION)
        mode = rules_of(arrangement.options & {NO_HIDDEN_EFFECTS})
        draw_effect_switches(canvas, switches, ["hidden"], mode, arrangement.options, self._switch)
        title, body = split_top(body, 40, Gap.CLOSE)
        canvas.text(t("sandbox.free.professor"), title, theme.SUBHEADING, theme.BRASS)
        labels: dict[Seat | None, str] = {None: t("sandbox.free.nobody")}
        labels.update((seat, seat_name(seat)) for seat in SEATS)
        choice(canvas, "professor", split_top(body, 50)[0], labels, arrangement.professor, self._choose_professor)
