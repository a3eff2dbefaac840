"""Points for the murderer, and the end of the match."""

from typing import NamedTuple

from engine.model.cards import HAND_TOKENS, PROFESSOR, SEATS, Seat, Token
from engine.model.events import CaseEnded, Scored
from engine.model.state import State
from engine.rules.row import bet_of, bets_on

PROFESSOR_BET = 10


class Winnings(NamedTuple):
    """What one seat's die on the murderer scores, and why."""

    bet: int
    counts_as_ten: bool
    first: bool
    halved: bool
    points: int


_NO_DIE = {halved: Winnings(0, False, False, halved, 0) for halved in (False, True)}


def winnings(state: State, seat: Seat, murderer: Token) -> Winnings:
    bet = bet_of(state, seat, murderer)
    halved = PROFESSOR in state.fired
    if not bet:
        return _NO_DIE[halved]
    first = state.dice[murderer][0].seat == seat
    as_ten = murderer == state.victim and state.aid_uses[seat] > 0 and state.cards[HAND_TOKENS[seat]] == PROFESSOR
    as_ten = as_ten and state.rules.has_aid(PROFESSOR)
    points = (PROFESSOR_BET if as_ten else bet) + first * state.rules.first_bonus
    return Winnings(bet, as_ten, first, halved, (points + 1) // 2 if halved else points)


def professor_payout(state: State, seat: Seat, token: Token) -> int:
    return (bets_on(state, token) if state.rules.professor_shared else bet_of(state, seat, token)) // 2


def score(state: State) -> None:
    for seat in SEATS:
        bet, as_ten, first, halved, points = winnings(state, seat, state.murderer)
        state.scores[seat] += points
        state.points[seat] += points
        state.emit(Scored, seat, bet, as_ten, first, halved, points, state.at_once[seat])
    _end_case(state)


def _end_case(state: State) -> None:
    best = max(state.scores)
    leaders = tuple(seat for seat in SEATS if state.scores[seat] == best) if best >= state.rules.target else ()
    if len(leaders) == 1:
        state.phase, state.winner, leaders = "over", leaders[0], ()
    else:
        state.phase = "deal"
    state.emit(CaseEnded, state.winner, leaders)
