"""How every deal that fits a view would end, if some cards were turned up and the case then closed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import prod
from random import Random

from engine.analysis.decisive import decisive_effects, resolved, telling_effects
from engine.analysis.deduction import World, worlds
from engine.analysis.endings.conditions import Clause
from engine.analysis.endings.deals import Final, TurnUp
from engine.analysis.endings.suspect import Ending, fate_of
from engine.bots.master.playouts import Made
from engine.bots.reasons.points import Picture, Plan
from engine.model.cards import MEDIUM, PROFESSOR, ROW_SIZE, Card, Seat, Token
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.resolution import resolve
from engine.rules.scoring import winnings
from engine.view import View

NOTICEABLE = 0.1  # in a card's chance: less is not worth a reason
WORTH_BACKING = 0.3  # a card's chance
_MOSTLY = 0.6
_TAKEN_FOR_GRANTED = 0.7  # of the deals: what is true of more is not what a bet hangs on
_READ = 60  # deals, which are enough to find the commonest course
_EASE = 0.5  # for each effect that has to be told
_EARLY_MEDIUM = 0.05  # in the first round she would go by bets that will not stay the highest


def interrogation(view: View, seat: Seat, token: Token) -> Made:
    return Made(seat, view.round, Move("interrogate", (view.position(token),)), token)


def turn_up_of(made: Made) -> TurnUp | None:
    if made.token is None or made.move.verb not in ("interrogate", "flip"):
        return None
    return TurnUp(made.token, "reversed" if made.move.verb == "flip" else "interrogated")


class Outlook:
    def __init__(self, view: View, plan: Plan = ()) -> None:
        self.view, self.plan, self._table = view, plan, view.imagine()
        self.turn_ups = [turn_up for made in plan if (turn_up := turn_up_of(made))]
        self.deals = _deals(view)
        self.murderer: dict[World, Token] = {}
        self.fired: dict[World, tuple[Card, ...]] = {}
        for deal in self.deals:
            resolve(state := self.closed(deal))
            self.murderer[deal], self.fired[deal] = state.murderer, state.fired
        self._guilty = Counter(self.murderer.values())

    def closed(self, deal: World) -> State:
        """The table just before its resolution."""
        state = self._table.copy()
        state.cards = list(deal)
        for turn_up in self.turn_ups:
            turn_up.apply(state)
        return state

    def chance(self, token: Token, among: Sequence[World] | None = None) -> float:
        if among is None:
            return self._guilty[token] / len(self.deals)
        return len(self.wins(token, among)) / len(among)

    def favourite(self, tokens: Iterable[Token], among: Sequence[World] | None = None) -> Token:
        return max(tokens, key=lambda token: self.chance(token, among))

    def wins(self, token: Token, among: Sequence[World] | None = None) -> list[World]:
        return [deal for deal in (self.deals if among is None else among) if self.murderer[deal] == token]

    def losses(self, token: Token, among: Sequence[World] | None = None) -> list[World]:
        return [deal for deal in (self.deals if among is None else among) if self.murderer[deal] != token]

    def sides(self, token: Token) -> Iterator[tuple[Clause, list[World]]]:
        """The deals in which a card is low, and those in which it is high. Nothing if the viewer can tell."""
        victim = self.view.victim_number or 0
        low = [deal for deal in self.deals if deal[token] < victim]
        if 0 < len(low) < len(self.deals):
            yield Clause("low", token), low
            yield Clause("high", token), [deal for deal in self.deals if deal[token] > victim]

    def needed_side(self, token: Token, pictured: World, enough: float = 0) -> Clause | None:
        """A card's being low, or high, as in the picture, that lifts this card's chance best, and past `enough`."""
        chance, found = self.chance(token), {}
        for other in self.view.row:
            for clause, deals in self.sides(other):
                wins = len(self.wins(token, deals))
                telling = wins >= _MOSTLY * chance * len(self.deals) and wins > max(chance, enough) * len(deals)
                if telling and pictured in deals and len(deals) <= _TAKEN_FOR_GRANTED * len(self.deals):
                    found[clause] = wins * wins / len(deals)
        return max(found, key=found.__getitem__, default=None)

    def can_interrogate(self, token: Token) -> bool:
        """Whether the card is still face down and unlocked after the plan."""
        card = self.view.cards[token]
        return not (card.face_up or card.locked or any(made.token == token for made in self.plan))

    def knows(self, token: Token) -> bool:
        return len({deal[token] for deal in self.deals}) == 1

    def must_fire(self, number: Card | None) -> bool:
        return all(number in fired for fired in self.fired.values())

    def decider(self, token: Token, deals: Sequence[World]) -> tuple[Card | None, float]:
        """The effect that most often decides whether the card is the murderer in these deals, and in what share."""
        read = some(deals)
        counts = Counter(number for deal in read for number in self.deciding(token, deal))
        if self.view.round == 1:
            del counts[MEDIUM]
        return next(((number, count / len(read)) for number, count in counts.most_common(1)), (None, 0))

    def deciding(self, token: Token, deal: World) -> Iterator[Card]:
        state = self.closed(deal)
        for number in self.fired[deal]:
            without = resolved(state, state.rules.without_hidden(number)).murderer
            if (without == token) != (self.murderer[deal] == token):
                yield number

    def picture(self, token: Token, deals: Sequence[World]) -> Picture:
        """Of these deals, one with the commonest course that is short to tell, and the commonest row for that."""
        states = {deal: self.closed(deal) for deal in some(deals)}
        gists = {deal: (fate_of(at, token), self.murderer[deal], decisive_effects(at)) for deal, at in states.items()}
        counts = Counter(gists.values())
        gist = max(counts, key=lambda gist: counts[gist] * prod(map(self._ease, gist[2])))
        effects = {deal: telling_effects(state) for deal, state in states.items() if gists[deal] == gist}
        ends = {deal: resolved(states[deal]) for deal in effects}
        rows = Counter(tuple(end.row) for end in ends.values())

        def oddness(deal: World) -> tuple[int, bool, int, int]:
            fired = self.fired[deal]
            return len(effects[deal]), PROFESSOR in fired, -rows[tuple(ends[deal].row)], len(fired)

        end = ends[deal := min(effects, key=oddness)]
        final = Final(tuple(end.row), end.victim, end.murderer, end.fired, end.covered)
        ending = Ending(None, (), deal[:ROW_SIZE], final, effects[deal], gist[0], sure=len(counts) == 1)
        won = winnings(end, self.view.seat, token).points if token == end.murderer else 0
        tied = end.winner is None and max(end.scores) >= end.rules.target
        return Picture(token, deal, self.plan, ending, won, end.winner, tied)

    def _ease(self, effect: Card) -> float:
        return _EARLY_MEDIUM if effect == MEDIUM and self.view.round == 1 else _EASE

    def best_case(self, token: Token) -> Picture:
        """An ending in which the card is the murderer, if there is one."""
        return self.picture(token, self.wins(token) or self.deals)


def some(deals: Sequence[World]) -> Sequence[World]:
    return deals if len(deals) <= _READ else Random(0).sample(deals, _READ)


@lru_cache(maxsize=1)
def _deals(view: View) -> list[World]:
    """One for each way to fill the row, since the hands do not change how it ends."""
    return list({world[:ROW_SIZE]: world for world in worlds(view)}.values())
