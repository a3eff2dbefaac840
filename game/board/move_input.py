"""Turns the mover's drags, clicks and keys into a draft, and then a move. `move_controls` draws it."""

from collections.abc import Callable

from engine.model.cards import FACES, Token
from engine.model.moves import Move, Verb
from engine.view import View
from game.board.targets import ActionButton, BetFace, DraftDie, HandCard, RowCard
from game.match.draft import Draft
from game.ui.control_id import ControlId
from game.ui.controls import Action, Controls
from game.ui.geometry import Box
from game.ui.theme import Gap

CONFIRM, CANCEL = "confirm", "cancel"
CARD_ACTIONS: tuple[Verb, ...] = ("interrogate", "inspect", "bet")


class MoveInput:
    """Offers exactly the view's legal moves, so an aid's steps need no code of their own."""

    def __init__(
        self,
        view: View,
        controls: Controls,
        play: Callable[[Move], None],
        refuse: Callable[[str, Box], None],
    ) -> None:
        self.draft = Draft(view)
        self.controls = controls
        self._play, self._refuse = play, refuse
        self.peek: Action | None = None  # what a click on the hand does while that lies face down
        self._turned: int | None = None  # the face to which a die was turned while it was carried
        self._advance_focus()

    @property
    def carried_face(self) -> int | None:
        match self.controls.dragged:
            case BetFace(bet):
                return self._turned or bet
            case DraftDie():
                return self._turned or self.draft.bet or min(FACES)
        return None

    @property
    def shown(self) -> Draft:
        """The draft as it would be if what is carried were dropped, or what is pointed at were chosen."""
        draft, pointed = self.draft, self.controls.pointed
        if face := self.carried_face:
            over = (
                pointed.token if isinstance(pointed, RowCard) and not draft.why_not_card(pointed.token, "bet") else None
            )
            return Draft(draft.view, "bet", over, face)
        if self.controls.dragged == HandCard():
            return Draft(draft.view, "aid")
        if isinstance(pointed, ActionButton) and draft.verb is None and draft.token is not None:
            return (
                draft if draft.why_not_card(draft.token, pointed.verb) else Draft(draft.view, pointed.verb, draft.token)
            )
        if isinstance(pointed, RowCard) and draft.token is None and pointed.token in draft.targets:
            return Draft(draft.view, draft.verb, pointed.token, draft.bet)
        return draft

    def update(self) -> None:
        if not self.controls.dragged:
            self._turned = None

    def cancel(self) -> None:
        self.draft = Draft(self.draft.view)
        self._advance_focus()

    def propose(self, move: Move) -> None:
        """Choose every part of a move, leaving the player to confirm it or not."""
        view = self.draft.view
        self.draft = Draft(view, token=move.target(view.row) if move.args else None)
        self.draft.verb, self.draft.bet = move.verb, move.amount or None
        self._advance_focus()

    def choose_verb(self, verb: Verb) -> None:
        self.draft.choose_verb(verb)
        self._advance_focus()

    def choose_card(self, token: Token) -> None:
        self.draft.choose_card(token)
        self._advance_focus()

    def choose_bet(self, bet: int) -> None:
        if self.carried_face:
            self._turned = bet
        else:
            self.draft.choose_bet(bet)
            self._advance_focus()

    def turn_die(self, down: int) -> None:
        """By notches of the wheel, as far as the budget goes."""
        if down and (allowed := [bet for bet in FACES if not self.draft.why_not_bet(bet)]):
            now = self.carried_face or self.draft.bet
            self.choose_bet(max(allowed[0], min(allowed[-1], now - down)) if now else allowed[-1])

    def drop_die(self, face: int, onto: ControlId | None) -> None:
        face, self._turned = self._turned or face, None
        if not isinstance(onto, RowCard):
            self.cancel()
        else:
            if why_not := self.draft.why_not_card(onto.token, "bet"):
                self._refuse(why_not, self.controls.items[onto].box.move(0, -Gap.MARGIN))
            else:
                self.draft = Draft(self.draft.view, "bet", onto.token, face)
                self._advance_focus()
            self.controls.just_used = onto

    def drop_hand(self, onto: ControlId | None) -> None:
        self.choose_verb("aid")
        self.controls.just_used = onto

    def confirm(self) -> None:
        if move := self.draft.move:
            self._play(move)

    def _advance_focus(self) -> None:
        """Enter hurries animations, so one press too many must choose no card, no action and no bet."""
        draft = self.draft
        following = CONFIRM if draft.move else None if draft.token is None else RowCard(draft.token)
        self.controls.focus(following)
        if self.controls.keyboard:
            self.controls.just_used = following  # so that moving the focus opens no card details
