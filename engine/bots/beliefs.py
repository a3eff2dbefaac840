"""How likely each deal is: it must agree with the view, and it counts for more if it explains the rivals' bets."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from math import fsum, prod
from operator import itemgetter
from random import Random

from engine.analysis.deduction import World, worlds
from engine.bots.fast_odds.bet_odds import BetOdds
from engine.model.cards import SEATS, TOKENS
from engine.model.state import Act, State
from engine.view import View

_RANDOM_BET_SHARE = 0.15  # the share of bets put down to bluff or error, so that no deal is ever ruled out
_SHARPNESS = 8  # a bet worth 90% of the best is made 0.9 ** 8 times as often
_BASE_POINTS = 0.05  # points added to every bet, so that the chances are defined even if all are worthless
_GOLDEN_STRIDE = 0.6180339887498949  # the stride that spreads any number of points most evenly


def likely_worlds(view: View, rng: Random) -> Iterator[World]:
    """An endless weighted sample. It steps evenly through the sorted worlds, so even a short run is representative."""
    centre = view.row.index(view.victim)
    nearest_first = sorted(view.row, key=lambda token: abs(view.row.index(token) - centre))
    every = sorted(worlds(view), key=itemgetter(*nearest_first))
    bounds = list(accumulate(world_weights(view, every)))
    point = rng.random()
    while True:
        point = (point + _GOLDEN_STRIDE) % 1
        yield every[bisect(bounds, point * bounds[-1], hi=len(every) - 1)]


def world_weights(view: View, every: list[World]) -> list[float]:
    """For each world, how likely the rivals were to bet as they did in this case."""
    weights = [1.0] * len(every)
    shown = [0] * len(SEATS)
    for act in view.acts:
        if act.case != view.case:
            continue
        shown[act.seat] += act.move.verb == "aid"
        if act.move.verb != "bet" or act.seat == view.viewer:
            continue
        then = _table_before(view, act, shown)
        # A bet depends only on the cards that the bettor had seen, so worlds that share those share a likelihood.
        secrets = itemgetter(*[token for token in TOKENS if act.seen >> token & 1])
        likelihoods: dict[object, float] = {}
        for index, world in enumerate(every):
            if (key := secrets(world)) not in likelihoods:
                then.cards = list(world)
                likelihoods[key] = _likelihood(then, act.move.slot)
            weights[index] *= likelihoods[key]
    return weights


def _likelihood(then: State, chosen: int) -> float:
    """The chance that the seat to move would bet on the chosen slot."""
    preference = {slot: prod([points + _BASE_POINTS] * _SHARPNESS) for points, slot, _ in BetOdds(then).bets()}
    return (1 - _RANDOM_BET_SHARE) * preference[chosen] / fsum(preference.values()) + _RANDOM_BET_SHARE / len(
        preference
    )


def _table_before(view: View, act: Act, shown: list[int]) -> State:
    state = view.imagine()
    state.phase, state.seat, state.locks, state.aid_uses = "action", act.seat, 0, shown.copy()
    state.row, state.down, state.dice = list(act.row), act.down, list(act.dice)
    state.seen[act.seat] = act.seen
    bets = [die.bet for dice in act.dice for die in dice if die.seat == act.seat]
    state.staked[act.seat], state.placed[act.seat] = sum(bets), len(bets)
    return state
