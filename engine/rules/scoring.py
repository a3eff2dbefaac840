"""Points for the murderer, and the end of the match."""

from engine.cards import HAND_TOKENS, PROFESSOR, SEATS, WINNING_SCORE
from engine.events import CaseEnded, Scored
from engine.rules.row import bet_of
from engine.state import State

PROFESSOR_BET = 10


def score(state: State) -> None:
    dice = state.dice[state.murderer]
    suicide = state.murderer == state.victim
    halved = PROFESSOR in state.fired
    for seat in SEATS:
        bet = bet_of(state, seat, state.murderer)
        first = bet > 0 and dice[0].seat == seat
        as_ten = bet > 0 and suicide and state.aid_uses[seat] > 0 and state.cards[HAND_TOKENS[seat]] == PROFESSOR
        points = (PROFESSOR_BET if as_ten else bet) + first
        if halved:
            points = (points + 1) // 2
        state.scores[seat] += points
        state.points[seat] += points
        state.emit(Scored, seat, bet, as_ten, first, halved, points, state.at_once[seat])
    _end_case(state)


def _end_case(state: State) -> None:
    best = max(state.scores)
    leaders = tuple(seat for seat in SEATS if state.scores[seat] == best) if best >= WINNING_SCORE else ()
    if len(leaders) == 1:
        state.phase, state.winner, leaders = "over", leaders[0], ()
    else:
        state.phase = "deal"
    state.emit(CaseEnded, state.winner, leaders)
