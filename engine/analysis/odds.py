"""Exact odds if the case were resolved now, from one view alone."""

from collections.abc import Generator, Hashable
from dataclasses import dataclass
from math import factorial
from typing import ClassVar

from engine.analysis.branches import DealSet, turn_next
from engine.analysis.deduction import hand_choices
from engine.analysis.endings.deals import Deals
from engine.errors import InputError
from engine.model.cards import MEDIUM, PROFESSOR, Token
from engine.model.state import Die, State
from engine.rules.resolution import murderer
from engine.rules.scoring import professor_payout, winnings
from engine.view import View

_TURNS_A_SLICE = 50  # cards turned over: about a millisecond of work


class NoCaseError(InputError):
    CAUSES: ClassVar = {"no_case": "no case is under way, so there are no odds"}


@dataclass
class Ending:
    """A table with every card turned over, standing for the deals that end alike whatever is bet."""

    state: State
    deals: DealSet


class Odds:
    def __init__(self, deals: Deals, endings: list[Ending]) -> None:
        view, self._deals, self._endings = deals.view, deals, endings
        self._dice = [card.dice for card in view.cards]
        self.worlds = len(hand_choices(view, view.unseen)) * factorial(len(deals.unknown))
        self.murderer = dict.fromkeys(view.row, 0)  # worlds, from left to right
        worlds_a_deal = self.worlds // deals.every.bit_count()
        for ending in endings:
            for token, found in deals.murderers(ending.state, ending.deals).items():
                self.murderer[token] += found.bit_count() * worlds_a_deal

    def chance(self, token: Token) -> float:
        return self.murderer[token] / self.worlds

    def expected_points(self, token: Token, die: Die) -> float:
        """What a new die would earn on average, allowing for its pull on the Medium and for the Professor."""
        dice = self._dice.copy()
        dice[token] += (die,)
        total, is_professor = 0, self._deals.having[token].get(PROFESSOR, 0)
        for ending in self._endings:
            state = ending.state
            state.dice = dice
            if guilty := self._deals.murderers(state, ending.deals).get(token):
                total += guilty.bit_count() * winnings(state, die.seat, token).points
            if PROFESSOR in state.fired:
                total += (ending.deals & is_professor).bit_count() * professor_payout(state, die.seat, token)
        return total / self._deals.every.bit_count()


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
    deals, turns = Deals(view), 0
    endings: dict[Hashable, Ending] = {}
    branches = [(view.imagine(), deals.every)]
    while branches:
        state, found = branches.pop()
        if state.down:
            branches += turn_next(state, found, deals.having)[1]
            if (turns := turns + 1) % _TURNS_A_SLICE == 0:
                yield
        else:
            endings.setdefault(_kind_of_ending(state), Ending(state, 0)).deals |= found
    return Odds(deals, list(endings.values()))


def _kind_of_ending(state: State) -> Hashable:
    """All that the verdict and the scoring depend on, apart from the dice and the cards' numbers."""
    verdict = (frozenset(state.row), state.covered) if MEDIUM in state.fired else murderer(state)
    return state.victim, PROFESSOR in state.fired, verdict
