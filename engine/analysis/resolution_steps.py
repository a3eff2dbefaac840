"""The resolution of a made-up state, as steps to show."""

from engine.model.cards import Seat
from engine.model.events import Asked, CaseEnded, Event, Scored
from engine.model.state import State
from engine.rules.resolution import resolve
from engine.view import WHOLE_ROW, Step, view_of


def opening_step(state: State, viewer: Seat | None = None, reveal: int = WHOLE_ROW) -> Step:
    """The row at rest before the first card turns. Its event has no words and no motion."""
    state = state.copy()
    state.phase = "resolution"
    return Step(Asked(state.seat, state.phase), view_of(state, viewer, reveal=reveal))


def resolution_steps(state: State, viewer: Seat | None = None, reveal: int = WHOLE_ROW) -> list[Step]:
    """The opening step, then every event of the resolution. `state` is left as it was."""
    steps = [opening_step(state, viewer, reveal)]

    def keep(event: Event, now: State) -> None:
        # A made-up case has no next one, so its end is shown only if it would win the match.
        if not isinstance(event, CaseEnded) or event.winner is not None or event.tied:
            steps.append(Step(event, view_of(now, viewer, reveal=reveal)))

    state = state.copy()
    state.listener = keep
    resolve(state)
    return steps


def unscored_steps(state: State, viewer: Seat | None = None, reveal: int = WHOLE_ROW) -> list[Step]:
    """For a puzzle, in which nobody gains points."""
    return [step for step in resolution_steps(state, viewer, reveal) if not isinstance(step.event, Scored)]
