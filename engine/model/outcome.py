"""How a case came out."""

from dataclasses import dataclass

from engine.model.cards import SEAT_NAMES, Card
from engine.model.state import State


@dataclass(frozen=True)
class Outcome:
    """Cards are given by number. `points` include the Professor's payout and leave out the Salaryman's aid.

    `decisive` are those of `fired` without whose hidden effect alone another card would be the murderer.
    """

    row: tuple[int, ...]
    victim: int
    murderer: int
    suicide: bool
    fired: tuple[int, ...]
    decisive: tuple[int, ...]
    points: dict[str, int]


def outcome_of(state: State, decisive: tuple[Card, ...]) -> Outcome:
    """For a state that has just been scored."""
    return Outcome(
        row=tuple(state.cards[token] for token in state.row),
        victim=state.cards[state.victim],
        murderer=state.cards[state.murderer],
        suicide=state.murderer == state.victim,
        fired=state.fired,
        decisive=decisive,
        points=dict(zip(SEAT_NAMES, state.points, strict=True)),
    )
