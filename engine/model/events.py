"""What happened, and why.

Events are public by construction: they carry a card's number only once it is face up. What a seat learned from a
look is in its view, never in the event, so every viewer gets the same stream.
"""

from dataclasses import dataclass
from typing import Literal, dataclass_transform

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
    opener: int


class Rolled(_Event):
    face: int
    purpose: Phase
    seat: int


class VictimFound(_Event):
    token: int
    number: int


class RoundBegan(_Event):
    round: int
    starter: int


class Asked(_Event):
    """A seat must now decide: an action, or the next step of its aid."""

    seat: int
    phase: Phase


class Skipped(_Event):
    seat: int
    sitting_out: bool


class CaseClosed(_Event):
    """`spent` are the seats whose bets have reached the cap; with none, nobody could bet again."""

    spent: tuple[int, ...]


# Actions


class Interrogated(_Event):
    seat: int
    token: int
    number: int


class Inspected(_Event):
    seat: int
    token: int


class BetPlaced(_Event):
    seat: int
    token: int
    bet: int
    first: bool


class LinedUp(_Event):
    token: int
    number: int
    victim: int
    side: int
    cause: LineUpCause


# Aids


class AidUsed(_Event):
    seat: int
    number: int


class AidFizzled(_Event):
    seat: int
    number: int


class AidStopped(_Event):
    seat: int


class Locked(_Event):
    seat: int
    token: int


class HandsChecked(_Event):
    seat: int
    males: tuple[int, ...]


class SatOut(_Event):
    seat: int
    points: int


class Photographed(_Event):
    seat: int
    tokens: tuple[int, ...]


class Flipped(_Event):
    seat: int
    token: int
    number: int


class DiceRaised(_Event):
    token: int
    seats: tuple[int, ...]


# The resolution


class TurnedOver(_Event):
    token: int
    number: int
    victim: int
    side: int
    cause: TurnCause


class WrongSide(_Event):
    """The card lay on the wrong side of the victim; it `fires` unless its hidden effect is out of play."""

    token: int
    number: int
    victim: int
    side: int
    fires: bool


class Covered(_Event):
    token: int
    old_victim: int


class TookPlace(_Event):
    token: int
    old_victim: int


class PaidOut(_Event):
    token: int
    points: tuple[int, ...]


class Snapped(_Event):
    """The Photographer, at `by`, removed the farthest face-up card."""

    token: int
    number: int
    by: int


class Mirrored(_Event):
    token: int
    moved: tuple[int, ...]


class EffectFizzled(_Event):
    token: int
    number: int


class Removed(_Event):
    token: int
    number: int


class Verdict(_Event):
    """`left` and `right` count the cards on each side. `bets` is the murderer's total if the Medium chose it."""

    token: int
    number: int
    suicide: bool
    left: int
    right: int
    bets: int | None


class Scored(_Event):
    """`points` come from `bet` and `first`, `halved` or not; `at_once` were gained earlier in the case."""

    seat: int
    bet: int
    counts_as_ten: bool
    first: bool
    halved: bool
    points: int
    at_once: int


class CaseEnded(_Event):
    """`tied` are the seats that share a lead at the target or beyond, so that another case is played."""

    winner: int | None
    tied: tuple[int, ...]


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
