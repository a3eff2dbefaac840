"""What a growing match shows the whole table: the lesson before it, and each character's entrance."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.analysis.resolution_steps import unscored_steps
from engine.formats.modes import MODES
from engine.formats.notation import WrittenPosition, parse_move
from engine.match import Match
from engine.model import cards
from engine.model import events as e
from engine.model.cards import SEATS, Card
from engine.model.rule_set import STANDARD, Rules
from engine.view import Step
from game.match.rule_choice import with_only

Shown = Literal["", "track", "hand", "victim"]  # what is there, or lit, besides the row


class Beat(NamedTuple):
    """One sentence, said while the steps after `start` play."""

    key: str  # in the locale's `teaching`
    steps: Sequence[Step]
    start: int
    shows: Shown = ""
    card: Card | None = None  # who makes an entrance


# By sentence. Blue backs the card that lies at the end, and loses to one that jumps over it.
_LESSON = {
    "goal": "deal 1 8 3 7 4 9 2 5 6, roll 3",
    "interrogate": "interrogate 4",
    "inspect": "inspect 5",
    "bet": "bet 6 6",
    "closing": "bet 1 4, bet 2 3, bet 5 6, bet 4 1, inspect 1, bet 3 2",
}
# Each of these lasts until its event has been shown.
_RESOLUTION = {
    "jump": e.LinedUp,
    "wrong_side": e.WrongSide,
    "leaves": e.Removed,
    "murderer": e.Verdict,
    "score": e.CaseEnded,
}

# Little else lies face down, so that each effect comes at once.
_ENTRANCES = {
    cards.STUDENT: "2 3 [6] (1) 8 9",
    cards.BUTLER: "1 3 (8) [5] (2) 7",
    cards.ENTERTAINER: "1 (7) [6] (3) 8 9",
    cards.SALARYMAN: "1 2 [7] (4) 8 9",
    cards.PROFESSOR: "1 2 3 [6] (5):R6,Y4 9",
    cards.PHOTOGRAPHER: "1 2 (6) [4] 7 8",
    cards.COP: "1 (9) (7) [5] (2) 8",
    cards.MEDIUM: "1:R5 2 3:Y4,B3 (8) [6] 9",
    cards.ASSISTANT: "1 (7) (9) [5] (2) 6",
}


def lesson(rules: Rules) -> list[Beat]:
    """A whole case without effects or a bonus. It has the usual bets and rounds, so under others it shows no track."""
    match = Match(SEATS[0], replace(MODES["basic"], target=rules.target, first_bonus=0))
    ends = {}
    for key, moves in _LESSON.items():
        for move in moves.split(", "):
            match.play(parse_move(move))
        ends[key] = len(match.history) - 1
    steps = [match.step(index, None) for index in range(len(match.history))]
    at = ends["closing"] = _next(steps, 0, e.CaseClosed)
    for key, kind in _RESOLUTION.items():
        at = ends[key] = _next(steps, at, kind)
    usual = (rules.bet_cap, rules.rounds) == (STANDARD.bet_cap, STANDARD.rounds)
    return [
        Beat(f"lesson.{key}", steps[: end + 1], start, "track" if usual and key == "closing" else "")
        for (key, end), start in zip(ends.items(), [0, *ends.values()], strict=False)
    ]


@lru_cache(maxsize=len(_ENTRANCES))
def entrance(number: Card, rules: Rules) -> Beat:
    """It ends once the effect has been seen, which for three of them takes the cards that follow."""
    steps = unscored_steps(WrittenPosition.parse(_ENTRANCES[number]).to_state(with_only(frozenset([number]), rules)))
    if not rules.fires(number):
        return Beat(f"entrance.{number}", steps[:1], 0, card=number)
    fires = next(at for at, (event, _) in enumerate(steps) if isinstance(event, e.WrongSide) and event.fires)
    if number == cards.MEDIUM:
        end = _next(steps, fires, e.Verdict)
    else:
        lasting = number in (cards.ENTERTAINER, cards.COP)
        end = _next(steps, fires, e.Verdict if lasting else (e.TurnedOver, e.Verdict)) - 1
    return Beat(f"entrance.{number}", steps[: end + 1], 0, card=number)


def _next(steps: Sequence[Step], after: int, kind: type | tuple[type, ...]) -> int:
    return next(at for at in range(after + 1, len(steps)) if isinstance(steps[at].event, kind))
