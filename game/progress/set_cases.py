"""Each chapter's set case. The learner sits in red, and comes in when it is nearly over.

In a character's case the rule of thumb fails, and the scripted look or aid wins whatever the unseen cards are.
"""

from engine.model.cards import Card, Seat
from game.progress.script import Ask, Consult, Cue, Deal, Do, Play, Resolve, Say

WHAT_IF = "what_if"


def _cards(numbers: str) -> tuple[Card, ...]:
    return tuple(Card(int(number)) for number in numbers.split())


def _deal(row: str, victim: int, hands: str, starter: int, before: str) -> Deal:
    red, yellow, blue = _cards(hands)
    return Deal(_cards(row), Card(victim), (red, yellow, blue), Seat(starter), before)


def _up(*numbers: int) -> str:
    return ", ".join(f"interrogate {number}" for number in numbers)


SET_CASES: dict[str, tuple[Cue, ...]] = {
    "first_case": (
        _deal("2 1 3 7 5 9", 5, "4 6 8", 1, _up(1, 2, 9)),
        Ask("outermost", Card(2), "murderer", for_star=True),
        Do("look", "inspect 3"),
        Play("bet 2 6, bet 2 3, bet 9 2"),
        Do("bet", "bet 3 6"),
        Play("bet 1 4"),
        Resolve(),
        Say("end"),
    ),
    "wrong_side": (
        _deal("2 3 8 5 7 9", 5, "1 4 6", 0, f"inspect 8, {_up(3, 2, 9)}, inspect 7, bet 2 6, bet 3 4, bet 9 5"),
        Ask("which", Card(8), "wrong_side"),
        Ask("who", Card(5), for_star=True),
        Do("bet", "bet 5 6"),
        Resolve(),
        Say("suicide"),
        _deal("1 3 2 7 8 9", 7, "4 5 6", 0, f"inspect 2, {_up(1, 8, 9)}, bet 2 6, bet 3 6, bet 1 4, bet 3 4"),
        Ask("last", Card(3)),
        Do("turn", "interrogate 3"),
        Resolve(),
        Say("end"),
    ),
    "student": (
        _deal("2 4 5 6 1 9", 6, "3 7 8", 2, f"{_up(9)}, inspect 2, bet 2 6, inspect 4, bet 2 4"),
        Do("look", "inspect 1"),
        Ask("who", Card(9), for_star=True),
        Do("bet", "bet 9 6"),
        Play("bet 4 4, inspect 5"),
        Resolve(),
        Say("end", cards=(Card(9),)),
    ),
    "photographer": (
        _deal("1 2 6 4 8 9", 4, "3 5 7", 2, f"{_up(2, 1, 9)}, bet 1 6, bet 1 4"),
        Do("look", "inspect 6"),
        Consult("notebook", "notebook"),
        Ask("who", Card(8), for_star=True),
        Do("bet", "bet 8 6"),
        Play("bet 2 4, bet 9 3"),
        Resolve(),
        Say("end", cards=(Card(8),)),
    ),
    "assistant": (
        _deal("1 8 3 2 5 6", 5, "9 4 7", 0, f"inspect 2, {_up(1, 6)}, bet 1 6, inspect 3, bet 8 6, bet 1 4, bet 8 4"),
        Do("aid", "aid"),
        Do("look", "inspect 8"),
        Ask("who", Card(3), for_star=True),
        Do("bet", "bet 3 6"),
        Resolve(),
        Say("end", cards=(Card(3),)),
    ),
    "salaryman": (
        _deal("2 5 4 7 8 9", 5, "3 1 6", 2, f"{_up(7, 8, 9)}, bet 9 6, bet 9 4"),
        Do("look", "inspect 4"),
        Say("what_if", controls=(WHAT_IF,)),
        Ask("who", Card(5), for_star=True),
        Do("bet", "bet 5 6"),
        Play("bet 8 4, inspect 2"),
        Resolve(),
        Say("end", cards=(Card(5),)),
    ),
    "cop": (
        _deal("1 2 8 5 6 9", 5, "7 3 4", 0, f"inspect 6, {_up(2, 1, 9)}, bet 6 6, bet 1 6, bet 2 4, bet 1 4"),
        Do("aid", "aid"),
        Ask("first", Card(8), for_star=True),
        Do("flip", "flip 8"),
        Do("flip_own", "flip 6"),
        Resolve(),
        Say("end", cards=(Card(6),)),
    ),
    "entertainer": (
        _deal("1 8 5 3 2 6", 2, "4 7 9", 2, f"{_up(1)}, inspect 5, {_up(6)}, bet 1 6, bet 1 4"),
        Do("look", "inspect 3"),
        Ask("who", Card(5), for_star=True),
        Do("bet", "bet 5 6"),
        Play("bet 6 4, inspect 8"),
        Resolve(),
        Say("end", cards=(Card(5),)),
    ),
    "professor": (
        _deal("1 2 8 3 4 6", 3, "5 7 9", 0, f"bet 3 2, {_up(2, 1, 4, 6)}, bet 1 6, bet 2 4, bet 3 6"),
        Ask("who", Card(3), for_star=True),
        Do("aid", "aid"),
        Resolve(),
        Say("end", cards=(Card(3),)),
    ),
    "butler": (
        _deal("1 6 4 7 8 9", 6, "2 3 5", 1, f"{_up(7, 8)}, inspect 4, bet 6 6, {_up(9)}, bet 9 6, bet 8 4"),
        Ask("threat", Card(4), for_star=True),
        Do("aid", "aid"),
        Do("lock", "lock 4"),
        Play("bet 9 6"),
        Resolve(),
        Say("end", cards=(Card(6),)),
    ),
    "medium": (
        _deal(
            "1 3 8 5 7 9", 5, "2 4 6", 0, f"{_up(1)}, inspect 8, {_up(7, 9)}, inspect 3, bet 7 4, inspect 3, bet 7 3"
        ),
        Do("look", "inspect 8"),
        Ask("who", Card(7), for_star=True),
        Do("bet", "bet 7 6"),
        Play("bet 9 6, bet 3 2"),
        Resolve(),
        Say("end", cards=(Card(7),)),
    ),
}
