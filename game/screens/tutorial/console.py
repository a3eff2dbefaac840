"""The real console, guiding the learner to one move."""

from collections.abc import Callable

from engine.moves import Move
from game.board.console import Console
from game.play.draft import Draft
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.geometry import Box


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

    def _draw_hint(self, canvas: Canvas, box: Box) -> None:
        """It would talk over the coach."""
