"""Who moves when, as far as that is settled."""

from typing import NamedTuple

from engine.model.cards import SEATS, Seat
from engine.view import View


class Turn(NamedTuple):
    round: int
    seat: Seat


def turns_of(view: View) -> list[Turn]:
    """Every turn from the first, to the end of the earliest round after which the case can close."""
    return [
        Turn(number, SEATS[(view.opener - (number - 1) + place) % len(SEATS)])
        for number in range(1, max(view.round, view.rules.rounds) + 1)
        for place in range(len(SEATS))
    ]


def turns_to_come(view: View) -> list[Turn]:
    """Those of `turns_of` after the present one, without a seat that sits out."""
    if view.to_move is None:
        return []
    turns = turns_of(view)
    return [
        turn for turn in turns[turns.index(Turn(view.round, view.seat)) + 1 :] if not view.seats[turn.seat].sitting_out
    ]


def may_still_move(view: View) -> set[Seat]:
    """The mover included. Until the case is closing, another round may come."""
    if view.to_move is None:
        return set()
    if not view.closing:
        return {seat for seat in SEATS if not view.seats[seat].sitting_out}
    return {view.to_move, *(turn.seat for turn in turns_to_come(view))}
