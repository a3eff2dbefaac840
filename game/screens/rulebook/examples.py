"""Made-up positions and turns, run by the engine into steps for a `Playback`."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.analysis.resolution_steps import resolution_steps
from engine.formats.notation import WrittenPosition, parse_move
from engine.match import Match
from engine.model import events as e
from engine.model.cards import CARDS, SEATS, Seat
from engine.model.rule_set import STANDARD, Rules
from engine.view import Step

RED, YELLOW = SEATS[:2]


class Turns(NamedTuple):
    """The start of a case, seen by Red. `deal` is the row and then the hands; only the `shown` moves are played."""

    deal: str
    starter: Seat
    before: str
    shown: str


# Most cards are already face up, so that each example gets to its point at once.
POSITIONS = {
    "overview": "(1):B3 (2) (4) [5] (3) (9):Y4",
    "resolution": "(2):R4 (1) [5]:B2 (3) (8) (9):Y5",
    "scoring": "2:Y3,R6 1 3:B5 [5]:R2 8 9:Y4",
    "hidden.1": "2 [6]:B3 (1) (5) 8 9",
    "hidden.2": "1 3 (6):R4 [5] (2) 8",
    "hidden.3": "1 (7) [6] (3) 8 9",
    "hidden.4": "1 2 [7]:B3 (4) 8 9",
    "hidden.5": "1:B5 2 3 [6] (5):R6,Y3 9",
    "hidden.6": "1:R4 2 (6) [4] 7 8:B3",
    "hidden.7": "1 (9) (7) [5] (2) 8",
    "hidden.8": "1:R5 2 3:Y4,B3 (8) [6] 9",
    "hidden.9": "(8) (7) (9) [5] (2) 6",
}
TURNS = {
    "deal": Turns("1 2 4 5 3 9 6 7 8", RED, "", "roll 4"),
    "actions": Turns("1 8 5 2 3 9 7 4 6", RED, "roll 3", "inspect 6, interrogate 4, bet 1 3, bet 6 2, bet 6 5"),
    "aid.1": Turns("2 3 5 7 8 9 1 4 6", RED, "roll 3", "aid, bet 1 4, bet 2 2, bet 6 3"),
    "aid.2": Turns("1 3 5 7 8 9 2 4 6", YELLOW, "roll 3, inspect 1, bet 2 3, inspect 6", "aid, lock 6"),
    "aid.3": Turns("1 2 5 4 6 9 3 7 8", RED, "roll 3", "aid"),
    "aid.4": Turns("1 2 5 7 8 9 4 3 6", YELLOW, "roll 3, bet 1 3, inspect 5", "aid, roll 6"),
    "aid.5": Turns(
        "1 2 4 3 8 9 5 6 7",
        RED,
        "roll 3, bet 3 2, interrogate 1, interrogate 2, interrogate 6, interrogate 5, bet 1 6, bet 6 4, bet 2 3",
        "aid",
    ),
    "aid.6": Turns("1 2 5 7 8 9 6 3 4", YELLOW, "roll 3, inspect 1, inspect 5", "aid"),
    "aid.7": Turns("1 2 5 3 8 9 7 4 6", RED, "roll 3", "aid, flip 2, flip 4"),
    "aid.8": Turns("1 2 5 3 7 9 8 4 6", YELLOW, "roll 3, bet 2 2, bet 6 3, bet 2 1", "aid, roll 2"),
    "aid.9": Turns("1 2 5 3 7 8 9 4 6", RED, "roll 3", "aid, inspect 6, bet 6 5"),
}
EFFECT_EXAMPLES = tuple(f"{kind}.{number}" for number in CARDS for kind in ("hidden", "aid"))


def rules_for(name: str, rules: Rules) -> Rules:
    """The match's rules, as far as the example still makes its point and its moves are legal."""
    if name in ("resolution", "scoring"):
        return rules
    return replace(
        rules,
        hidden_off=STANDARD.hidden_off,
        aid_off=STANDARD.aid_off,
        bet_cap=STANDARD.bet_cap,
        rounds=STANDARD.rounds,
    )


@lru_cache(maxsize=64)
def steps_of(name: str, rules: Rules = STANDARD) -> tuple[Step, ...]:
    """The first step is the table before anything happens."""
    first, *rest = _resolved(POSITIONS[name], rules) if name in POSITIONS else _played(TURNS[name], rules)
    rest = [step for step in rest if _worth_showing(step.event)]
    while isinstance(rest[-1].event, e.RoundBegan):
        rest.pop()
    return (Step(e.Asked(RED, first.view.phase), first.view), *rest)


def _worth_showing(event: e.Event) -> bool:
    return bool(event.points) if isinstance(event, e.Scored) else not isinstance(event, e.Asked | e.CaseEnded)


def _resolved(position: str, rules: Rules) -> list[Step]:
    """Face-down cards show through their backs, so that the reader can see what is coming."""
    return resolution_steps(WrittenPosition.parse(position).to_state(rules))


def _played(turns: Turns, rules: Rules) -> list[Step]:
    match = Match(turns.starter, rules)
    for move in filter(None, f"deal {turns.deal}, {turns.before}".split(", ")):
        match.play(parse_move(move))
    start = len(match.history) - 1
    for move in turns.shown.split(", "):
        match.play(parse_move(move))
    return [match.step(index, RED) for index in range(start, len(match.history))]
