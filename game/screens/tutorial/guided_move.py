"""The console's guide in a lesson: it leads to one move, and takes no other."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.moves import Move
from engine.view import View
from game.board.console import CANCEL, CONFIRM
from game.board.targets import ActionButton, BetFace, RowCard
from game.play.draft import Draft
from game.ui.controls import Action, Control, Controls
from game.ui.targets import ControlId

MovePart = ActionButton | RowCard | BetFace


class GuidedMove:
    def __init__(self, view: View, move: Move) -> None:
        # In the order in which they are asked for.
        self.parts: list[MovePart] = [ActionButton(move.verb)]
        if move.args:
            self.parts.append(RowCard(move.target(view.row)))
        if move.amount:
            self.parts.append(BetFace(move.amount))

    def next_control(self, draft: Draft) -> ControlId:
        chosen = (draft.verb, draft.token, draft.bet)
        return next((part for part, choice in zip(self.parts, chosen, strict=False) if choice is None), CONFIRM)

    def lit_cards(self, draft: Draft) -> list[int]:
        return [token for token in draft.targets if RowCard(token) in self.parts]

    def hint(self, draft: Draft) -> str:
        """It would talk over the coach."""
        return ""

    def guard(self, controls: Controls, draft: Draft, right: Action, wrong: Callable[[MovePart], object]) -> None:
        """A press that is no part of the move reaches only `wrong`, so it changes nothing."""

        def accept(control: Control) -> None:
            right()
            if control.action:
                control.action()

        for id, control in list(controls.items.items()):
            if id in (*self.parts, CONFIRM, CANCEL):
                controls.add(replace(control, action=partial(accept, control), default=id == self.next_control(draft)))
            elif isinstance(id, MovePart):
                controls.add(replace(control, action=partial(wrong, id), why_not=""))
