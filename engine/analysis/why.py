"""Why a case ended as it did. It is worked out from steps that reach the verdict, so from nothing that is secret."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.analysis.decisive import decisive_effects, resolved, telling_effects
from engine.analysis.finished_case import closing, closing_state, turnings
from engine.analysis.suspense import deciding_turn
from engine.model import events as e
from engine.model.cards import (
    BUTLER,
    COP,
    ENTERTAINER,
    FACES,
    LEFT,
    MEDIUM,
    PHOTOGRAPHER,
    PROFESSOR,
    RIGHT,
    ROW_TOKENS,
    SALARYMAN,
    STUDENT,
    Card,
    Seat,
    Token,
    home_side,
)
from engine.model.state import Die, State
from engine.rules.resolution import most_backed
from engine.rules.row import bets_on, line_up, turn_over
from engine.view import Step, index_of

# All that a turn can do to the verdict.
TellingMove = e.Interrogated | e.Flipped | e.BetPlaced | e.DiceRaised


class Instead(NamedTuple):
    """The verdict that there would have been."""

    murderer: Card
    suicide: bool


class DecidingEffect(NamedTuple):
    number: Card
    instead: Instead
    steps: range
    forestalled: Card | None  # another effect, which would have fired and decided the case but for this one


class Link(NamedTuple):
    """An effect that shaped the final row."""

    number: Card
    target: Card | None  # the one card that it was done to


class DecidingMove(NamedTuple):
    seat: Seat
    event: TellingMove
    number: Card  # of the card that it was made on
    instead: Instead
    steps: range


class Upset(NamedTuple):
    """The card with the most bets, if it was not the murderer and the row does not show why; or a buried one's dice."""

    token: Token
    number: Card
    fate: Literal["left", "paid", "buried", "unmasked", "passed", "short", "early"]


class Sighting(NamedTuple):
    number: Card
    seats: tuple[Seat, ...]  # who had looked at it while it was face down
    face_up: bool  # before the resolution


@dataclass(frozen=True)
class Why:
    verdict: e.Verdict
    chain: tuple[Link, ...]  # in the order of firing; `effects` are among them
    effects: tuple[DecidingEffect, ...]
    move: DecidingMove | None  # the last without which, all else being played alike, another card would have done it
    landed_outside: Card | None  # the murderer's neighbour, if the murderer was the last to line up on the longer side
    stayed_put: bool  # a card is on the new victim's wrong side, where it lay before the victim changed
    wrong_side: tuple[Card, ...]  # those that left the row from there
    tied_bets: bool  # the Medium had to go by the lower number
    upset: Upset | None
    tied_most: bool  # when the case closed, another card had as many bets as the most backed
    sightings: tuple[Sighting, ...]  # of the murderer and the card that decided; none for a made-up position
    moment: range  # the steps that best show it


def why_of(steps: Sequence[Step]) -> Why:
    state, at = closing_state(steps), index_of(steps, e.Verdict)
    verdict, end = steps[at].event, resolved(state)
    assert isinstance(verdict, e.Verdict)
    played = isinstance(steps[0].event, e.Dealt)
    effects = tuple(_deciding_effect(steps, state, end, number) for number in decisive_effects(state))
    move = _deciding_move(steps, state, verdict.token) if played else None
    landing = _landing(steps, verdict)
    rivals = [*end.row, *end.removed] if state.rules.medium_counts_removed else end.row
    chain = tuple(Link(number, _target(steps, number)) for number in telling_effects(state))
    causes = [effect.steps for effect in effects] + [_effect_steps(steps, link.number) for link in chain]
    causes += [move.steps] if move else []
    return Why(
        verdict=verdict,
        chain=chain,
        effects=effects,
        move=move,
        landed_outside=_neighbour(end) if landing else None,
        stayed_put=_stayed_put(state, end),
        wrong_side=tuple(number for number in _caught(steps) if state.cards.index(number) in end.removed),
        tied_bets=sum(bets_on(end, token) == verdict.bets for token in rivals) > 1,
        upset=_upset(state, end, chain),
        tied_most=len(most_backed(state)) > 1,
        sightings=_sightings(steps, state, verdict, effects, move) if played else (),
        moment=causes[0] if causes else landing or deciding_turn(steps) or range(at, at + 1),
    )


def _deciding_effect(steps: Sequence[Step], state: State, end: State, number: Card) -> DecidingEffect:
    without = state.copy()
    without.rules = state.rules.without_hidden(number)
    forestalled = next((other for other in decisive_effects(without) if other not in end.fired), None)
    return DecidingEffect(number, _instead(resolved(without)), _effect_steps(steps, number), forestalled)


def _stayed_put(closed: State, end: State) -> bool:
    middle, old, new = end.row.index(end.victim), closed.cards[closed.victim], end.cards[end.victim]
    sides = {end.cards[token]: LEFT if at < middle else RIGHT for at, token in enumerate(end.row) if at != middle}
    return any(home_side(number, old) == side != home_side(number, new) for number, side in sides.items())


def _caught(steps: Sequence[Step]) -> list[Card]:
    return [event.number for event, _ in steps if isinstance(event, e.WrongSide)]


