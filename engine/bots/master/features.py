"""The moves that the policy considers, each described by named features of about size 1.

`weights.py` has a weight for every name. Only what the seat to move has seen is read.
"""

from math import fsum
from operator import mul

from engine.bots.fast_odds.bet_odds import TOP_BET, BetOdds, bet_on
from engine.bots.fast_odds.fillings import BY_BETS
from engine.bots.fast_odds.row_odds import Forecast, forecast
from engine.bots.fast_odds.shape import FACE_DOWN, SLOTS, peeks_of
from engine.model.cards import HAND_TOKENS, ROW_SIZE
from engine.model.moves import AID, DONE, Move
from engine.model.state import State
from engine.rules.actions import budget_left, has_stake, why_not_inspect, why_not_turn
from engine.rules.aids import why_not_aid
from engine.rules.legality import legal_moves

Features = dict[str, float]
Choice = tuple[Move, str, Features]  # a move, the kind of weights that it takes, and its features

_PLAIN = "plain"  # the kind of a move without features, whose score is 0
_BETS_CONSIDERED = 3
_SHIFT_SCALE = 3  # an interrogation seldom moves a chance by more than a third
_POINTS_SCALE = 4

_INTERROGATE = [Move("interrogate", (slot + 1,)) for slot in SLOTS]
_INSPECT = [Move("inspect", (slot + 1,)) for slot in SLOTS]
_FLIP = [Move("flip", (slot + 1,)) for slot in SLOTS]


