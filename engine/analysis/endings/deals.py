"""Every way to fill the unknown cards of the row, and how each would be resolved. A set of deals is a bit mask."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache, partial
from itertools import chain, permutations
from math import comb, factorial
from typing import NamedTuple

from engine.analysis.branches import DealSet, turn_next
from engine.analysis.deduction import hand_choices
from engine.model.cards import CARDS, LEFT, MEDIUM, RIGHT, Card, Token
from engine.model.events import LineUpCause
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.resolution import most_backed, murderer
from engine.rules.row import line_up, turn_over
from engine.view import View


class TurnUp(NamedTuple):
    """A card that is turned up before the resolution: by an interrogation, or `reversed` by the Cop's aid."""

    token: Token
    cause: LineUpCause = "interrogated"

    def apply(self, state: State) -> None:
        turn_over(state, self.token)
        line_up(state, self.token, self.cause)


class Deals:
    """All are equally likely: the cards that a deal leaves over fill the hands in as many ways as any other's."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.unknown = [token for token in view.row if view.numbers[token] is None]
        unseen, size = frozenset(view.unseen), len(self.unknown)
        fitting = {unseen.difference(hands) for hands in hand_choices(view, view.unseen)}
        deals: Iterable[tuple[Card, ...]] = permutations(view.unseen, size)
        if len(fitting) < comb(len(unseen), size):  # the Entertainer has ruled some out
            deals = (deal for deal in deals if frozenset(deal) in fitting)
        self.every: DealSet = (1 << len(fitting) * factorial(size)) - 1
        every_deal = bytes(chain.from_iterable(deals))
        self._columns = {token: every_deal[place::size] for place, token in enumerate(self.unknown)}  # by deal
        self.having = {token: {number: self.every} for token in view.row if (number := view.numbers[token])}
        for token, column in self._columns.items():
            self.having[token] = {
                number: int(column[::-1].translate(_ONLY[number]), 2) for number in view.unseen if number in column
            }

    def lower(self, token: Token) -> DealSet:
        """The deals in which the card is lower than the victim."""
        victim = self.view.victim_number or 0
        return sum(deals for number, deals in self.having[token].items() if number < victim)

    def murderers(self, resolved: State, deals: DealSet) -> dict[Token, DealSet]:
        """The deals of a finished branch, by murderer. The Medium breaks a tie by numbers, which a branch lacks."""
        if MEDIUM not in resolved.fired:
            return {murderer(resolved): deals}
        tokens = most_backed(resolved)
        found: dict[Token, DealSet] = defaultdict(int)
        for number in CARDS:
            for token in tokens:
                if part := deals & self.having[token].get(number, 0):
                    found[token] |= part
                    if not (deals := deals ^ part):
                        return found
        return found

    def first_numbers(self, tokens: tuple[Token, ...], deals: DealSet) -> list[Card]:
        """The lowest number of the first card in these deals, then the lowest that this leaves the next, and so on."""
        numbers = []
        for token in tokens:
            for number, having in self.having[token].items():
                if left := deals & having:
                    numbers.append(number)
                    deals = left
                    break
        return numbers

    def one_of(self, deals: DealSet, first: TurnUp | None = None) -> State:
        """The table just before its resolution."""
        state = self.view.imagine()
        for token, column in self._columns.items():
            state.cards[token] = Card(column[deals.bit_length() - 1])
        if first:
            first.apply(state)
        return state


_ONLY = {number: bytes(ord("01"[byte == number]) for byte in range(256)) for number in CARDS}


class Final(NamedTuple):
    """The table when every card has been turned over."""

    row: tuple[Token, ...]
    victim: Token
    murderer: Token
    fired: tuple[Card, ...]
    covered: tuple[Token, ...]


class Results:
    """In which deals each thing happens, if the case is resolved now, or after `first`."""

    def __init__(self, deals: Deals, first: TurnUp | None, rules: Rules | None = None) -> None:
        self.deals, self.first = deals, first
        self._ends: list[tuple[list[Card], Final, DealSet]] = []
        self.caught: dict[Token, DealSet] = defaultdict(int)  # found on the wrong side
        if first is None:
            starts = [(deals.view.imagine(), deals.every)]
        else:
            starts = [(deals.one_of(having, first), having) for having in deals.having[first.token].values()]
        for state, having in starts:
            state.rules = rules or state.rules
            self._resolve(state, having, (first.token,) if first else ())
        # In the order of the numbers turned up, which settles which of two equally good examples is shown.
        self.finals: dict[Final, DealSet] = defaultdict(int)
        for _, final, found in sorted(self._ends):
            self.finals[final] |= found
        self.guilty: dict[Token, DealSet] = defaultdict(int)
        self.fired: dict[Card, DealSet] = defaultdict(int)
        self.longer: dict[int, DealSet] = defaultdict(int)  # by side
        for final, found in self.finals.items():
            self.guilty[final.murderer] |= found
            if lead := len(final.row) - 1 - 2 * final.row.index(final.victim):
                self.longer[RIGHT if lead > 0 else LEFT] |= found
            for number in final.fired:
                self.fired[number] |= found

    @cached_property
    def calm(self) -> DealSet:
        """The deals in which the effects of the cards that the viewer has not seen leave the murderer the same."""
        view = self.deals.view
        if not any(number in self.fired for number in view.unseen):
            return self.deals.every
        plain = Results(self.deals, self.first, view.rules.without_hidden(*view.unseen))
        return sum(deals & plain.guilty[token] for token, deals in self.guilty.items())

    def _resolve(self, state: State, deals: DealSet, turned: tuple[Token, ...]) -> None:
        if state.down:
            token, branches = turn_next(state, deals, self.deals.having)
            for branch, left in branches:
                if token == branch.victim or token in branch.removed:
                    self.caught[token] |= left
                self._resolve(branch, left, (*turned, token))
            return
        for token, found in self.deals.murderers(state, deals).items():
            final = Final(tuple(state.row), state.victim, token, state.fired, state.covered)
            self._ends.append((self.deals.first_numbers(turned, found), final, found))


@lru_cache(maxsize=1)
def _results_by_move(view: View) -> Callable[[TurnUp | None], Results]:
    return cache(partial(Results, Deals(view)))


def results_of(view: View, first: TurnUp | None) -> Results:
    """Kept for the latest view, because a player asks about one card after another."""
    return _results_by_move(view)(first)
