"""Choosing a deal that turns on one card, from a few hundred.

It is told nothing of who sits where or who leads, and the three hands are given out by lot, so it favours no seat.
It takes about a tenth of a second.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, permutations
from random import Random
from typing import NamedTuple

from engine.analysis.decisive import resolved
from engine.match import Match
from engine.model.cards import (
    CARDS,
    FACES,
    HAND_TOKENS,
    LEFT,
    PROFESSOR,
    ROW_SIZE,
    ROW_TOKENS,
    SEATS,
    Card,
    Token,
    home_side,
)
from engine.model.events import VictimFound
from engine.model.moves import Move
from engine.model.rule_set import Rules
from engine.model.state import Die, State
from engine.rules.row import line_up, turn_over

LAYOUTS = 12  # that have a deal to offer
SHUFFLES = 40  # of each layout, to estimate its odds
OFFERED = 4  # deals of each layout. After a blank case it offers all that it has
HEATS = ((8, 6), (30, 1))  # so many rehearsals of each deal, and then so many deals are kept
SAFE_HEATS = ((1, 1.0, 30), (2, 1.0, 6), (3, 0.5, 1))  # so many cards are turned up, with this weight; so many are kept

_LIKELY_BETS = (6, 4)  # on the two favourites, for the Medium to count
_TURNED_UP = (0.17, 0.35)  # the chance that a spare round sees a card interrogated, without a bet on it and with one
# A card's chance of being the murderer, at which it may get somebody's die and at which it surely does.
_MAY_BE_BACKED, _SURE_TO_BE_BACKED = 0.1, 0.25
_BACKED_BY_RANK = (1.0, 0.9, 0.3)  # the chance that somebody backs the favourite, the second and the third
_NO_HOPE = 0.05  # a card with no more chance than this gets no die, whatever its rank
_UPSETS = 0.7  # the share of cases in which the favourite should be innocent
_FOUND_WEIGHT, _LOOK_WEIGHT, _UPSET_WEIGHT = 2.8, 2.0, 0.7  # against 1 for the key card's deciding


class Deal(NamedTuple):
    cards: tuple[Card, ...]  # by token
    victim: Token

    @property
    def moves(self) -> tuple[Move, Move]:
        return Move("deal", self.cards), Move("roll", (self.victim + 1,))


class Plot(NamedTuple):
    """What every deal of a match has in common."""

    key: Card | None = None  # lies on the wrong side. None has one drawn by lot
    held: Card | None = None  # is in a hand
    spared: bool = False  # the murderer lies on the wrong side too


class LastCase(NamedTuple):
    deal: Deal
    murderer: Token
    blank: bool  # nobody had a die on the murderer


class _Layout(NamedTuple):
    """Where the victim and the key card lie, and who they are."""

    victim: Token
    victim_number: Card
    key: Token
    key_number: Card
    plot: Plot


@dataclass
class _Candidate:
    """A deal, and how it has fared in rehearsals, in which it is resolved after some cards have been turned up."""

    deal: Deal
    table: State
    key: Token
    chances: Sequence[float]  # by token, of being the murderer, for somebody who has seen only the victim
    look_gain: float  # what finding the key card adds to the true murderer's chance
    decided: int = 0  # by the key card
    murderers: tuple[Token, ...] = ()
    safety: float = 0

    def rehearse(self, times: int, rng: Random) -> None:
        down = [token for token in ROW_TOKENS if token != self.deal.victim]
        spare = max(0.5, spare_rounds(self.table.rules))  # even with none, somebody may interrogate instead of betting
        risks = [1 - (1 - _TURNED_UP[bool(dice)]) ** spare for dice in self.table.dice]
        for _ in range(times):
            rng.shuffle(down)
            turned = [token for token in down if rng.random() < risks[token]]
            end = resolved(table := turned_up(self.table, turned))
            self.decided += _decides(table, end, self.key)
            self.murderers += (end.murderer,)

    def backed_after(self, turned: int) -> float:
        """The chance that somebody has backed the murderer, over every way to turn so many cards up."""
        ranked = sorted(ROW_TOKENS, key=lambda token: -self.chances[token])
        shares = zip(ranked, _BACKED_BY_RANK, strict=False)
        backed = {token: share for token, share in shares if self.chances[token] > _NO_HOPE}
        ways = list(permutations([token for token in ROW_TOKENS if token != self.deal.victim], turned))
        return sum(backed.get(resolved(turned_up(self.table, way)).murderer, 0) for way in ways) / len(ways)

    def worth(self, *, upset: bool) -> float:
        chances = [self.chances[token] for token in self.murderers]
        found = sum(min(1, chance / _SURE_TO_BE_BACKED) for chance in chances) / len(chances)
        upsets = upset * sum(chance < max(self.chances) for chance in chances)
        return (
            (self.decided + _UPSET_WEIGHT * upsets) / len(chances)
            + _FOUND_WEIGHT * found
            + _LOOK_WEIGHT * self.look_gain
        )


def last_case_of(match: Match) -> LastCase | None:
    """Of a match that waits for a deal."""
    state = match.state
    victims = [moment.event.token for moment in match.history if isinstance(moment.event, VictimFound)]
    if not victims:
        return None
    return LastCase(Deal(tuple(state.cards), victims[-1]), state.murderer, not state.dice[state.murderer])


def choose_deal(rules: Rules, plot: Plot, last: LastCase | None, rng: Random) -> Deal:
    """The key card decides the case unless it is turned up.

    After a blank case it need not, since such a deal is easily upset. The murderer is then a favourite, and
    as far as a deal can see to it, so is any card that interrogations put in its place.
    """
    offers = (_candidates(rules, layout, last, rng) for layout in _layouts(plot, last, rng))
    field = list(chain.from_iterable(islice(filter(None, offers), LAYOUTS)))
    cards, victim = _safest(field) if last and last.blank else _most_telling(field, rng)
    return Deal((*cards[:ROW_SIZE], *rng.sample(cards[ROW_SIZE:], len(SEATS))), victim)


def _most_telling(field: list[_Candidate], rng: Random) -> Deal:
    upset = rng.random() < _UPSETS
    for rehearsals, kept in HEATS:
        for candidate in field:
            candidate.rehearse(rehearsals, rng)
        field = sorted(field, key=lambda candidate: -candidate.worth(upset=upset))[:kept]
    return field[0].deal


def _safest(field: list[_Candidate]) -> Deal:
    """Nearly every blank case comes of an interrogation, and a few rehearsals at random miss the one that does it."""
    for turned, weight, kept in SAFE_HEATS:
        for candidate in field:
            candidate.safety += weight * candidate.backed_after(turned)
        field = sorted(field, key=lambda candidate: -candidate.safety)[:kept]
    return field[0].deal


def _layouts(plot: Plot, last: LastCase | None, rng: Random) -> Iterator[_Layout]:
    """Without end. In each the key card is on the wrong side, and nothing is as it was in the last case."""
    while True:
        victim, place = rng.sample(ROW_TOKENS, 2)
        victim_number, key_number = rng.choice(CARDS), plot.key or rng.choice(CARDS)
        if len({victim_number, key_number, plot.held}) < 3 or not is_misplaced(
            place, key_number, victim, victim_number
        ):
            continue
        if last:
            cards, earlier = last.deal
            if victim == earlier or victim_number == cards[earlier] or key_number == cards[place]:
                continue
        yield _Layout(victim, victim_number, place, key_number, plot)


def _candidates(rules: Rules, layout: _Layout, last: LastCase | None, rng: Random) -> list[_Candidate]:
    keyed = [_shuffled(layout, rng, with_key=True) for _ in range(SHUFFLES // 2)]
    safe = bool(last and last.blank)
    if not (safe or any(_turns_on(_table(rules, deal, [layout.victim]), layout.key) for deal in keyed)):
        return []
    blind = Counter(resolved(_table(rules, _shuffled(layout, rng, with_key=False))).murderer for _ in range(SHUFFLES))
    chances = [blind[token] / SHUFFLES for token in ROW_TOKENS]
    favourites = [token for token, _ in blind.most_common(len(_LIKELY_BETS))]
    tables = [_table(rules, deal, favourites) for deal in keyed]
    murderers = [resolved(table).murderer for table in tables]
    found = (
        _Candidate(deal, table, layout.key, chances, murderers.count(murderer) / len(keyed) - chances[murderer])
        for deal, table, murderer in zip(keyed, tables, murderers, strict=True)
        if chances[murderer] >= (_SURE_TO_BE_BACKED if safe else _MAY_BE_BACKED)
        and not (last and murderer == last.murderer)
        and (not layout.plot.spared or is_misplaced(murderer, deal.cards[murderer], deal.victim, layout.victim_number))
        and (safe or _turns_on(table, layout.key))
    )
    return list(islice(found, None if safe else OFFERED))


def _shuffled(layout: _Layout, rng: Random, *, with_key: bool) -> Deal:
    """Without the key it is a deal as the rivals imagine it, who are told neither of that card nor of the held one."""
    fixed = {layout.victim: layout.victim_number}
    if with_key:
        fixed |= {layout.key: layout.key_number} | ({HAND_TOKENS[0]: held} if (held := layout.plot.held) else {})
    cards = [number for number in CARDS if number not in fixed.values()]
    rng.shuffle(cards)
    for token in sorted(fixed):
        cards.insert(token, fixed[token])
    return Deal(tuple(cards), layout.victim)


def _table(rules: Rules, deal: Deal, backed: Sequence[Token] = ()) -> State:
    state = State(SEATS[0], rules)
    state.cards, state.row, state.victim = list(deal.cards), list(ROW_TOKENS), deal.victim
    state.down = sum(1 << token for token in ROW_TOKENS if token != deal.victim)
    for token, bet in zip(backed, _LIKELY_BETS, strict=False):
        state.dice[token] = (Die(SEATS[0], bet),)
    return state


def spare_rounds(rules: Rules) -> int:
    """Those that bets of 3 or more leave free."""
    return rules.rounds - (rules.bet_cap + 3) // max(FACES)


def turned_up(table: State, tokens: Sequence[Token]) -> State:
    table = table.copy()
    for token in tokens:
        turn_over(table, token)
        line_up(table, token, "interrogated")
    return table


def is_misplaced(place: Token, number: Card, victim: Token, victim_number: Card) -> bool:
    """Whether the card is on the wrong side as the row is dealt."""
    return place != victim and (place < victim) != (home_side(number, victim_number) == LEFT)


def _turns_on(table: State, key: Token) -> bool:
    """Whether the key card decides the case, and turning it up would give another murderer."""
    end = resolved(table)
    return _decides(table, end, key) and resolved(turned_up(table, [key])).murderer != end.murderer


def _decides(table: State, end: State, key: Token) -> bool:
    """`end` is the table, resolved. The Professor changes only the points, and a card without an effect just leaves."""
    number = table.cards[key]
    if not table.rules.fires(number):
        return key in end.removed
    if number not in end.fired:
        return False
    return number == PROFESSOR or resolved(table, table.rules.without_hidden(number)).murderer != end.murderer
