"""The turns of a case, past and to come, as everyone at the table knows them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.analysis.turn_order import Turn, turns_of, turns_to_come
from engine.model import events as e
from engine.view import Step

Deed = e.BetPlaced | e.Inspected | e.Interrogated | e.AidUsed | e.Locked | e.Flipped


class Slot(NamedTuple):
    turn: Turn
    state: Literal["done", "now", "later", "out"]
    steps: list[Step]  # what came of it so far
    label: Literal["", "next", "last_word"]

    @property
    def deeds(self) -> list[Deed]:
        return [event for event, _ in self.steps if isinstance(event, Deed)]


def track_of(steps: Sequence[Step]) -> list[Slot]:
    """To the end of the earliest round after which the case can close."""
    view, taken, skipped = steps[-1].view, defaultdict(list), set()
    for step in steps:
        turn = Turn(step.view.round, step.view.seat)
        if isinstance(step.event, e.Skipped):
            skipped.add(turn)
        elif isinstance(step.event, Deed | e.AidEvent):
            taken[turn].append(step)
    turns, coming = turns_of(view), turns_to_come(view)
    now = None if view.to_move is None else Turn(view.round, view.seat)
    past = turns[: turns.index(now)] if now else turns if view.round else []

    def slot(turn: Turn) -> Slot:
        if turn in skipped or (turn not in past and turn != now and view.seats[turn.seat].sitting_out):
            return Slot(turn, "out", [], "")
        state: Literal["done", "now", "later"] = "done" if turn in past else "now" if turn == now else "later"
        if turn == [now, *coming][-1]:
            return Slot(turn, state, taken[turn], "last_word")
        return Slot(turn, state, taken[turn], "next" if [turn] == coming[:1] else "")

    return [slot(turn) for turn in turns]
