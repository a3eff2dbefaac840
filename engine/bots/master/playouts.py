"""Playing the rest of a case out. The n-th play-out of every move has the same deal and the same luck."""

from random import Random

from engine.bots.beliefs import likely_worlds
from engine.bots.master.mind import Mind
from engine.bots.master.race import match_chance
from engine.bots.master.rivals import size_up
from engine.cards import SEATS
from engine.moves import Move
from engine.rules.turns import ROLL_PHASES, apply
from engine.state import State
from engine.view import View

_LUCK = 23  # numbers drawn for each deal; a prime, so that turns seldom share one
_RESOLUTION_STEPS = 4


class Playouts:
    def __init__(self, view: View, rng: Random) -> None:
        self._steps = 0
        self._mind = Mind()
        self._seat = view.seat
        self._rng = rng
        self._start = view.imagine()
        self._start.acts = None
        self._rivals = [size_up(view.acts, seat) for seat in SEATS]
        self._worlds = likely_worlds(view, rng)
        self._deals: list[tuple[list[int], list[float]]] = []

    @property
    def steps(self) -> int:
        """The work done so far, in units of about one move made. It never depends on a clock or on what is cached."""
        return self._steps + self._mind.steps

    def result(self, move: Move, index: int) -> float:
        """The chance of winning the match at the end of one play-out."""
        while len(self._deals) <= index:
            self._deals.append((list(next(self._worlds)), [self._rng.random() for _ in range(_LUCK)]))
        state = self._start.copy()
        state.cards, luck = self._deals[index]
        apply(state, move)
        while state.phase not in ("deal", "over"):
            apply(state, self._next_move(state, luck))
        self._steps += _RESOLUTION_STEPS
        return match_chance(state.scores, self._seat)

    def _next_move(self, state: State, luck: list[float]) -> Move:
        self._steps += 1
        # Luck belongs to a turn, so that a rival acts alike whichever move is being tried.
        turn = 2 * (3 * state.round + state.seat) + 7 * (state.steps_left + state.extra_actions)
        if state.phase in ROLL_PHASES:
            return Move("roll", (1 + int(6 * luck[(turn + 11) % _LUCK]),))
        if state.seat == self._seat:
            return self._mind.instinct(state)
        return self._rivals[state.seat].move(state, luck[turn % _LUCK], luck[(turn + 1) % _LUCK], self._mind)
