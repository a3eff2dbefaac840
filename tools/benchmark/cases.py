"""Prepared matches."""

from random import Random

from engine.match import Match
from engine.model import events as e
from engine.model.cards import CARDS, SEATS, Card, Position
from engine.model.moves import Move, random_deal
from game.storage.match_format import SavedMatch

CANDIDATES = 3000


def random_case(seed: int) -> Match:
    """One case of random moves, with bets kept low so that many dice reach the table."""
    rng, match = Random(seed), Match(SEATS[0])
    match.play(random_deal(rng))
    match.roll_if_due(rng)
    while match.to_move is not None:
        moves = match.legal_moves()
        low_bets = [move for move in moves if move.verb == "bet" and move.args[1] <= 4]
        match.play(rng.choice(low_bets if low_bets and rng.random() < 0.8 else moves))
        match.roll_if_due(rng)
    return match


def activity(match: Match) -> tuple[int, int]:
    """How many hidden effects fire, and how many dice are on the table."""
    events = [moment.event for moment in match.history]
    effects = sum(isinstance(event, e.WrongSide) and event.fires for event in events)
    return effects, sum(isinstance(event, e.BetPlaced) for event in events)


def busiest() -> Match:
    """Of many seeded cases."""
    return max(map(random_case, range(CANDIDATES)), key=activity)


def opening(victim: Card, position: Position) -> Match:
    """Red to move, having seen only its hand and the victim: 5,040 worlds."""
    cards = [number for number in CARDS if number != victim]
    cards.insert(position - 1, victim)
    match = Match(SEATS[0])
    match.play(Move("deal", tuple(cards)))
    match.play(Move("roll", (position,)))
    return match


def saved(match: Match) -> SavedMatch:
    return SavedMatch.of(match, names=("Ada", "梅", "Cyrus"))
