"""Resolving many deals of one row at once. A set of deals is an integer with one bit for each.

A card gets its number only as it is turned over, so deals that begin alike share that work. Numbers that are only
lined up, at the same end and for the same cause, share the rest too. One of them stands in for all, so the number
that a branch has for such a card is not to be read.
"""

from collections.abc import Mapping

from engine.model.cards import PHOTOGRAPHER, Card, Token, home_side
from engine.model.events import LineUpCause
from engine.model.state import State
from engine.rules.resolution import next_to_turn, settle, why_lined_up

DealSet = int
Having = Mapping[Token, Mapping[Card, DealSet]]  # the deals in which a card has a number
Branch = tuple[State, DealSet]  # a resolution under way, and the deals that lead to it


def turn_next(state: State, deals: DealSet, having: Having) -> tuple[Token, list[Branch]]:
    """The card that is due, and each way in which it can be settled."""
    token, side, cause = next_to_turn(state)
    victim = state.cards[state.victim]
    stand_ins: dict[tuple[LineUpCause, int], Card] = {}
    choices: dict[Card, DealSet] = {}
    branches: list[Branch] = []
    for number, with_number in having[token].items():
        if not (left := deals & with_number):
            continue
        if why := why_lined_up(state, number, side):
            stand_in = stand_ins.setdefault((why, home_side(number, victim)), number)
            choices[stand_in] = choices.get(stand_in, 0) | left
        elif number == PHOTOGRAPHER:  # the one effect that reads the number of a card that was lined up
            branches += _with_true_ends(_numbered(state, token, number), left, having)
        else:
            choices[number] = left
    branches += [(_numbered(state, token, number), left) for number, left in choices.items()]
    for branch, _ in branches:
        settle(branch, token, side, cause)
    return token, branches


def _with_true_ends(state: State, deals: DealSet, having: Having) -> list[Branch]:
    """A branch for each way in which the face-up cards at the ends of the row can be numbered."""
    branches = [(state, deals)]
    for end in (state.row[0], state.row[-1]):
        if end in having and not state.down >> end & 1:
            branches = [
                (_numbered(branch, end, number), left)
                for branch, part in branches
                for number, with_number in having[end].items()
                if (left := part & with_number)
            ]
    return branches


def _numbered(state: State, token: Token, number: Card) -> State:
    state = state.copy()
    state.cards[token] = number
    return state
