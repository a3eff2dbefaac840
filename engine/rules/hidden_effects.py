"""What each card does when it is turned over on the wrong side. It still stands in the row, next to the victim."""

from collections.abc import Callable

from engine.model import cards
from engine.model.cards import SEATS, Card, Token
from engine.model.events import Covered, EffectFizzled, Mirrored, PaidOut, Snapped, TookPlace
from engine.model.state import State
from engine.rules.row import line_up, remove
from engine.rules.scoring import professor_payout


def _student(state: State, token: Token) -> None:
    old = _become_victim(state, token)
    state.row.remove(old)
    state.covered += (old,)
    state.emit(Covered, token, state.cards[old])


def _butler(state: State, token: Token) -> None:
    if not state.removed:
        state.emit(EffectFizzled, token, cards.BUTLER)
        return
    number, victim = state.cards, state.cards[state.victim]
    nearest = min(state.removed, key=lambda other: (abs(number[other] - victim), number[other]))
    state.removed = tuple(other for other in state.removed if other != nearest)
    line_up(state, nearest, "butler")


def _entertainer(state: State, token: Token) -> None:
    state.charmed = True


def _salaryman(state: State, token: Token) -> None:
    old = _become_victim(state, token)
    row = state.row
    here, there = row.index(token), row.index(old)
    row[here], row[there] = old, token
    state.emit(TookPlace, token, state.cards[old])
    line_up(state, old, "salaryman")


def _professor(state: State, token: Token) -> None:
    """The scoring does the halving."""
    points = [0, 0, 0]
    if state.dice[token]:
        for seat in SEATS:
            points[seat] = gain = professor_payout(state, seat, token)
            state.scores[seat] += gain
            state.points[seat] += gain
            state.at_once[seat] += gain
    state.emit(PaidOut, token, tuple(points))


def _photographer(state: State, token: Token) -> None:
    row = state.row
    centre = row.index(state.victim)
    # Face-up cards lie outermost, so only the two ends can be the farthest.
    candidates = [
        (distance, state.cards[end], end)
        for distance, end in ((centre, row[0]), (len(row) - 1 - centre, row[-1]))
        if distance and end != token and not state.down >> end & 1
    ]
    if not candidates:
        state.emit(EffectFizzled, token, cards.PHOTOGRAPHER)
        return
    _, number, farthest = max(candidates)
    remove(state, farthest)
    state.emit(Snapped, farthest, number, token)


def _lasting(state: State, token: Token) -> None:
    """The Cop and the Medium change later steps, which find them in `state.fired`."""


def _assistant(state: State, token: Token) -> None:
    row, down = state.row, state.down
    moved = [other for other in row if down >> other & 1]
    if not moved:
        state.emit(EffectFizzled, token, cards.ASSISTANT)
        return
    # The highest card is wrong only on the left, so she stands just left of the victim.
    here = row.index(token)
    left, right = row[:here], row[here + 2 :]
    state.row = [
        *[other for other in left if other not in moved],
        *[other for other in reversed(right) if other in moved],
        token,
        state.victim,
        *[other for other in reversed(left) if other in moved],
        *[other for other in right if other not in moved],
    ]
    state.emit(Mirrored, token, tuple(moved))


def _become_victim(state: State, token: Token) -> Token:
    old, state.victim = state.victim, token
    state.fresh_victim = True
    return old


HIDDEN_EFFECTS: dict[Card, Callable[[State, Token], None]] = {
    cards.STUDENT: _student,
    cards.BUTLER: _butler,
    cards.ENTERTAINER: _entertainer,
    cards.SALARYMAN: _salaryman,
    cards.PROFESSOR: _professor,
    cards.PHOTOGRAPHER: _photographer,
    cards.COP: _lasting,
    cards.MEDIUM: _lasting,
    cards.ASSISTANT: _assistant,
}
