"""What can be pointed at on a board."""

from engine.model.cards import Card, Seat, Token
from engine.model.moves import Verb
from game.ui.control_id import Target


class RowCard(Target, kind="card"):
    token: Token


class HandCard(Target, kind="hand"): ...


class SeatPlaque(Target, kind="seat"):
    seat: Seat


class ReferenceRow(Target, kind="reference"):
    number: Card


class PickerFace(Target, kind="pick"):
    number: Card


class ActionButton(Target, kind="action"):
    verb: Verb


class DraftDie(Target, kind="draft"):
    """The die of a bet that is not yet confirmed."""


class BetFace(Target, kind="bet"):
    bet: int