class _SeatTerms:
    """The terms that features are made of, for the seat to move."""

    def __init__(self, odds: BetOdds) -> None:
        state, own_bets, piles = odds.state, odds.own_bets, odds.piles
        self.state, self.shape = state, odds.shape
        self.victim_slot = state.row.index(state.victim)
        self.favourite = odds.row_odds.favourite
        # These three lists are by verdict. The Medium is taken to pick the highest pile.
        murderers = (*SLOTS, odds.highest_first[0])
        self.chances = odds.row_odds.verdicts
        self.own_bets = [own_bets[slot] / TOP_BET for slot in murderers]
        self.rival_bets = [(piles[slot] - own_bets[slot]) / (2 * TOP_BET) for slot in murderers]
        # What the bets already placed are expected to score.
        self.own_expected = fsum(map(mul, self.own_bets, self.chances))
        self.rival_expected = fsum(map(mul, self.rival_bets, self.chances))
        # The stake is the largest bet that the seat can still make.
        self.stake = min(TOP_BET, budget_left(state)) / TOP_BET if has_stake(state) else 0
        self.no_bet_yet = not state.staked[state.seat]
        caps = 2 * state.rules.bet_cap
        self.rival_budget = (caps - sum(state.staked) + state.staked[state.seat]) / caps

    def has_seen(self, slot: int) -> int:
        return self.state.seen[self.state.seat] >> self.state.row[slot] & 1

    def inner_neighbour(self, slot: int) -> int:
        return slot + 1 if slot < self.victim_slot else slot - 1

    def on_longer_side(self, slot: int) -> bool:
        return (slot < self.victim_slot) == (self.victim_slot >= ROW_SIZE // 2)


def choices(odds: BetOdds) -> list[Choice]:
    state = odds.state
    if state.phase == "butler":
        return [(move, _PLAIN, {}) for move in legal_moves(state)]
    if state.phase == "student":
        return [(odds.best_bet() or DONE, _PLAIN, {})]
    if state.phase == "cop":
        me = _SeatTerms(odds)
        return [*[(_FLIP[slot], "flip", _flip(me, slot)) for slot in _turnable(odds)], (DONE, _PLAIN, {})]
    return _actions(state, odds)


def _actions(state: State, odds: BetOdds) -> list[Choice]:
    me, peeks = _SeatTerms(odds), peeks_of(state)
    found: list[Choice] = []
    forecasts = []
    for slot in _turnable(odds):
        forecasts.append(after := forecast(state.rules, odds.shape, peeks, slot))
        found.append((_INTERROGATE[slot], "interrogate", _interrogate(me, slot, after)))
        if why_not_inspect(state, state.row[slot]) is None:
            found.append((_INSPECT[slot], "inspect", _inspect(me, slot)))
    if me.stake:
        for points, slot, amount in sorted(odds.bets(), reverse=True)[:_BETS_CONSIDERED]:
            features = _bet(me, slot, points, forecasts)
            found.append((bet_on(slot, amount), "bet", features))
            if me.no_bet_yet and state.rules.small_bet:  # the 6 can wait until more is known
                found.append((bet_on(slot, state.rules.small_bet), "small bet", features))
    if why_not_aid(state) is None:
        found.append((AID, f"aid {state.cards[HAND_TOKENS[state.seat]]}", _aid(me)))
    return found


def _turnable(odds: BetOdds) -> list[int]:
    state, shape = odds.state, odds.shape
    return [slot for slot in SLOTS if shape[slot] == FACE_DOWN and why_not_turn(state, state.row[slot]) is None]


def _interrogate(me: _SeatTerms, slot: int, after: Forecast) -> Features:
    chance, stake = me.chances[slot], me.stake
    return {
        "bias": 1,
        "own_expected_gained": _SHIFT_SCALE * fsum(map(mul, after.shifts, me.own_bets)),
        "rival_expected_gained": _SHIFT_SCALE * fsum(map(mul, after.shifts, me.rival_bets)),
        "stake": stake,
        "no_bet_yet": me.no_bet_yet,
        "next_bet_improved": 2 * stake * (after.favourite - me.favourite),
        "stake_x_favourite": stake * me.favourite,
        "own_expected_here": chance * me.own_bets[slot],
        "rival_expected_here": chance * me.rival_bets[slot],
        "own_expected": me.own_expected,
        "rival_expected": me.rival_expected,
        "rival_budget": me.rival_budget,
        "rival_budget_x_chance": chance * me.rival_budget,
        "unseen": not me.has_seen(slot),
    }


def _inspect(me: _SeatTerms, slot: int) -> Features:
    stake = me.stake
    return {
        "bias": 1,
        "stake": stake,
        "no_bet_yet": me.no_bet_yet,
        "stake_x_chance": stake * me.chances[slot],
        "stake_x_favourite": stake * me.favourite,
        "stake_x_longer_side": stake * me.on_longer_side(slot),
        "stake_x_beside_victim": stake * (me.inner_neighbour(slot) == me.victim_slot),
        "already_seen": me.has_seen(slot),
        "own_expected": me.own_expected,
        "rival_expected": me.rival_expected,
    }


def _bet(me: _SeatTerms, slot: int, points: float, forecasts: list[Forecast]) -> Features:
    gain, face_down = points / _POINTS_SCALE, me.shape[slot] == FACE_DOWN
    # What each interrogation that is still possible would do to this bet.
    swings = [_SHIFT_SCALE * me.stake * after.shifts[slot] for after in forecasts] or [0]
    return {
        "bias": 1,
        "gain": gain,
        "no_bet_yet": me.no_bet_yet,
        "gain_x_face_down": gain * face_down,
        "rival_bets_here": me.rival_bets[slot],
        "rival_bets_x_medium": me.rival_bets[slot] * me.chances[BY_BETS],
        "chance": me.chances[slot],
        "face_down": face_down,
        "own_expected": me.own_expected,
        "gain_x_rival_budget": gain * me.rival_budget,
        "best_swing": max(swings),
        "worst_swing": min(swings),
    }


def _aid(me: _SeatTerms) -> Features:
    return {
        "bias": 1,
        "stake": me.stake,
        "no_bet_yet": me.no_bet_yet,
        "own_expected": me.own_expected,
        "rival_expected": me.rival_expected,
        "own_expected_of_suicide": me.own_bets[me.victim_slot] * me.chances[me.victim_slot],
        "stake_x_marked_cards": me.stake * sum(map(bool, me.state.markers)),
    }


def _flip(me: _SeatTerms, slot: int) -> Features:
    chance = me.chances[slot]
    return {
        "bias": 1,
        "chance": chance,
        "own_expected_here": chance * me.own_bets[slot],
        "rival_expected_here": chance * me.rival_bets[slot],
        "own_bet_here": me.own_bets[slot],
        "rival_bets_here": me.rival_bets[slot],
        "own_bet_next_inwards": me.own_bets[me.inner_neighbour(slot)],
        "own_expected": me.own_expected,
        "rival_expected": me.rival_expected,
        "stake": me.stake,
    }
