"""A match: the moves so far, the state that they lead to, and every event on the way."""

from functools import partial
from random import Random
from typing import NamedTuple

from engine.analysis.decisive import outcome_from
from engine.errors import IllegalMoveError
from engine.model.cards import Seat
from engine.model.events import CaseClosed, Event
from engine.model.moves import Move
from engine.model.outcome import Outcome
from engine.model.rule_set import STANDARD, Rules
from engine.model.state import State
from engine.rules.legality import legal_moves, why_illegal
from engine.rules.turns import DECISION_PHASES, ROLL_PHASES, apply, chance_move
from engine.view import Step, View, view_of


class Moment(NamedTuple):
    """An event with the true state just after it, and the number of moves made by then."""

    event: Event
    state: State
    moves: int


def _remember(history: list[Moment], moves: list[Move], event: Event, state: State) -> None:
    history.append(Moment(event, state.copy(), len(moves)))


class Match:
    def __init__(self, starter: Seat, rules: Rules = STANDARD) -> None:
        self.starter = starter
        self.moves: list[Move] = []
        self.history: list[Moment] = []
        self.state = State(starter, rules)
        # A bound method would make a reference cycle, and collecting many of those stalls a frame.
        self.state.listener = partial(_remember, self.history, self.moves)

    @property
    def to_move(self) -> Seat | None:
        """The seat that must decide; None while a deal or a roll is due, and once the match is won."""
        return self.state.seat if self.state.phase in DECISION_PHASES else None

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome_from(moment.state) for moment in self.history if isinstance(moment.event, CaseClosed)]

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.state)

    def play(self, move: Move) -> None:
        """Raises `IllegalMoveError`, and changes nothing, if the rules do not allow the move."""
        if reason := why_illegal(self.state, move):
            raise IllegalMoveError(move, reason, self.state.rules.bet_cap)
        self.moves.append(move)
        apply(self.state, move)

    def roll_if_due(self, rng: Random) -> None:
        if self.state.phase in ROLL_PHASES:
            self.play(chance_move(self.state, rng))

    def view(self, viewer: Seat | None) -> View:
        return view_of(self.state, viewer)

    def step(self, index: int, viewer: Seat | None) -> Step:
        event, state, _ = self.history[index]
        return Step(event, view_of(state, viewer))
