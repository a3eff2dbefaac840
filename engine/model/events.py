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
class Event:
    """Subclasses are frozen dataclasses."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


# Setting up and taking turns


class Dealt(Event):
    case: int
    opener: int


class Rolled(Event):
    face: int
    purpose: Phase
    seat: int


class VictimFound(Event):
    token: int
    number: int


class RoundBegan(Event):
    round: int
    starter: int


class Asked(Event):
    """A seat must now decide: an action, or the next step of its aid."""

    seat: int
    phase: Phase


class Skipped(Event):
    seat: int
    sitting_out: bool


class CaseClosed(Event):
    """`spent` are the seats whose bets have reached the cap; with none, nobody could bet again."""

    spent: tuple[int, ...]


# Actions


class Interrogated(Event):
    seat: int
    token: int
    number: int


class Inspected(Event):
    seat: int
    token: int


class BetPlaced(Event):
    seat: int
    token: int
    bet: int
    first: bool


class LinedUp(Event):
    token: int
    number: int
    victim: int
    side: int
    cause: LineUpCause


# Aids


class AidUsed(Event):
    seat: int
    number: int


class AidFizzled(Event):
    seat: int
    number: int


class AidStopped(Event):
    seat: int


class Locked(Event):
    seat: int
    token: int


class HandsChecked(Event):
    seat: int
    males: tuple[int, ...]


class SatOut(Event):
    seat: int
    points: int


class Photographed(Event):
    seat: int
    tokens: tuple[int, ...]


class Flipped(Event):
    seat: int
    token: int
    number: int


class DiceRaised(Event):
    token: int
    seats: tuple[int, ...]


# The resolution


class TurnedOver(Event):
    token: int
    number: int
    victim: int
    side: int
    cause: TurnCause


class WrongSide(Event):
    """The card lay on the wrong side of the victim; it `fires` unless its hidden effect is out of play."""

    token: int
    number: int
    victim: int
    side: int
    fires: bool


class Covered(Event):
    token: int
    old_victim: int


class TookPlace(Event):
    token: int
    old_victim: int


class PaidOut(Event):
    token: int
    points: tuple[int, ...]


class Snapped(Event):
    """The Photographer, at `by`, removed the farthest face-up card."""

    token: int
    number: int
    by: int


class Mirrored(Event):
    token: int
    moved: tuple[int, ...]


class EffectFizzled(Event):
    token: int
    number: int


class Removed(Event):
    token: int
    number: int


class Verdict(Event):
    """`left` and `right` count the cards on each side. `bets` is the murderer's total if the Medium chose it."""

    token: int
    number: int
    suicide: bool
    left: int
    right: int
    bets: int | None


class Scored(Event):
    """`points` come from `bet` and `first`, `halved` or not; `at_once` were gained earlier in the case."""

    seat: int
    bet: int
    counts_as_ten: bool
    first: bool
    halved: bool
    points: int
    at_once: int


class CaseEnded(Event):
    """`tied` are the seats that share a lead at the target or beyond, so that another case is played."""

    winner: int | None
    tied: tuple[int, ...]
