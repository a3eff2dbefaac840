"""The chapters. Each begins with a deal and ends with something said; the learner sits in red."""

from collections.abc import Collection

from engine.events import CaseEnded
from engine.modes import MODES
from game.board.targets import HandCard, ReferenceRow, SeatPlaque
from game.screens.tutorial.script import Ask, Chapter, Deal, Do, Play, Resolve, Say


def _turn_up(*numbers: int) -> str:
    return ", ".join(f"interrogate {number}" for number in numbers)


# Every card is on its correct side, so interrogating in the order of a resolution looks just like one.
_WHO = (
    Deal((3, 2, 5, 9, 8, 7), 5, (1, 4, 6)),
    Ask("victim", 5),
    Say("sides", cards=(5,)),
    Ask("first", 2),
    Play(_turn_up(2, 9, 3, 8, 7), "watch"),
    Ask("longer", 7, "murderer"),
    Say("place", cards=(7,)),
    Deal((4, 2, 1, 6, 8, 9), 6, (3, 5, 7), before=_turn_up(1, 9)),
    Ask("female", 8),
    Ask("last", 4),
    Play(_turn_up(8, 2, 4), "jump"),
    Say("end", cards=(4,)),
)
_BETTING = (
    Deal((4, 1, 3, 6, 9, 8), 6, (2, 5, 7), starter=1, before=_turn_up(3, 9, 1, 8, 4) + ", bet 8 6, bet 1 4"),
    Say("you", cards=(1, 8), controls=(SeatPlaque(0),)),
    Say("twice", controls=(SeatPlaque(2),)),
    Do("bet", "bet 4 6", "murderer"),
    Play("bet 4 5"),
    Say("closed", controls=(SeatPlaque(2),)),
    Resolve(CaseEnded),
    Say("end", controls=(SeatPlaque(0),)),
)
_LOOKING = (
    Deal((3, 7, 5, 8, 2, 9), 5, (1, 4, 6)),
    Say("secrets", controls=(HandCard(),)),
    Do("inspect", "inspect 8"),
    Play("inspect 3, inspect 9, inspect 2"),
    Do("interrogate", "interrogate 7"),
    Say("end", cards=(7,)),
)
_WRONG_SIDE = (
    Deal(
        (2, 3, 8, 5, 7, 9),
        5,
        (1, 4, 6),
        before=f"inspect 8, {_turn_up(3, 2, 9)}, inspect 7, bet 2 6, bet 3 4, bet 9 5",
    ),
    Say("turning", cards=(8, 7)),
    Ask("which", 8, "wrong_side"),
    Say("even", cards=(5,)),
    Do("bet", "bet 5 6"),
    Resolve(CaseEnded),
    Say("end", controls=(SeatPlaque(0),)),
)
_EFFECTS = (
    Deal((1, 2, 3, 6, 5, 9), 5, (4, 7, 8), before=f"inspect 6, {_turn_up(3, 2, 1, 9)}, bet 1 6, bet 9 4, bet 1 5"),
    Ask("which", 6, "wrong_side"),
    Say("read", cards=(6,), controls=(ReferenceRow(6),)),
    Ask("target", 1),
    Do("bet", "bet 2 6"),
    Resolve(CaseEnded),
    Say("end", cards=(2,)),
)
_AIDS = (
    Deal((1, 2, 3, 5, 7, 8), 5, (9, 4, 6), before=_turn_up(1, 7, 2, 8)),
    Say("hand", controls=(HandCard(), ReferenceRow(9))),
    Do("aid", "aid"),
    Do("inspect", "inspect 3"),
    Do("bet", "bet 3 6"),
    Say("end", controls=(SeatPlaque(0),)),
)
_SCORING = (
    Deal((1, 2, 3, 6, 8, 9), 6, (4, 5, 7), before=f"{_turn_up(3, 8, 9, 1)}, bet 9 6, interrogate 2, bet 2 2, bet 6 3"),
    Say("lost", cards=(9,)),
    Do("bet", "bet 2 4", "murderer"),
    Say("closed", controls=(SeatPlaque(0),)),
    Resolve(CaseEnded),
    Say("sheet", cards=(2,)),
    Say("end", controls=(SeatPlaque(0), SeatPlaque(1), SeatPlaque(2))),
)

BASICS = (
    Chapter("who", "skull", MODES["basic"], _WHO),
    Chapter("betting", "bet", MODES["basic"], _BETTING),
    Chapter("looking", "inspect", MODES["basic"], _LOOKING),
    Chapter("wrong_side", "shuffle", MODES["basic"], _WRONG_SIDE),
)
FURTHER = (
    Chapter("effects", "hidden-6", MODES["hidden"], _EFFECTS),
    Chapter("aids", "aid", MODES["aids"], _AIDS),
    Chapter("scoring", "star", MODES["basic"], _SCORING),
)
CHAPTERS = (*BASICS, *FURTHER)


def first_unfinished(done: Collection[str]) -> Chapter | None:
    return next((chapter for chapter in CHAPTERS if chapter.name not in done), None)
