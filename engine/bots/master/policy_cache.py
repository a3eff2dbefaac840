"""Remembers the policy's moves during one search, whose play-outs reach the same positions again and again."""

from collections.abc import Hashable

from engine.bots.fast_odds.bet_odds import BetOdds
from engine.bots.fast_odds.shape import Peeks, Shape, peeks_of, shape_of
from engine.bots.master.policy import policy
from engine.model.cards import HAND_TOKENS, TOKENS
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.actions import has_stake
from engine.view import WHOLE_ROW

# What each piece of work costs, in steps of the search's budget.
_POLICY_STEPS = 12
_FORECAST_STEPS = 8  # for each card that a seat with new knowledge might interrogate
_BET_STEPS = 4
# For the odds behind a new row, by the number of its cards that are face down, as if nothing were cached.
_ROW_STEPS = (2, 6, 25, 100, 220, 220)

_RED_HAND, _YELLOW_HAND, _BLUE_HAND = HAND_TOKENS
_TOKENS_IN = [[token for token in TOKENS if mask >> token & 1] for mask in range(1 << len(TOKENS))]


class PolicyCache:
    def __init__(self) -> None:
        self.steps = 0
        self._moves: dict[Hashable, Move] = {}
        self._bets: dict[Hashable, Move | None] = {}
        self._rows_paid_for: set[Shape] = set()
        self._forecasts_paid_for: set[tuple[Shape, Peeks]] = set()

    def policy(self, state: State) -> Move:
        turn = (state.round, state.extra_actions, state.banned, state.sitting_out, *state.markers)
        key = _visible_table(state), turn
        if (move := self._moves.get(key)) is None:
            move = self._moves[key] = policy(state)
            self._pay_for_policy(state)
        return move

    def best_bet(self, state: State) -> Move | None:
        if state.phase not in ("action", "student") or not has_stake(state):
            return None
        if (key := _visible_table(state)) not in self._bets:
            self._bets[key] = BetOdds(state).best_bet()
            self.steps += _BET_STEPS
        return self._bets[key]

    def _pay_for_policy(self, state: State) -> None:
        """Charges as if the odds' caches began empty, so that a move never depends on earlier searches."""
        shape, peeks, face_down = shape_of(state), peeks_of(state), state.down.bit_count()
        self.steps += _POLICY_STEPS
        if shape not in self._rows_paid_for:
            self._rows_paid_for.add(shape)
            self.steps += _ROW_STEPS[face_down]
        if (shape, peeks) not in self._forecasts_paid_for:
            self._forecasts_paid_for.add((shape, peeks))
            self.steps += _FORECAST_STEPS * face_down


def _visible_table(state: State) -> Hashable:
    """The table as the seat to move sees it, in one flat tuple because that is quickest to hash."""
    red_aids, yellow_aids, blue_aids = state.aid_uses
    shown_hands = (red_aids > 0) << _RED_HAND | (yellow_aids > 0) << _YELLOW_HAND | (blue_aids > 0) << _BLUE_HAND
    face_up = WHOLE_ROW & ~state.down
    known, cards = state.seen[state.seat] | face_up | shown_hands, state.cards
    return (
        state.seat, state.phase, state.down, state.locks, known, red_aids, yellow_aids, blue_aids,
        *state.row, *state.dice, *[cards[token] for token in _TOKENS_IN[known]],
    )  # fmt: skip
