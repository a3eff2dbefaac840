"""What happened, and why.

Events are public by construction: they carry a card's number only once it is face up. What a seat learned from a
look is in its view, never in the event, so every viewer gets the same stream.
"""

from dataclasses import dataclass
from typing import Literal, dataclass_transform

from engine.model.cards import Card, Seat, Token

Phase = Literal[
    "deal", "victim_roll", "action", "student", "butler", "cop", "salaryman_roll", "medium_roll", "resolution", "over"
]
LineUpCause = Literal["interrogated", "reversed", "belongs", "entertainer", "cop", "butler", "salaryman"]
TurnCause = Literal["victim_sex", "alternation", "other_side_empty", "left_to_right"]


@dataclass_transform(frozen_default=True)
class _Event:
    """Subclasses are frozen dataclasses."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


# Setting up and taking turns


class Dealt(_Event):
    case: int
    opener: Seat


class Rolled(_Event):
    face: int
    purpose: Phase
    seat: Seat


class VictimFound(_Event):
    token: Token
    number: Card


class RoundBegan(_Event):
    round: int
    starter: Seat


class Asked(_Event):
    """A seat must now decide: an action, or the next step of its aid."""

    seat: Seat
    phase: Phase


class Skipped(_Event):
    seat: Seat
    sitting_out: bool


class CaseClosed(_Event):
    """`spent` are the seats whose bets have reached the cap; with none, nobody could bet again."""

    spent: tuple[Seat, ...]


# Actions


class Interrogated(_Event):
    seat: Seat
    token: Token
    number: Card


class Inspected(_Event):
    seat: Seat
    token: Token


class BetPlaced(_Event):
    seat: Seat
    token: Token
    bet: int
    first: bool


class LinedUp(_Event):
    token: Token
    number: Card
    victim: Card
    side: int
    cause: LineUpCause


# Aids


class AidUsed(_Event):
    seat: Seat
    number: Card


class AidFizzled(_Event):
    seat: Seat
    number: Card


class AidStopped(_Event):
    seat: Seat


class Locked(_Event):
    seat: Seat
    token: Token


class HandsChecked(_Event):
    seat: Seat
    males: tuple[Seat, ...]


class SatOut(_Event):
    seat: Seat
    points: int


class Photographed(_Event):
    seat: Seat
    tokens: tuple[Token, ...]


class Flipped(_Event):
    seat: Seat
    token: Token
    number: Card


class DiceRaised(_Event):
    token: Token
    seats: tuple[Seat, ...]


# The resolution


class TurnedOver(_Event):
    token: Token
    number: Card
    victim: Card
    side: int
    cause: TurnCause


class WrongSide(_Event):
    """The card lay on the wrong side of the victim; it `fires` unless its hidden effect is out of play."""

    token: Token
    number: Card
    victim: Card
    side: int
    fires: bool


class Covered(_Event):
    token: Token
    old_victim: Card


class TookPlace(_Event):
    token: Token
    old_victim: Card


class PaidOut(_Event):
    token: Token
    points: tuple[int, ...]


class Snapped(_Event):
    """The Photographer, at `by`, removed the farthest face-up card."""

    token: Token
    number: Card
    by: Token


class Mirrored(_Event):
    token: Token
    moved: tuple[Token, ...]


class EffectFizzled(_Event):
    token: Token
    number: Card


class Removed(_Event):
    token: Token
    number: Card


class Verdict(_Event):
    """`left` and `right` count the cards on each side. `bets` is the murderer's total if the Medium chose it."""

    token: Token
    number: Card
    suicide: bool
    left: int
    right: int
    bets: int | None


class Scored(_Event):
    """`points` come from `bet` and `first`, `halved` or not; `at_once` were gained earlier in the case."""

    seat: Seat
    bet: int
    counts_as_ten: bool
    first: bool
    halved: bool
    points: int
    at_once: int


class CaseEnded(_Event):
    """`tied` are the seats that share a lead at the target or beyond, so that another case is played."""

    winner: Seat | None
    tied: tuple[Seat, ...]


# Closed unions, so that an event without a sentence or an animation is a type error.
TurnEvent = (
    Dealt
    | Rolled
    | VictimFound
    | RoundBegan
    | Asked
    | Skipped
    | CaseClosed
    | Interrogated
    | Inspected
    | BetPlaced
    | LinedUp
)
AidEvent = AidUsed | AidFizzled | AidStopped | Locked | HandsChecked | SatOut | Photographed | Flipped | DiceRaised
ResolutionEvent = (
    TurnedOver
    | WrongSide
    | Covered
    | TookPlace
    | PaidOut
    | Snapped
    | Mirrored
    | EffectFizzled
    | Removed
    | Verdict
    | Scored
    | CaseEnded
)
Event = TurnEvent | AidEvent | ResolutionEvent
