"""Playing the rest of a case out. The n-th play-out of every move has the same deal and random numbers."""

from random import Random
from typing import NamedTuple

from engine.bots.beliefs import likely_worlds
from engine.bots.master.policy_cache import PolicyCache
from engine.bots.master.race import match_chance
from engine.bots.master.rivals import model_rival
from engine.model.cards import SEATS, Card, Seat, Token
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.turns import ROLL_PHASES, apply
from engine.view import View

_DRAWS_PER_DEAL = 23  # a prime, so that turns seldom share one
_RESOLUTION_STEPS = 4


class Made(NamedTuple):
    seat: Seat
    round: int
    move: Move
    token: Token | None  # the card that it names


class PlayoutResult(NamedTuple):
    """How one play-out went for the seat that was to move."""

    chance: float  # of winning the match, once the case is over
    gains: tuple[int, ...]  # by seat
    made: tuple[Made, ...]  # from the move that is being tried, with the rolls
    end: State


class Playouts:
    def __init__(self, view: View, rng: Random) -> None:
        self._steps = 0
        self._cache = PolicyCache()
        self._seat = view.seat
        self._rng = rng
        self._start = view.imagine()
        self._start.acts = None
        self._rivals = [model_rival(view.acts, seat, view.rules) for seat in SEATS]
        self._worlds = likely_worlds(view, rng)
        self._deals: list[tuple[list[Card], list[float]]] = []

    @property
    def steps(self) -> int:
        """The work done so far, in units of about one move made. It never depends on a clock or on what is cached."""
        return self._steps + self._cache.steps

    def result(self, move: Move, index: int) -> float:
        """The chance of winning the match at the end of one play-out."""
        return match_chance(self._play(move, index).scores, self._seat, self._start.rules.target)

    def follow(self, move: Move, index: int, then: Move | None = None) -> PlayoutResult:
        """`then` is the second move, in place of the policy's."""
        made: list[Made] = []
        end = self._play(move, index, made, then)
        gains = tuple(after - before for before, after in zip(self._start.scores, end.scores, strict=True))
        return PlayoutResult(match_chance(end.scores, self._seat, end.rules.target), gains, tuple(made), end)

    def _play(self, move: Move, index: int, made: list[Made] | None = None, then: Move | None = None) -> State:
        while len(self._deals) <= index:
            self._deals.append((list(next(self._worlds)), [self._rng.random() for _ in range(_DRAWS_PER_DEAL)]))
        state = self._start.copy()
        state.cards, draws = self._deals[index]
        while True:
            if made is not None:
                token = move.target(state.row) if move.args and move.verb != "roll" else None
                made.append(Made(state.seat, state.round, move, token))
            apply(state, move)
            if state.phase in ("deal", "over"):
                break
            move, then = then or self._next_move(state, draws), None
        self._steps += _RESOLUTION_STEPS
        return state

    def _next_move(self, state: State, draws: list[float]) -> Move:
        self._steps += 1
        # Each turn has its own random numbers, so that a rival acts alike whichever move is being tried.
        turn = 2 * (3 * state.round + state.seat) + 7 * (state.steps_left + state.extra_actions)
        if state.phase in ROLL_PHASES:
            return Move("roll", (1 + int(6 * draws[(turn + 11) % _DRAWS_PER_DEAL]),))
        if state.seat == self._seat:
            return self._cache.policy(state)
        return self._rivals[state.seat].move(
            state, draws[turn % _DRAWS_PER_DEAL], draws[(turn + 1) % _DRAWS_PER_DEAL], self._cache
        )
