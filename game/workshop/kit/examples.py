"""The positions that the printed rules show, played out by the engine under the kit's own rules."""

from engine.formats.notation import parse_move
from engine.match import Match
from engine.model import events as e
from engine.model.cards import SEATS, Seat
from engine.model.rule_set import Rules
from game.workshop.kit.storyboard import Panel, panels_of

RED = SEATS[0]
DEAL = "deal 1 8 5 2 3 9 7 4 6"


def _played(rules: Rules, moves: str) -> Match:
    match = Match(RED, rules)
    for move in f"{DEAL}, {moves}".split(", "):
        match.play(parse_move(move))
    return match


def opening(rules: Rules) -> list[Panel]:
    """The victim's roll, an interrogation, an inspection and a bet, as an onlooker sees them."""
    match = _played(rules, "roll 3, interrogate 4, inspect 6, bet 1 3")
    return panels_of([match.step(index, None) for index in range(len(match.history))])


def turn_order(rules: Rules) -> list[list[Seat]]:
    """The seats as they act, in each of the first three rounds."""
    match = _played(rules, ", ".join(["roll 3", *(f"bet {place} 1" for place in (1, 2, 3) for _ in SEATS)]))
    events = [match.step(index, None).event for index in range(len(match.history))]
    seats = [event.seat for event in events if isinstance(event, e.BetPlaced)]
    return [seats[start : start + len(SEATS)] for start in range(0, len(seats), len(SEATS))]
