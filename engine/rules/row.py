"""What actions, aids and the resolution all do to the row."""

from engine.model.cards import LEFT, Seat, Token, home_side
from engine.model.events import LinedUp, LineUpCause
from engine.model.state import State


def turn_over(state: State, token: Token) -> None:
    """Its markers go back to their owners, and its lock is removed."""
    state.down &= ~(1 << token)
    state.locks &= ~(1 << token)
    state.markers[token] = 0


def line_up(state: State, token: Token, cause: LineUpCause) -> None:
    """Put a card at the end where it belongs or, for the Cop's aid, at the other end."""
    number, victim = state.cards[token], state.cards[state.victim]
    side = home_side(number, victim)
    if cause == "reversed":
        side = -side
    row = state.row
    if token in row:
        row.remove(token)
    if side == LEFT:
        row.insert(0, token)
    else:
        row.append(token)
    state.emit(LinedUp, token, number, victim, side, cause)


def remove(state: State, token: Token) -> None:
    state.row.remove(token)
    state.removed += (token,)


def bet_of(state: State, seat: Seat, token: Token) -> int:
    for die in state.dice[token]:
        if die.seat == seat:
            return die.bet
    return 0


def bets_on(state: State, token: Token) -> int:
    total = 0
    for die in state.dice[token]:
        total += die.bet
    return total
