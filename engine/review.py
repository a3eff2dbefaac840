"""Looking back at finished cases, and weighing each decision on what its seat knew then."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from engine.analysis.odds import odds
from engine.bots.advice import obvious_instead
from engine.bots.master import rank
from engine.bots.master.comparison import Comparison, mean
from engine.bots.master.playouts import PlayoutResult
from engine.bots.reasons import Reason, chance_of_winning, is_murderer, reason_for
from engine.match import Match
from engine.model.cards import Seat, Token
from engine.model.events import Asked, CaseEnded, Dealt
from engine.model.moves import Move
from engine.view import EVERY_TOKEN, Step, View, view_of


@dataclass(frozen=True)
class Decision:
    step: int  # within its case
    view: View  # the mover's own
    move: Move


Grade = Literal["best", "sound", "doubtful", "mistake"]

# In chance of winning the match. The master's own choice is often short of the best by less than the first.
_DOUBTFUL, _MISTAKE = 0.04, 0.10
_SURE = 2.5  # standard errors
_MOST_DEALS = 1600
_LONG_SHOT = 0.15


@dataclass(frozen=True)
class Judgement:
    """Chances are of winning the match, as the master estimates them on the same deals."""

    grade: Grade
    best: Move
    best_chance: float
    chance: float
    reason: Reason | None  # for the best move: against the one made, or against the obvious one if it was made
    bet_wins: float | None  # for a bet, how often its card was the murderer

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance

    @property
    def marked(self) -> bool:
        return self.grade in ("doubtful", "mistake")


class Casebook:
    """The first `count` cases of a match, which must be finished. It keeps nothing of any later one."""

    def __init__(self, match: Match, count: int) -> None:
        starts = [index for index, moment in enumerate(match.history) if isinstance(moment.event, Dealt)]
        ends = [index for index, moment in enumerate(match.history) if isinstance(moment.event, CaseEnded)]
        self._cases = [match.history[start : end + 1] for start, end in zip(starts, ends[:count], strict=False)]
        self._moves = match.moves[: self._cases[-1][-1].moves] if self._cases else []

    def __len__(self) -> int:
        return len(self._cases)

    def steps(self, case: int, eyes: Seat | None) -> list[Step]:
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
    view, move, rng = decision.view, decision.move, Random(0)
    best, *others = rank(view, rng)
    if best == move:
        comparison = Comparison(view, move, obvious_instead(view, move, others) or move, rng)
        chance, reason = (
            mean(comparison.after_move, chance_of_winning),
            reason_for(comparison) if comparison.other != move else None,
        )
        return Judgement("best", best, chance, chance, reason, _bet_wins(decision, comparison.after_move))
    comparison = Comparison(view, best, move, rng)
    wins = _bet_wins(decision, comparison.after_other)
    # A die thrown away costs little, but it is never the kind of close call on which two searches differ.
    grade = _grade(comparison, allowance=0 if wins is not None and wins < _LONG_SHOT else _DOUBTFUL)
    reason = None if grade == "sound" else reason_for(comparison)
    return Judgement(grade, best, *comparison.means(chance_of_winning), reason, wins)


def _grade(comparison: Comparison, allowance: float) -> Grade:
    """A move is marked only if its cost passes the allowance by more than the play-outs' noise."""
    cost, error = comparison.lead(chance_of_winning)
    while abs(cost - allowance) < _SURE * error and len(comparison.after_move) < _MOST_DEALS:
        comparison.play_more()
        cost, error = comparison.lead(chance_of_winning)
    least = cost - _SURE * error
    return "mistake" if least > _MISTAKE else "doubtful" if least > allowance else "sound"


def _bet_wins(decision: Decision, playouts: list[PlayoutResult]) -> float | None:
    move = decision.move
    return mean(playouts, is_murderer(move.target(decision.view.row))) if move.verb == "bet" else None


def murderer_chances(view: View) -> dict[Token, float]:
    """At any moment up to the one at which the case is closed."""
    found = odds(replace(view, phase="action"))
    return {token: found.chance(token) for token in view.row}
