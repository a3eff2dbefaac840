"""One-look puzzles: some cards are unknown, and exactly one inspection makes the murderer's place certain.

A place is an index into the row as it lies, which is also the card's token. In a suicide it is the final victim's.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import Final, NamedTuple, Self

from engine.analysis.deduction import turning_order
from engine.analysis.resolution_steps import opening_step
from engine.formats.notation import Lie, PlacedCard, WrittenPosition
from engine.model.cards import CARDS, ROW_SIZE, ROW_TOKENS, SEATS, Card, Token
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.resolution import murderer, next_to_turn, settle
from engine.view import Step

Deal = tuple[Card, ...]  # the row's numbers by place

ALL_EFFECTS: Final = Rules(aids=False)  # a resolution goes as under the standard rules
SOLVER: Final = SEATS[0]  # the seat that looks
LIKELIEST_PERCENT: Final = 60  # no place may hold the murderer in more of the deals


class DealEnding(NamedTuple):
    murderer: Token
    fired: tuple[Card, ...]


@dataclass(frozen=True)
class Clues:
    """All that the solver knows. It does not include the true deal."""

    row: tuple[Card | None, ...]  # None for an unknown card
    lies: tuple[Lie, ...]
    hands: tuple[Card, ...]  # the hand cards that have been seen
    rules: Rules = ALL_EFFECTS

    @classmethod
    def dealt(cls, deck: Sequence[Card], turned: int, left: int, unknown: Sequence[int], hands: int) -> Self:
        """`deck` begins with the victim, then `turned` cards that were interrogated, then the face-down ones.

        `left` of those lie on the victim's left, and `unknown` are indices among them. `hands` of the rest are seen.
        """
        victim, face_up, face_down = deck[0], deck[1 : 1 + turned], deck[1 + turned : ROW_SIZE]
        row: list[tuple[Card | None, Lie]] = [
            (None if index in unknown else number, "down") for index, number in enumerate(face_down)
        ]
        row.insert(left, (victim, "victim"))
        for number in face_up:
            row.insert(0 if number < victim else len(row), (number, "up"))
        numbers, lies = zip(*row, strict=True)
        return cls(numbers, lies, tuple(sorted(deck[ROW_SIZE : ROW_SIZE + hands])))

    @cached_property
    def unknown(self) -> tuple[Token, ...]:
        """The places of the unknown cards."""
        return tuple(place for place in ROW_TOKENS if self.row[place] is None)

    @cached_property
    def suspects(self) -> tuple[Card, ...]:
        """The numbers that an unknown card can be."""
        return tuple(number for number in CARDS if number not in self.row and number not in self.hands)

    @property
    def known(self) -> tuple[Card, ...]:
        """The numbers that have been seen although they do not lie face up."""
        face_down = [number for number, lie in zip(self.row, self.lies, strict=True) if number and lie == "down"]
        return tuple(sorted((*face_down, *self.hands)))

    def deals(self) -> Iterator[Deal]:
        """Each is as likely as any other, since each leaves as many ways to fill the unseen hands."""
        for numbers in permutations(self.suspects, len(self.unknown)):
            fill = iter(numbers)
            yield tuple([number or next(fill) for number in self.row])

    def after_seeing(self, place: Token, number: Card) -> Self:
        return replace(self, row=(*self.row[:place], number, *self.row[place + 1 :]))

    def state(self, deal: Deal) -> State:
        state = self._table.copy()
        state.cards = [*deal, *self.hands, *[number for number in self.suspects if number not in deal]]
        return state

    @cached_property
    def _table(self) -> State:
        state = State(SOLVER, self.rules)
        state.row = list(ROW_TOKENS)
        state.victim = Token(self.lies.index("victim"))
        state.down = sum([1 << place for place, lie in enumerate(self.lies) if lie == "down"])
        return state

    def ending(self, deal: Deal) -> DealEnding:
        state = self.state(deal)
        while state.down:  # nothing is bet, so the scoring is left out
            settle(state, *next_to_turn(state))
        return DealEnding(murderer(state), state.fired)

    @property
    def seen(self) -> int:
        """A mask of the tokens whose numbers are known."""
        return sum(1 << token for token, number in enumerate((*self.row, *self.hands)) if number)

    def opening(self, marked: Token | None = None) -> Step:
        """The row as the solver sees it, with a marker on the place `marked`."""
        state = self.state(next(self.deals()))
        if marked is not None:
            state.markers[marked] = 1 << SOLVER
        return opening_step(state, SOLVER, self.seen)

    def turn_of(self, place: Token) -> int:
        """How many other unknown cards would turn before this one, if no effect changed the order."""
        return [other for other in turning_order(self.opening().view) if other in self.unknown].index(place)


@dataclass(frozen=True)
class Proof:
    """The one look that is enough, and how every deal ends."""

    look: Token
    endings: dict[Deal, DealEnding]

    @property
    def verdicts(self) -> dict[Card, Token]:
        """The murderer's place for each number that the look can show."""
        return dict(sorted((deal[self.look], ending.murderer) for deal, ending in self.endings.items()))

    @property
    def effects(self) -> set[Card]:
        """The cards that fire in some deal."""
        return {number for ending in self.endings.values() for number in ending.fired}

    @property
    def most_fired(self) -> int:
        return max(len(ending.fired) for ending in self.endings.values())


def prove(clues: Clues) -> Proof | None:
    """None unless the clues make a puzzle. Most do not, and are given up after a few deals."""
    endings: dict[Deal, DealEnding] = {}
    looks: dict[Token, dict[Card, Token]] = {place: {} for place in clues.unknown}
    for deal in clues.deals():
        endings[deal] = ending = clues.ending(deal)
        looks = {
            place: verdicts
            for place, verdicts in looks.items()
            if verdicts.setdefault(deal[place], ending.murderer) == ending.murderer
        }
        if not looks:
            return None
    likeliest = max(Counter(ending.murderer for ending in endings.values()).values())
    if len(looks) > 1 or 100 * likeliest > LIKELIEST_PERCENT * len(endings):
        return None
    return Proof(next(iter(looks)), endings)


@dataclass(frozen=True)
class OneLook:
    clues: Clues
    proof: Proof
    deal: Deal  # the true one

    @property
    def position(self) -> WrittenPosition:
        return WrittenPosition(tuple(map(PlacedCard, self.deal, self.clues.lies)))

    @property
    def murderer(self) -> Token:
        return self.proof.endings[self.deal].murderer

    def after(self, look: Token | None) -> Clues:
        """What the solver knows after a look, or with none."""
        return self.clues if look is None else self.clues.after_seeing(look, self.deal[look])

    def counterexample(self, place: Token) -> Deal:
        """The deal most like the true one that shows the same card at `place`, and has another murderer.

        It shows why inspecting `place` was not enough. Every place but the right one has such a deal.
        """
        others = [
            deal
            for deal, ending in self.proof.endings.items()
            if deal[place] == self.deal[place] and ending.murderer != self.murderer
        ]
        return min(others, key=lambda deal: sum(one != other for one, other in zip(deal, self.deal, strict=True)))
