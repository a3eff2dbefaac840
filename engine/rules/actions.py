"""Interrogate, inspect and bet: when each is allowed, and what it does. The seat is always the one to move."""

from engine.errors import Refusal
from engine.model.cards import BUTLER, DICE_PER_SEAT, HAND_TOKENS, Token
from engine.model.events import BetPlaced, Inspected, Interrogated
from engine.model.state import Die, State
from engine.rules.row import line_up, turn_over

ALL_SEATS = 0b111


def why_not_turn(state: State, token: Token) -> Refusal | None:
    if not state.down >> token & 1:
        return Refusal.FACE_UP
    if state.locks >> token & 1:
        return Refusal.LOCKED
    return None


def why_not_inspect(state: State, token: Token) -> Refusal | None:
    if refusal := why_not_turn(state, token):
        return refusal
    mine = 1 << state.seat
    if state.markers[token] & mine:
        return Refusal.OWN_MARKER
    if state.markers[token] | mine == ALL_SEATS:
        return Refusal.TWO_MARKERS
    return None


def why_not_bet_on(state: State, token: Token) -> Refusal | None:
    seat = state.seat
    if state.placed[seat] == DICE_PER_SEAT:
        return Refusal.NO_DICE
    if state.staked[seat] >= state.rules.bet_cap:
        return Refusal.OVER_BUDGET
    for die in state.dice[token]:
        if die.seat == seat:
            return Refusal.OWN_DIE
    if token == state.victim and state.phase == "student":
        return Refusal.VICTIM
    # A lock shows who holds the Butler, so this reads no secret.
    if state.locks >> token & 1 and state.rules.lock_stops_bets and state.cards[HAND_TOKENS[seat]] != BUTLER:
        return Refusal.LOCKED
    return None


def budget_left(state: State) -> int:
    return max(0, state.rules.bet_cap - state.staked[state.seat])


def has_stake(state: State) -> bool:
    return state.placed[state.seat] < DICE_PER_SEAT and state.staked[state.seat] < state.rules.bet_cap


def interrogate(state: State, token: Token) -> None:
    turn_over(state, token)
    state.emit(Interrogated, state.seat, token, state.cards[token])
    line_up(state, token, "interrogated")


def inspect(state: State, token: Token) -> None:
    state.markers[token] |= 1 << state.seat
    state.seen[state.seat] |= 1 << token
    state.emit(Inspected, state.seat, token)


def bet(state: State, token: Token, amount: int) -> None:
    seat = state.seat
    state.dice[token] += (Die(seat, amount),)
    state.staked[seat] += amount
    state.placed[seat] += 1
    state.emit(BetPlaced, seat, token, amount, len(state.dice[token]) == 1)
