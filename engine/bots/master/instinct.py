"""Choosing without search: each move's features, weighed by what `tools.arena.train` learned for that moment.

This plays the master's own later turns in a play-out, so it too reads only what the seat to move has seen.
"""

from collections.abc import Mapping, Sequence
from math import fsum
from operator import mul

from engine.bots.master.outlook import BY_BETS, SLOTS, known_of, shifts
from engine.bots.master.reading import Reading
from engine.bots.master.weights import WEIGHTS
from engine.cards import BUDGET, HAND_TOKENS, MIN_ROUNDS
from engine.moves import AID, DONE, Move
from engine.rules.actions import budget_left, has_stake, why_not_inspect, why_not_turn
from engine.rules.aids import why_not_aid
from engine.rules.legality import legal_moves
from engine.rules.turns import is_closing
from engine.state import State

Option = tuple[Move, str, tuple[float, ...]]  # a move, the kind of weights that it takes, and its features
Weights = Mapping[str, Sequence[Sequence[float]]]  # by kind and moment

MOMENTS = 12

_INTERROGATE = [Move("interrogate", (slot + 1,)) for slot in SLOTS]
_INSPECT = [Move("inspect", (slot + 1,)) for slot in SLOTS]
_FLIP = [Move("flip", (slot + 1,)) for slot in SLOTS]


def instinct(state: State, weights: Weights = WEIGHTS) -> Move:
    return max(leanings(state, weights))[1]


def leanings(state: State, weights: Weights = WEIGHTS) -> list[tuple[float, Move]]:
    now = moment(state)
    return [(fsum(map(mul, weights[kind][now], features)), move) for move, kind, features in options(state)]


def moment(state: State) -> int:
    """Round 1, round 2, the last round or a later one that need not be last; then the seat's place in the round."""
    stage = min(state.round, MIN_ROUNDS) - 1
    if state.extra_actions == 2:
        stage = max(0, stage - 1)
    elif stage == 2 and not is_closing(state):
        stage = 3
    return stage * 3 + (state.seat - state.starter) % 3


def options(state: State) -> list[Option]:
    if state.phase == "butler":
        return [(move, "plain", (0,)) for move in legal_moves(state)]
    reading = Reading(state)
    if state.phase == "student":
        return [(reading.best_bet() or DONE, "plain", (0,))]
    seat, row, shape, mine, piles = state.seat, state.row, reading.shape, reading.mine, reading.piles
    stake = min(6, budget_left(state)) / 6 if has_stake(state) else 0
    fresh = not state.staked[seat]
    # Bets are scaled to about 1. The entry at BY_BETS is the pile that the Medium would most likely pick.
    order = (*SLOTS, reading.ranked[0])
    own = [mine[slot] / 6 for slot in order]
    theirs = [(piles[slot] - mine[slot]) / 12 for slot in order]
    named, _, _ = reading.outlook
    by_bets = named[BY_BETS]
    favourite = max(named[:BY_BETS]) + by_bets
    own_hope, their_hope = fsum(map(mul, own, named)), fsum(map(mul, theirs, named))
    their_budget = (2 * BUDGET - sum(state.staked) + state.staked[seat]) / (2 * BUDGET)
    centre, all_known = row.index(state.victim), known_of(state)
    result: list[Option] = []
    features: tuple[float, ...]
    all_shifts = []

    for slot, token in enumerate(row):
        if shape[slot] or why_not_turn(state, token):
            continue
        known = state.seen[seat] >> token & 1
        chance = named[slot]
        inner = slot + 1 if slot < centre else slot - 1
        if state.phase == "cop":
            features = (
                1, chance, chance * own[slot], chance * theirs[slot], own[slot], theirs[slot], own[inner],
                own_hope, their_hope, stake,
            )  # fmt: skip
            result.append((_FLIP[slot], "flip", features))
            continue
        shift, new_favourite = shifts(state.options, shape, all_known, slot)
        all_shifts.append(shift)
        features = (
            1, 3 * fsum(map(mul, shift, own)), 3 * fsum(map(mul, shift, theirs)), stake, fresh,
            2 * stake * (new_favourite - favourite), stake * favourite, chance * own[slot], chance * theirs[slot],
            own_hope, their_hope, their_budget, chance * their_budget, not known,
        )  # fmt: skip
        result.append((_INTERROGATE[slot], "interrogate", features))
        if why_not_inspect(state, token) is None:
            longer = (slot < centre) == (centre > 2)
            features = (
                1, stake, fresh, stake * chance, stake * favourite, stake * longer, stake * (inner == centre),
                known, own_hope, their_hope,
            )  # fmt: skip
            result.append((_INSPECT[slot], "inspect", features))

    if state.phase == "cop":
        return [*result, (DONE, "plain", (0,))]

    for points, slot, amount in sorted(reading.bets(), reverse=True)[:3] if stake else ():
        gain, hidden = points / 4, not shape[slot]
        swings = [3 * stake * shift[slot] for shift in all_shifts] or [0]  # what one interrogation could do to it
        features = (
            1, gain, fresh, gain * hidden, theirs[slot], theirs[slot] * by_bets, named[slot], hidden, own_hope,
            gain * their_budget, max(swings), min(swings),
        )  # fmt: skip
        result.append((Move("bet", (slot + 1, amount)), "bet", features))
        if fresh:  # the 6 can wait until more is known
            result.append((Move("bet", (slot + 1, BUDGET - amount)), "small bet", features))

    if why_not_aid(state) is None:
        marked = sum(map(bool, state.markers))
        features = (1, stake, fresh, own_hope, their_hope, own[centre] * named[centre], stake * marked)
        result.append((AID, f"aid {state.cards[HAND_TOKENS[seat]]}", features))
    return result
