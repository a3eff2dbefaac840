"""The nine aids. One that needs a choice or a roll leaves the state in its own phase, as plain data."""

from collections.abc import Callable

from engine.errors import Refusal
from engine.model import cards
from engine.model.cards import HAND_TOKENS, MALE, SEATS, Card, Token
from engine.model.events import AidFizzled, AidUsed, DiceRaised, Flipped, HandsChecked, Locked, Photographed, SatOut
from engine.model.state import Die, State
from engine.rules.actions import why_not_bet_on, why_not_turn
from engine.rules.row import line_up, turn_over

SALARYMAN_POINTS = 2


def why_not_aid(state: State) -> Refusal | None:
    seat = state.seat
    number = state.cards[HAND_TOKENS[seat]]
    if not state.rules.aids:
        return Refusal.NO_AIDS
    if state.banned >> seat & 1:
        return Refusal.BANNED
    if state.aid_uses[seat] == 0:
        return None
    if number != cards.BUTLER or state.aid_uses[seat] > 1 or not state.rules.has_aid(number):
        return Refusal.AID_USED
    return None if _any_card(state, why_not_lock) else Refusal.NOTHING_TO_LOCK


def why_not_lock(state: State, token: Token) -> Refusal | None:
    if refusal := why_not_turn(state, token):
        return refusal
    return None if state.markers[token] >> state.seat & 1 else Refusal.NO_OWN_MARKER


def use_aid(state: State) -> None:
    number = state.cards[HAND_TOKENS[state.seat]]
    state.aid_uses[state.seat] += 1
    state.emit(AidUsed, state.seat, number)
    if state.rules.has_aid(number) and not _AIDS[number](state):
        state.emit(AidFizzled, state.seat, number)


def _any_card(state: State, why_not: Callable[[State, Token], Refusal | None]) -> bool:
    return any(why_not(state, token) is None for token in state.row)


# Each aid returns whether it had anything to act on.


def _student(state: State) -> bool:
    state.phase, state.steps_left = "student", 3
    return _any_card(state, why_not_bet_on)


def _butler(state: State) -> bool:
    state.phase, state.steps_left = "butler", 1
    return _any_card(state, why_not_lock)


def _entertainer(state: State) -> bool:
    males = tuple(seat for seat in SEATS if state.cards[HAND_TOKENS[seat]] in MALE)
    for seat in males:
        state.banned |= 1 << seat
        state.seen[state.seat] |= 1 << HAND_TOKENS[seat]
    state.sexes_checked_by = state.seat
    state.emit(HandsChecked, state.seat, males)
    return True


def _salaryman(state: State) -> bool:
    state.phase = "salaryman_roll"
    return True


def _professor(state: State) -> bool:
    """Nothing happens now: the scoring checks who has used this aid."""
    return True


def photographed(state: State) -> tuple[Token, ...]:
    return tuple(token for token in state.row if state.markers[token] and not why_not_turn(state, token))


def _photographer(state: State) -> bool:
    tokens = photographed(state)
    for token in tokens:
        state.seen[state.seat] |= 1 << token
    if tokens:
        state.emit(Photographed, state.seat, tokens)
    return bool(tokens)


def _cop(state: State) -> bool:
    state.phase, state.steps_left = "cop", 2
    return _any_card(state, why_not_turn)


def _medium(state: State) -> bool:
    state.phase = "medium_roll"
    return True


def _assistant(state: State) -> bool:
    state.extra_actions = 2
    return True


_AIDS: dict[Card, Callable[[State], bool]] = {
    cards.STUDENT: _student,
    cards.BUTLER: _butler,
    cards.ENTERTAINER: _entertainer,
    cards.SALARYMAN: _salaryman,
    cards.PROFESSOR: _professor,
    cards.PHOTOGRAPHER: _photographer,
    cards.COP: _cop,
    cards.MEDIUM: _medium,
    cards.ASSISTANT: _assistant,
}


def lock(state: State, token: Token) -> None:
    state.locks |= 1 << token
    state.emit(Locked, state.seat, token)


def flip(state: State, token: Token) -> None:
    turn_over(state, token)
    state.emit(Flipped, state.seat, token, state.cards[token])
    line_up(state, token, "reversed")


def salaryman_rolled(state: State, face: int) -> None:
    seat = state.seat
    if face != 6:
        state.emit(AidFizzled, seat, cards.SALARYMAN)
        return
    state.sitting_out |= 1 << seat
    state.scores[seat] += SALARYMAN_POINTS
    state.at_once[seat] += SALARYMAN_POINTS
    state.emit(SatOut, seat, SALARYMAN_POINTS)


def medium_rolled(state: State, face: int) -> None:
    token = state.row[face - 1]
    dice = state.dice[token]
    raised = [die for die in dice if die.seat == state.seat or not state.rules.medium_own_die]
    if not raised:
        state.emit(AidFizzled, state.seat, cards.MEDIUM)
        return
    for die in raised:
        state.staked[die.seat] += 6 - die.bet
    state.dice[token] = tuple(Die(die.seat, 6) if die in raised else die for die in dice)
    state.emit(DiceRaised, token, tuple(die.seat for die in raised))
