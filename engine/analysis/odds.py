"""Exact odds if the case were resolved now, from one view alone.

Unknown cards get their numbers only as the resolution turns them over, so worlds that begin alike share that work.
"""

from collections.abc import Generator, Hashable
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from engine.analysis.deduction import hand_choices
from engine.errors import InputError
from engine.model.cards import MEDIUM, PROFESSOR, ROW_TOKENS, Card, Token
from engine.model.state import Die, State
from engine.rules.resolution import murderer, next_to_turn, settle
from engine.rules.scoring import professor_payout, winnings
from engine.view import View

# A branch with fewer unknown cards than this is finished in one go: about a millisecond of work.
_PAUSE_AT = 5


class NoCaseError(InputError):
    CAUSES: ClassVar = {"no_case": "no case is under way, so there are no odds"}


@dataclass
class Ending:
    """A table with every card turned over, standing for `worlds` worlds that score alike whatever is bet."""

    state: State
    worlds: int


class Odds:
    def __init__(self, view: View, endings: list[Ending]) -> None:
        self._endings = endings
        self._dice = [card.dice for card in view.cards]
        self.worlds = sum(ending.worlds for ending in endings)
        self.murderer = dict.fromkeys(view.row, 0)  # worlds, from left to right
        for ending in endings:
            self.murderer[murderer(ending.state)] += ending.worlds

    def chance(self, token: Token) -> float:
        return self.murderer[token] / self.worlds

    def expected_points(self, token: Token, die: Die) -> float:
        """What a new die would earn on average, allowing for its pull on the Medium and for the Professor."""
        dice = self._dice.copy()
        dice[token] += (die,)
        total = 0
        for ending in self._endings:
            state = ending.state
            state.dice = dice
            if murderer(state) == token:
                total += ending.worlds * winnings(state, die.seat, token).points
            if PROFESSOR in state.fired and state.cards[token] == PROFESSOR:
                total += ending.worlds * professor_payout(state, die.seat, token)
        return total / self.worlds


def odds(view: View) -> Odds:
    work = odds_in_slices(view)
    while True:
        try:
            next(work)
        except StopIteration as finished:
            result: Odds = finished.value
            return result


def odds_in_slices(view: View) -> Generator[None, None, Odds]:
    """Pauses often, so that a window can spread the work over its frames."""
    if view.victim is None or view.phase in ("deal", "resolution", "over"):
        raise NoCaseError("no_case")
    known = view.numbers
    endings: dict[Hashable, Ending] = {}

    @cache
    def ways_to_hold(pool: tuple[Card, ...]) -> int:
        return len(hand_choices(view, pool))

    def branches(state: State, pool: tuple[Card, ...]) -> list[tuple[State, tuple[Card, ...]]]:
        """Turn the next card over as each number that it can be. The last branch reuses `state`."""
        token, side, cause = next_to_turn(state)
        if known[token]:
            settle(state, token, side, cause)
            return [(state, pool)]
        result = []
        for index, number in enumerate(pool):
            branch = state if index == len(pool) - 1 else state.copy()
            branch.cards[token] = number
            settle(branch, token, side, cause)
            result.append((branch, pool[:index] + pool[index + 1 :]))
        return result

    stack = [(view.imagine(), view.unseen)]
    while stack:
        state, pool = stack.pop()
        if state.down:
            if len(pool) >= _PAUSE_AT:
                yield
            stack += branches(state, pool)
        elif worlds := ways_to_hold(pool):
            key = _kind_of_ending(state)
            if key in endings:
                endings[key].worlds += worlds
            else:
                endings[key] = Ending(state, worlds)
    return Odds(view, list(endings.values()))


def _kind_of_ending(state: State) -> Hashable:
    """All that the verdict and the scoring depend on, apart from the dice."""
    number = state.cards.__getitem__
    professor = next(token for token in ROW_TOKENS if number(token) == PROFESSOR) if PROFESSOR in state.fired else None
    if MEDIUM in state.fired:
        return state.victim, professor, frozenset(state.row), *sorted([*state.row, *state.removed], key=number)
    return state.victim, professor, murderer(state)
