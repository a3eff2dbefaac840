"""The real console, guiding the learner to one move."""

from collections.abc import Callable

from engine.moves import Move
from engine.options import NO_AIDS
from game.i18n import t
from game.table.console import ACTION_KEYS, Console
from game.table.draft import Draft
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.geometry import Box, columns, split_right, split_top
from game.ui.widgets import button


class GuidedConsole(Console):
    def __init__(self, draft: Draft, controls: Controls, confirm: Callable[[Move], None], move: Move) -> None:
        # The controls that make up the move, in the order in which they are asked for.
        self.parts = [
            f"action.{move.verb}",
            *(f"card.{draft.view.row[position - 1]}" for position in move.args[:1]),
            *(f"bet.{bet}" for bet in move.args[1:]),
        ]
        super().__init__(draft, controls, confirm)

    @property
    def wanted(self) -> str:
        """The control to press next."""
        chosen = (self.draft.verb, self.draft.token, self.draft.bet)
        return next((id for id, part in zip(self.parts, chosen, strict=False) if part is None), "confirm")

    def _targets(self) -> list[int]:
        return [token for token in super()._targets() if f"card.{token}" in self.parts]

    def _advance_focus(self) -> None:
        self._controls.focus(self.wanted)

    def draw(self, canvas: Canvas, box: Box) -> None:
        """As at the table, less the hints, which would talk over the coach."""
        draft = self.draft
        actions, bottom = split_top(box, box.h - 52, 8)
        verbs = [verb for verb in ACTION_KEYS if verb != "aid" or NO_AIDS not in draft.view.options]
        for verb, cell in zip(verbs, columns(actions, len(verbs), 8), strict=True):
            self._action_button(canvas, cell, verb, verb, ACTION_KEYS[verb])
        confirm, bottom = split_right(bottom, 170, 8)
        cancel, bottom = split_right(bottom, 120, 8)
        if draft.verb == "bet" and draft.token is not None:
            self._draw_amounts(canvas, bottom)
        if draft.begun:
            button(canvas, "cancel", cancel, t("common.cancel"), self.cancel, look="quiet")
        if draft.verb:
            why_not = "" if draft.move else t("table.incomplete")
            button(canvas, "confirm", confirm, t("table.confirm"), self._commit, look="primary", why_not=why_not)
