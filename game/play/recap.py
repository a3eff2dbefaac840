"""Which part of a case its holder needs to be told."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.events import Asked, LinedUp, RoundBegan
from engine.view import Step
from game.words.narration import actor, is_narrated


class Recap(NamedTuple):
    heading: Literal["just_now", "since_your_turn", "so_far"]
    steps: list[Step]


def recap(steps: Sequence[Step], own_from: int | None) -> Recap:
    """What the holder has just done, from step `own_from`; or else what happened while the others played."""
    view = steps[-1].view
    missed = range(0) if view.viewer is None else since_last_turn(steps, view.viewer)
    if own_from is not None:
        others_moved_since = bool(view.legal and missed) and missed.start >= own_from
        if not others_moved_since:
            return Recap("just_now", _worth_telling(steps[own_from:]))
    if not missed:
        return Recap("so_far", _worth_telling(steps))
    has_moved = any(actor(step.event) == view.viewer for step in steps[: missed.start])
    # Where the cards went was just replayed, and the room is needed for what the others did.
    moves = [step for step in steps[missed.start :] if not isinstance(step.event, LinedUp)]
    return Recap("since_your_turn" if has_moved else "so_far", _worth_telling(moves))


def since_last_turn(steps: Sequence[Step], seat: int) -> range:
    """The steps that `seat` missed between its previous run of turns and its present one."""
    asked = [(index, step.event.seat) for index, step in enumerate(steps) if isinstance(step.event, Asked)]
    start = end = len(steps)
    while asked and asked[-1][1] == seat:
        start = end = asked.pop()[0]
    while asked and asked[-1][1] != seat:
        start = asked.pop()[0]
    return range(start, end)


def _worth_telling(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if is_narrated(step) and not isinstance(step.event, RoundBegan)]
