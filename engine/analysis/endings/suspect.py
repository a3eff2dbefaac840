"""How one card would turn out to be the murderer, and the likeliest thing that would stop it."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import nsmallest
from typing import Literal, NamedTuple

from engine.analysis.decisive import telling_effects
from engine.analysis.deduction import on_wrong_side
from engine.analysis.endings.conditions import Clause, Condition, likeliest
from engine.analysis.endings.deals import Final, Results, TurnUp, results_of
from engine.analysis.turn_order import may_still_move
from engine.model.cards import FACES, MEDIUM, ROW_SIZE, Card, Seat, Token
from engine.model.events import Snapped
from engine.model.moves import Move
from engine.model.state import Die, State
from engine.rules.resolution import resolve
from engine.rules.turns import DECISION_PHASES, apply
from engine.view import View

Prospect = Literal["certain", "likely", "possible", "long_shot", "cannot"]
Fate = Literal[
    "lands", "stays", "suicide", "most_bets",  # it is the murderer
    "leaves", "snapped", "covered", "outbid", "murdered", "tie", "passed", "inside", "short_side",
]  # fmt: skip

LIKELY, POSSIBLE = 0.5, 0.15
EXAMPLES_TRIED = 80  # finding which of an example's effects tell takes several resolutions
MOVE_EASE = 0.5  # beside those of the clauses: somebody has to spend a turn on it


class Ending(NamedTuple):
    """If `turned` is interrogated and the clauses hold, the card is sure to be the murderer, or sure not to be.

    The rest is an example of that. The effects that are to be expected fire in it, and as few others as can be.
    """

    turned: Token | None
    clauses: tuple[Clause, ...]
    deal: tuple[Card, ...]  # by token
    final: Final
    effects: tuple[Card, ...]  # those that shape the final row, or how it is read
    fate: Fate
    sure: bool  # that the effects fire, and that the fate and the murderer are as in the example
    usual: bool = False  # the clauses hold in most deals


class Suspect(NamedTuple):
    prospect: Prospect  # if nobody moves again
    how: Ending | None  # None if not even one more interrogation could bring it about
    stop: Ending | None  # likewise
    movers: frozenset[Seat]  # who could still interrogate
    outbid: tuple[Seat, Token] | None  # a rival's die that would take the Medium's choice from a favourite
    open_to_bets: bool  # the Medium may fire while it is in the row


def with_die(view: View, token: Token, die: Die | None) -> View:
    """As if a bet that is being drafted had been placed, since the Medium would count it."""
    if die is None:
        return view
    cards = (replace(card, dice=(*card.dice, die)) if card.token == token else card for card in view.cards)
    return replace(view, cards=tuple(cards))


def movers_left(view: View, token: Token, die: Die | None) -> frozenset[Seat]:
    """Who could still interrogate. Nobody, if the bet that is being drafted would end the case."""
    if die is not None:
        state = view.imagine()
        apply(state, Move("bet", (view.position(token), die.bet)))
        if state.phase not in DECISION_PHASES:
            return frozenset()
    return frozenset(may_still_move(view))


def suspect(view: View, token: Token, die: Die | None = None) -> Suspect:
    view, movers = with_die(view, token, die), movers_left(view, token, die)
    now = results_of(view, None)
    every, guilty = now.deals.every, now.guilty[token]
    chance = guilty.bit_count() / every.bit_count()
    # In the first round the Medium would go by bets that will not stay the highest.
    lasting = every if view.round != 1 else every & ~now.fired.get(MEDIUM, 0)
    ways, stops = (
        [(now, likeliest(now, goal, lasting if goal & lasting else every))] for goal in (guilty, every & ~guilty)
    )
    if not guilty and movers:
        ways += [(then, likeliest(then, then.guilty[token], every)) for then in _after_interrogating(view)]
    if chance >= LIKELY and movers - {view.viewer}:
        stops += [(then, likeliest(then, every & ~then.guilty[token], guilty)) for then in _after_interrogating(view)]
    how, rivals = _best(ways, token), movers - {die.seat if die else view.viewer}
    outbid = _outbid(view, how.final, rivals) if how and how.fate == "most_bets" and chance > LIKELY else None
    open_to_bets = any(MEDIUM in final.fired and token in final.row for final in now.finals)
    return Suspect(prospect_of(chance), how, _best(stops, token), movers, outbid, open_to_bets)


def _outbid(view: View, final: Final, rivals: frozenset[Seat]) -> tuple[Seat, Token] | None:
    for token in sorted({*final.row} - {final.murderer}, key=lambda token: (-view.cards[token].bets, token)):
        card = view.cards[token]
        if card.locked and view.rules.lock_stops_bets:
            continue
        for seat in sorted(rivals - {die.seat for die in card.dice}):
            rival = view.seats[seat]
            if rival.dice_left and card.bets + min(max(FACES), rival.budget_left) > view.cards[final.murderer].bets:
                return seat, token
    return None


def prospect_of(chance: float) -> Prospect:
    if chance in (0, 1):
        return "certain" if chance else "cannot"
    return "likely" if chance > LIKELY else "possible" if chance >= POSSIBLE else "long_shot"


def _after_interrogating(view: View) -> Iterator[Results]:
    for token in view.row:
        if not (view.cards[token].face_up or view.cards[token].locked):
            yield results_of(view, TurnUp(token))


def _best(choices: list[tuple[Results, Condition | None]], token: Token) -> Ending | None:
    found = [(results, condition) for results, condition in choices if condition]
    if not found:
        return None
    results, condition = max(found, key=lambda choice: choice[1].merit * (MOVE_EASE if choice[0].first else 1))
    view, named = results.deals.view, {clause.number for clause in condition.clauses}
    mentioned = {*view.numbers, *named}
    misplaced = {number for other in view.row if (number := view.numbers[other]) and on_wrong_side(view, other, number)}
    finals = {final: met for final, deals in results.finals.items() if (met := deals & condition.deals)}
    usual = {
        number
        for number, deals in results.fired.items()
        if number in named | misplaced and 2 * (deals & condition.deals).bit_count() >= condition.deals.bit_count()
    }
    simplest = nsmallest(
        EXAMPLES_TRIED,
        finals,
        key=lambda final: (not usual <= {*final.fired}, len({*final.fired} - mentioned), -finals[final].bit_count()),
    )
    states = {final: results.deals.one_of(finals[final], results.first) for final in simplest}
    telling = {final: telling_effects(state) for final, state in states.items()}
    final = min(simplest, key=lambda final: (not usual <= {*final.fired}, len({*telling[final]} - mentioned)))
    state, effects = states[final], telling[final]
    caught = results.caught[token] & condition.deals
    return Ending(
        turned=results.first.token if results.first else None,
        clauses=condition.clauses,
        deal=tuple(state.cards[:ROW_SIZE]),
        final=final,
        effects=effects,
        fate=fate_of(state, token),
        sure=caught in (0, condition.deals) and len({_gist(other, token, effects) for other in finals}) == 1,
        usual=condition.deals.bit_count() > LIKELY * results.deals.every.bit_count(),
    )


def _gist(final: Final, token: Token, effects: tuple[Card, ...]) -> object:
    row = final.row
    sides = [row.index(other) < row.index(final.victim) if other in row else None for other in (token, final.murderer)]
    roles = final.victim == token, final.victim == final.murderer, token in final.covered
    fired = [number in final.fired for number in (MEDIUM, *effects)]
    return final.murderer, *sides, roles, *fired, MEDIUM in final.fired and frozenset(row)


def fate_of(before: State, token: Token) -> Fate:
    after, events = before.copy(), []
    after.listener = lambda event, _: events.append(event)
    resolve(after)
    row, victim, guilty = after.row, after.victim, after.murderer
    moved = before.down >> guilty & 1 or guilty == before.victim
    if guilty == token:
        return "most_bets" if MEDIUM in after.fired else "suicide" if token == victim else "lands" if moved else "stays"
    if token in after.covered:
        return "covered"
    if token not in row:
        return "snapped" if any(isinstance(event, Snapped) and event.token == token for event in events) else "leaves"
    if MEDIUM in after.fired:
        return "outbid"
    if victim in (token, guilty):
        return "murdered" if token == victim else "tie"
    if (row.index(token) < row.index(victim)) != (row.index(guilty) < row.index(victim)):
        return "short_side"
    return "passed" if moved else "inside"
