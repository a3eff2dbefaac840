"""Looking back at finished cases, and weighing each decision on what its seat knew then."""

from dataclasses import dataclass, replace
from random import Random

from engine.bots.master import appraise
from engine.events import Asked, CaseEnded, Dealt
from engine.match import Match
from engine.moves import Move
from engine.odds import odds
from engine.view import EVERY_TOKEN, Step, View, view_of


@dataclass(frozen=True)
class Decision:
    step: int  # within its case
    view: View  # the mover's own
    move: Move


@dataclass(frozen=True)
class Judgement:
    """Chances of winning the match, as the master estimates them on the same deals."""

    best: Move
    best_chance: float
    chance: float

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance


class Casebook:
    """The first `count` cases of a match, which must be finished. It keeps nothing of any later one."""

    def __init__(self, match: Match, count: int) -> None:
        starts = [index for index, moment in enumerate(match.history) if isinstance(moment.event, Dealt)]
        ends = [index for index, moment in enumerate(match.history) if isinstance(moment.event, CaseEnded)]
        self._cases = [match.history[start : end + 1] for start, end in zip(starts, ends[:count], strict=False)]
        self._moves = match.moves[: self._cases[-1][-1].moves] if self._cases else []

    def __len__(self) -> int:
        return len(self._cases)

    def steps(self, case: int, eyes: int | None) -> list[Step]:
        """Through one seat's eyes, or for None with every card showing. Cases count from 0."""
        reveal = EVERY_TOKEN if eyes is None else 0
        return [Step(event, view_of(state, eyes, reveal=reveal)) for event, state, _ in self._cases[case]]

    def decisions(self, case: int) -> list[Decision]:
        return [
            Decision(index, view_of(state, event.seat), self._moves[made])
            for index, (event, state, made) in enumerate(self._cases[case])
            if isinstance(event, Asked)
        ]


def judge(decision: Decision) -> Judgement:
    chances = appraise(decision.view, Random(0), decision.move)
    best = max(chances, key=lambda move: (chances[move], move == decision.move))
    return Judgement(best, chances[best], chances[decision.move])


def murderer_chances(view: View) -> dict[int, float]:
    """By token, at any moment up to the one at which the case is closed."""
    found = odds(replace(view, phase="action"))
    return {token: found.chance(token) for token in view.row}
