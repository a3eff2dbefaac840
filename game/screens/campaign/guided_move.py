"""Guides the learner to one move, and refuses every other."""

from collections.abc import Callable

from engine.model.cards import Token
from engine.model.moves import Move
from engine.view import View
from game.board.move_input import CONFIRM, MovePart
from game.board.targets import ActionButton, BetFace, HandCard, RowCard
from game.match.draft import Draft
from game.ui.control_id import ControlId


class GuidedMove:
    explains = True

    def __init__(self, view: View, move: Move, judge: Callable[[MovePart | None], None]) -> None:
        """`judge` is told of each press: the wrong part, or None for a right one."""
        self.move, self._judge = move, judge
        self._card = RowCard(move.target(view.row)) if move.args else None

    def allows(self, part: MovePart) -> bool:
        if isinstance(part, BetFace) and self.move.verb != "bet":
            part = ActionButton("bet")
        right = part in (ActionButton(self.move.verb), self._card, BetFace(self.move.amount))
        self._judge(None if right else part)
        return right

    def next_control(self, draft: Draft) -> ControlId:
        if draft.move:
            return CONFIRM
        if self._card is None:
            return HandCard()
        if draft.token is None:
            return self._card
        return BetFace(self.move.amount) if self.move.amount else ActionButton(self.move.verb)

    def lit_cards(self, draft: Draft) -> list[Token]:
        return [self._card.token] if self._card else []