def _upset(state: State, end: State, chain: Sequence[Link]) -> Upset | None:
    token = max(state.row, key=lambda token: bets_on(state, token))
    number, lost = state.cards[token], bets_on(state, token) > bets_on(state, end.murderer)
    if lost and token in end.removed and Link(PHOTOGRAPHER, number) not in chain:
        return Upset(token, number, "paid" if number == PROFESSOR and number in end.fired else "left")
    if buried := [other for other in end.covered if state.dice[other]]:
        return Upset(buried[0], state.cards[buried[0]], "buried")
    if lost and state.down >> token & 1 and token not in end.covered:
        if _was_overtaken(state, end, token):
            return Upset(token, number, "passed")
        return Upset(token, number, "short" if _is_across(end, token) else "unmasked")
    return Upset(token, number, "early") if lost and _was_overtaken(state, end, token) else None


def _was_overtaken(closed: State, end: State, token: Token) -> bool:
    """The murderer lined up after it, on its side."""
    if token == closed.victim or token not in end.row or MEDIUM in end.fired:
        return False
    victim, own, guilty = map(end.row.index, (end.victim, token, end.murderer))
    return victim < own < guilty or guilty < own < victim


def _is_across(end: State, token: Token) -> bool:
    """It is on the shorter side."""
    if token not in end.row or MEDIUM in end.fired:
        return False
    victim, own, guilty = map(end.row.index, (end.victim, token, end.murderer))
    return own < victim < guilty or guilty < victim < own


def _instead(end: State) -> Instead:
    return Instead(end.cards[end.murderer], end.murderer == end.victim)


def _effect_steps(steps: Sequence[Step], number: Card) -> range:
    """From the card's turning over. An effect that waits is followed to where it tells."""
    own = next(turn for turn in turnings(steps) if steps[turn.start].view.numbers[_token(steps[turn.start])] == number)
    if number == MEDIUM:
        return range(own.start, index_of(steps, e.Verdict) + 1)
    cause = {ENTERTAINER: "entertainer", COP: "cop"}.get(number)
    sent = [at + 1 for at, (event, _) in enumerate(steps) if isinstance(event, e.LinedUp) and event.cause == cause]
    return range(own.start, max([own.stop, *sent]))


def _target(steps: Sequence[Step], number: Card) -> Card | None:
    for event, _ in steps:
        match event:
            case e.Covered(_, target) if number == STUDENT:
                return target
            case e.TookPlace(_, target) if number == SALARYMAN:
                return target
            case e.Snapped(_, target) if number == PHOTOGRAPHER:
                return target
            case e.LinedUp(number=target) if event.cause == {BUTLER: "butler", ENTERTAINER: "entertainer"}.get(number):
                return target
    return None


def _token(step: Step) -> Token:
    assert isinstance(step.event, e.TurnedOver)
    return step.event.token


def _deciding_move(steps: Sequence[Step], state: State, murderer: Token) -> DecidingMove | None:
    moves = {at: event for at, (event, _) in enumerate(steps) if isinstance(event, TellingMove)}
    for at, event in reversed(moves.items()):
        end = resolved(_played_with(state, [move for index, move in moves.items() if index != at]))
        if end.murderer != murderer:
            length = 2 if isinstance(event, e.Interrogated | e.Flipped) else 1  # with its lining up
            seat, number = steps[at].view.seat, state.cards[event.token]
            return DecidingMove(seat, event, number, _instead(end), range(at, at + length))
    return None


def _played_with(closed: State, moves: Sequence[TellingMove]) -> State:
    """The same deal and victim, after only these moves."""
    state = closed.copy()
    state.row, state.dice = list(ROW_TOKENS), [()] * len(ROW_TOKENS)
    state.down = sum(1 << token for token in ROW_TOKENS if token != state.victim)
    for move in moves:
        match move:
            case e.BetPlaced(seat, token, bet):
                state.dice[token] += (Die(seat, bet),)
            case e.DiceRaised(token, seats):
                state.dice[token] = tuple(
                    Die(die.seat, max(FACES)) if die.seat in seats else die for die in state.dice[token]
                )
            case _:
                turn_over(state, move.token)
                line_up(state, move.token, "reversed" if isinstance(move, e.Flipped) else "interrogated")
    return state


def _landing(steps: Sequence[Step], verdict: e.Verdict) -> range | None:
    """The murderer's turning over and lining up, if no card lined up on that side later."""
    if verdict.suicide or verdict.bets is not None:
        return None
    landings = [
        (at, event.token)
        for at, (event, _) in enumerate(steps)
        if isinstance(event, e.LinedUp) and event.side * (verdict.right - verdict.left) > 0
    ]
    if not landings or landings[-1][1] != verdict.token:
        return None
    at = landings[-1][0]
    return next((turn for turn in turnings(steps) if at in turn), range(at - 1, at + 1))


def _neighbour(end: State) -> Card | None:
    token = end.row[1 if end.murderer == end.row[0] else -2]
    return None if token == end.victim else end.cards[token]


def _sightings(
    steps: Sequence[Step],
    state: State,
    verdict: e.Verdict,
    effects: Sequence[DecidingEffect],
    move: DecidingMove | None,
) -> tuple[Sighting, ...]:
    cards = steps[closing(steps)].view.cards
    if effects:
        deciding = [state.cards.index(effects[0].number)]
    elif move and cards[move.event.token].seen_by:
        deciding = [move.event.token]
    else:
        deciding = [_token(steps[turn.start])] if verdict.suicide and (turn := deciding_turn(steps)) else []
    return tuple(
        Sighting(state.cards[token], cards[token].seen_by, cards[token].face_up)
        for token in dict.fromkeys([verdict.token, *deciding])
        if token != state.victim
    )
