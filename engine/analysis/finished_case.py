"""Reading the steps of a case, or of a made-up position, that has reached its verdict."""

from collections.abc import Sequence
from itertools import pairwise

from engine.model.events import TurnedOver, Verdict
from engine.model.state import State
from engine.view import Step


def turnings(steps: Sequence[Step]) -> list[range]:
    """For each card of the resolution, the steps from its turning over until it has been dealt with."""
    return [range(start, stop) for start, stop in pairwise(_starts(steps))]


def closing(steps: Sequence[Step]) -> int:
    """The last step before the resolution."""
    return _starts(steps)[0] - 1


def closing_state(steps: Sequence[Step]) -> State:
    """The table at that step, with the numbers that the resolution then showed."""
    return steps[closing(steps)].view.imagine(steps[-1].view.imagine().cards)


def _starts(steps: Sequence[Step]) -> list[int]:
    return [index for index, step in enumerate(steps) if isinstance(step.event, TurnedOver | Verdict)]
