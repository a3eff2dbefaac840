"""Setting a case up, applying moves, passing the turn, and closing the case."""

from collections.abc import Iterable
from random import Random

from engine.model.cards import DICE_PER_SEAT, HAND_TOKENS, ROW_TOKENS, SEATS, Card, Seat, seat_after, seat_before
from engine.model.events import AidStopped, Asked, CaseClosed, Dealt, Rolled, RoundBegan, Skipped, VictimFound
from engine.model.moves import Move, random_deal, random_roll
from engine.model.state import Act, State
from engine.rules import actions, aids
from engine.rules.legality import can_go_on
from engine.rules.resolution import resolve
from engine.rules.row import turn_over

ROLL_PHASES = frozenset({"victim_roll", "salaryman_roll", "medium_roll"})
DECISION_PHASES = frozenset({"action", "student", "butler", "cop"})
ACTS_KEPT = 60  # more than any one case has, yet few enough that a long match costs no more a move


def apply(state: State, move: Move) -> None:
    """Make a legal move and run on to the next decision or chance. The caller checks legality."""
    verb, args = move
    if verb == "deal":
        _deal(state, map(Card, args))
        return
    if verb == "roll":
        _roll(state, args[0])
        return
    if state.acts is not None:
        state.acts = (*state.acts[1 - ACTS_KEPT :], _act(state, move))
    if state.phase != "action":
        state.steps_left -= 1
    elif state.extra_actions:
        state.extra_actions -= 1
    if verb == "bet":
        actions.bet(state, move.target(state.row), move.amount)
    elif verb == "inspect":
        actions.inspect(state, move.target(state.row))
    elif verb == "interrogate":
        actions.interrogate(state, move.target(state.row))
    elif verb == "aid":
        aids.use_aid(state)
    elif verb == "lock":
        aids.lock(state, move.target(state.row))
    elif verb == "flip":
        aids.flip(state, move.target(state.row))
    else:
        state.steps_left = 0
        state.emit(AidStopped, state.seat)
    if state.phase in ROLL_PHASES:
        return
    if (state.steps_left or state.extra_actions) and can_go_on(state):
        state.emit(Asked, state.seat, state.phase)
    else:
        pass_turn(state)


def chance_move(state: State, rng: Random) -> Move:
    """The deal or the roll that the state is waiting for."""
    return random_deal(rng) if state.phase == "deal" else random_roll(rng)


def is_closing(state: State) -> bool:
    """Whether the case will be resolved after this round, or after the least number if that is still to come."""
    if max(state.staked) >= state.rules.bet_cap:
        return True
    return all(state.placed[seat] == DICE_PER_SEAT or state.sitting_out >> seat & 1 for seat in SEATS)


def _act(state: State, move: Move) -> Act:
    seat = state.seat
    stake, row, dice = actions.has_stake(state), tuple(state.row), tuple(state.dice)
    return Act(state.case, state.round, seat, move, stake, row, state.down, state.seen[seat], dice)


def _deal(state: State, numbers: Iterable[Card]) -> None:
    if state.case:
        state.opener = seat_before(state.starter if state.rules.starter_travels else state.opener)
    state.case += 1
    state.rules = state.match_rules.in_case(state.case)
    state.clear_table()
    state.cards = list(numbers)
    state.row = list(ROW_TOKENS)
    state.down = (1 << len(ROW_TOKENS)) - 1
    state.seen = [1 << token for token in HAND_TOKENS]
    state.phase = "victim_roll"
    state.emit(Dealt, state.case, state.opener)


def _roll(state: State, face: int) -> None:
    purpose, state.phase = state.phase, "action"
    state.emit(Rolled, face, purpose, state.seat)
    if purpose == "victim_roll":
        state.victim = state.row[face - 1]
        turn_over(state, state.victim)
        state.emit(VictimFound, state.victim, state.cards[state.victim])
        _begin_round(state, state.opener)
        state.emit(Asked, state.seat, "action")
        return
    if purpose == "salaryman_roll":
        aids.salaryman_rolled(state, face)
    else:
        aids.medium_rolled(state, face)
    pass_turn(state)


def _begin_round(state: State, starter: Seat) -> None:
    state.round += 1
    state.starter = state.seat = starter
    state.emit(RoundBegan, state.round, starter)


def advance_turn(state: State) -> bool:
    """On to the next seat, and to a new round if one is due. False if the case is to be resolved instead."""
    seat = seat_after(state.seat)
    if seat != state.starter:
        state.seat = seat
    elif state.round >= state.rules.rounds and is_closing(state):
        return False
    else:
        _begin_round(state, seat_before(state.starter))
    return True


def pass_turn(state: State) -> None:
    state.phase, state.steps_left, state.extra_actions = "action", 0, 0
    while advance_turn(state):
        sitting_out = bool(state.sitting_out >> state.seat & 1)
        if not sitting_out and can_go_on(state):
            state.emit(Asked, state.seat, "action")
            return
        state.emit(Skipped, state.seat, sitting_out)
    state.phase = "resolution"
    state.emit(CaseClosed, tuple([seat for seat in SEATS if state.staked[seat] >= state.rules.bet_cap]))
    resolve(state)
