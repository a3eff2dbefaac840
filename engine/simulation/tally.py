"""What some matches add up to."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Self

from engine.model.events import Event
from engine.model.state import State
from engine.simulation.earnings import Effect, Example
from engine.simulation.plan import Seating

Listener = Callable[[Event, State], None]


@dataclass
class Tally:
    """To gather more, subclass this with further fields and fill them in `watch` or `record`.

    A field is an `int` or a `Counter` of positive counts. Those add up alike in any order, as floats do not, which
    keeps the result the same for any number of workers.
    """

    matches: int = 0
    given_up: int = 0
    cases: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # by index into `Plan.bots`

    def watch(self, seating: Seating) -> Listener | None:
        """A listener for the events of the match that is about to begin. Without one, none are built."""
        return None

    def record(self, state: State, seating: Seating) -> None:
        """Count a match that was won or given up."""
        self.matches += 1
        self.cases += state.case
        if state.winner is None:
            self.given_up += 1
        else:
            self.wins[seating[state.winner]] += 1

    def record_case(self, side: int, decided: dict[Effect, Example]) -> None:
        """Count the effects that decided a case of the match that is being watched."""

    def record_versus(self, state: State, seating: Seating) -> None:
        """Count the same match played again under `Plan.versus`. The fields here leave it out."""

    def record_side_match(self, name: str, side: int, state: State, seating: Seating) -> None:
        """Count one of `side_matches`, played under `Plan.rule_sets[side]`. The fields here leave it out too."""

    def __add__(self, other: Self) -> Self:
        names = [entry.name for entry in fields(self)]
        return replace(self, **{name: getattr(self, name) + getattr(other, name) for name in names})
