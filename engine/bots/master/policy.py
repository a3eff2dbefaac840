"""Choosing without search: each move's features, times the weights that `tools.arena.train` learned.

This plays the master's own later turns in a play-out, so it too reads only what the seat to move has seen.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from math import fsum

from engine.bots.fast_odds.bet_odds import BetOdds
from engine.bots.master.features import Features, choices
from engine.bots.master.weights import WEIGHTS
from engine.model.cards import SEATS
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.turns import is_closing

WeightsOfKind = Mapping[str, Sequence[float]]  # by name of feature, then by `weight_column`
Weights = Mapping[str, WeightsOfKind]  # by kind of move


class CaseStage(IntEnum):
    FIRST_ROUND = 0  # or any with two more sure to follow
    SECOND_ROUND = 1
    LAST_ROUND = 2
    OPEN_ENDED = 3  # the third round or a later one, while nothing closes the case


WEIGHT_COLUMNS = len(CaseStage) * len(SEATS)


def policy(state: State, weights: Weights = WEIGHTS) -> Move:
    return max(scored_moves(BetOdds(state), weights))[1]


def scored_moves(odds: BetOdds, weights: Weights = WEIGHTS) -> list[tuple[float, Move]]:
    column = weight_column(odds.state)
    return [(move_score(features, weights[kind], column), move) for move, kind, features in choices(odds)]


def move_score(features: Features, weights: WeightsOfKind, column: int) -> float:
    return fsum([weights[name][column] * value for name, value in features.items() if value])


def weight_column(state: State) -> int:
    """Which of a feature's weights applies: there is one for each stage of the case and place in the round."""
    place = (state.seat - state.starter) % len(SEATS)
    return _stage(state) * len(SEATS) + place


def _stage(state: State) -> CaseStage:
    # The first of the Assistant's two actions has another to follow, as if it came a round earlier.
    if state.extra_actions == 2:
        return CaseStage.FIRST_ROUND if state.round < state.rules.rounds else CaseStage.SECOND_ROUND
    if state.round < state.rules.rounds:
        return CaseStage.FIRST_ROUND if state.round < state.rules.rounds - 1 else CaseStage.SECOND_ROUND
    return CaseStage.LAST_ROUND if is_closing(state) else CaseStage.OPEN_ENDED
