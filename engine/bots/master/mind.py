"""The quick decisions of one search. Play-outs meet the same sight again and again, so each is thought about once."""

from collections.abc import Hashable

from engine.bots.master.instinct import instinct
from engine.bots.master.outlook import Known, Shape, known_of, shape_of
from engine.bots.master.reading import Reading
from engine.cards import HAND_TOKENS, ROW_TOKENS
from engine.moves import Move
from engine.rules.actions import has_stake
from engine.state import State
from engine.view import WHOLE_ROW

_INSTINCT_STEPS = 12
_INSIGHT_STEPS = 8  # for each card that a seat with new knowledge might interrogate
_BET_STEPS = 4
# For the odds behind a new row, by the number of its cards that are face down, as if nothing were cached.
_ROW_STEPS = (2, 6, 25, 100, 220, 220)

_TOKENS = (*ROW_TOKENS, *HAND_TOKENS)
_TOKENS_IN = [[token for token in _TOKENS if mask >> token & 1] for mask in range(1 << len(_TOKENS))]


class Mind:
    def __init__(self) -> None:
        self.steps = 0
        self._instincts: dict[Hashable, Move] = {}
        self._bets: dict[Hashable, Move | None] = {}
        self._shapes: set[Shape] = set()
        self._insights: set[tuple[Shape, Known]] = set()

    def instinct(self, state: State) -> Move:
        turn = (state.round, state.extra_actions, state.banned, state.sitting_out, *state.markers)
        key = _sight(state), turn
        if (move := self._instincts.get(key)) is None:
            move = self._instincts[key] = instinct(state)
            self.steps += _INSTINCT_STEPS
            if (shape := shape_of(state)) not in self._shapes:
                self._shapes.add(shape)
                self.steps += _ROW_STEPS[state.down.bit_count()]
            if (insight := (shape, known_of(state))) not in self._insights:
                self._insights.add(insight)
                self.steps += _INSIGHT_STEPS * state.down.bit_count()
        return move

    def best_bet(self, state: State) -> Move | None:
        if state.phase not in ("action", "student") or not has_stake(state):
            return None
        if (key := _sight(state)) not in self._bets:
            self._bets[key] = Reading(state).best_bet()
            self.steps += _BET_STEPS
        return self._bets[key]


def _sight(state: State) -> Hashable:
    """The table as the seat to move sees it."""
    red, yellow, blue = state.aid_uses
    shown = (red > 0) << HAND_TOKENS[0] | (yellow > 0) << HAND_TOKENS[1] | (blue > 0) << HAND_TOKENS[2]
    known, cards = state.seen[state.seat] | WHOLE_ROW & ~state.down | shown, state.cards
    return (
        state.seat, state.phase, state.down, state.locks, known, red, yellow, blue, *state.row, *state.dice,
        *[cards[token] for token in _TOKENS_IN[known]],
    )  # fmt: skip
