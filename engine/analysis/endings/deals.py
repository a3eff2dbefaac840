"""Every way to fill the unknown cards of the row, and how each would be resolved. A set of deals is a bit mask."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property, lru_cache, partial
from itertools import permutations
from typing import NamedTuple

from engine.analysis.deduction import hand_choices
from engine.model.cards import CARDS, LEFT, RIGHT, Card, Token
from engine.model.events import LineUpCause
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.resolution import murderer, next_to_turn, settle
from engine.rules.row import line_up, turn_over
from engine.view import View

DealSet = int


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
        unseen = frozenset(view.unseen)
        fits = cache(lambda hands: bool(hand_choices(view, list(hands))))
        self._deals = [deal for deal in permutations(view.unseen, len(self.unknown)) if fits(unseen.difference(deal))]
        self.every: DealSet = (1 << len(self._deals)) - 1
        self.having = {token: {number: self.every} for token in view.row if (number := view.numbers[token])}
        for token, column in zip(self.unknown, zip(*reversed(self._deals), strict=True), strict=True):
            self.having[token] = {
                number: int(bytes(column).translate(_ONLY[number]), 2) for number in sorted({*column})
            }

    def lower(self, token: Token) -> DealSet:
        """The deals in which the card is lower than the victim."""
        victim = self.view.victim_number or 0
        return sum(deals for number, deals in self.having[token].items() if number < victim)

    def one_of(self, deals: DealSet, first: TurnUp | None = None) -> State:
        """The table just before its resolution."""
        state = self.view.imagine()
        for token, number in zip(self.unknown, self._deals[deals.bit_length() - 1], strict=True):
            state.cards[token] = number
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
        self.finals: dict[Final, DealSet] = defaultdict(int)
        self.caught: dict[Token, DealSet] = defaultdict(int)  # found on the wrong side
        if first is None:
            starts = [(deals.view.imagine(), deals.every)]
        else:
            starts = [(deals.one_of(having, first), having) for having in deals.having[first.token].values()]
        for state, having in starts:
            state.rules = rules or state.rules
            self._resolve(state, having)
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

    def _resolve(self, state: State, deals: DealSet) -> None:
        """A card gets its number only as it is turned over, so deals that begin alike share that work."""
        if not state.down:
            self.finals[Final(tuple(state.row), state.victim, murderer(state), state.fired, state.covered)] |= deals
            return
        token, side, cause = next_to_turn(state)
        for number, having in self.deals.having[token].items():
            if left := deals & having:
                branch = state.copy()
                branch.cards[token] = number
                settle(branch, token, side, cause)
                if token == branch.victim or token in branch.removed:
                    self.caught[token] |= left
                self._resolve(branch, left)


@lru_cache(maxsize=1)
def _results_by_move(view: View) -> Callable[[TurnUp | None], Results]:
    return cache(partial(Results, Deals(view)))


def results_of(view: View, first: TurnUp | None) -> Results:
    """Kept for the latest view, because a player asks about one card after another."""
    return _results_by_move(view)(first)
