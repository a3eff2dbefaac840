"""Looking back at finished cases, and weighing each decision on what its seat knew then."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Literal

from engine.analysis.endings.suspect import Prospect, prospect_of
from engine.bots.advice import Advice, Given, alternative, in_sequence, with_threat
from engine.bots.follow_up import acts_since
from engine.bots.master import rank
from engine.bots.master.comparison import Comparison
from engine.bots.reasons import reason_for
from engine.bots.reasons.outlook import Outlook, turn_up_of
from engine.bots.reasons.plans import sure_turns
from engine.bots.reasons.shifts import spoiled
from engine.bots.reasons.stakes import may_want
from engine.match import Match
from engine.model.cards import SEATS, Seat, Token
from engine.model.events import Asked, CaseEnded, Dealt
from engine.model.moves import AID, Move
from engine.view import EVERY_TOKEN, Step, View, view_of


@dataclass(frozen=True)
class Decision:
    step: int  # within its case
    view: View  # the mover's own
    move: Move
    earlier: tuple[View, ...] = ()  # of the seat's other decisions in the case so far


Weight = Literal["better", "level", "worse", "same"]

# In chance of winning the match. The master's own choice is often short of the best by less than this.
_ALLOWANCE = 0.04
_SURE = 2.5  # standard errors
_MOST_DEALS = 1600
_LONG_SHOT = 0.15
_SAVES = 0.2  # in the chance that a rival wins the match in this case


@dataclass(frozen=True)
class Judgement:
    marked: bool  # another move was clearly stronger
    advice: Advice  # that move if so, and else the one that was made
    stake: float  # the chance of the match that the advised move gains over the one made, or else the plainest other
    other: Move  # that weaker move
    gained: float  # the mover's own points in this case, on average, beyond the other move's
    denied: float  # likewise, the points that the two rivals together go without
    saves: bool  # it is far likelier than the other move to keep a rival from winning the match in this case
    hinted: Move | None = None  # what a hint would have advised in place of a move that is not marked
    spoiled: Token | None = None  # the card with the mover's own die, which a marked move ruined
    prospect: Prospect | None = None  # of the card on which a marked move bet
    concedes: bool = False  # that card would have won a rival the match even so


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
        decisions: list[Decision] = []
        for index, (event, state, made) in enumerate(self._cases[case]):
            if isinstance(event, Asked):
                earlier = tuple(decision.view for decision in decisions if decision.view.seat == event.seat)
                decisions.append(Decision(index, view_of(state, event.seat), self._moves[made], earlier))
        return decisions


def judge(decision: Decision) -> Judgement:
    view, move = decision.view, decision.move
    comparison, ranked = _search(view)
    hinted = _hinted_instead(decision)
    if marked := hinted is not None and _is_stronger(comparison, hinted, move, ranked[0]):
        advice, other = _explaining_size(comparison, hint_at(decision), move), move
    else:
        advice = with_threat(comparison, ranked, Advice(move, reason_for(comparison, move)))
        # With two moves running, the other could be made next, and the play-outs would not show that.
        other = move if _goes_again(view, move) else alternative(view, move, ranked)
    gains = [comparison.points(advice.move, seat) - comparison.points(other, seat) for seat in SEATS]
    own = gains.pop(view.seat)
    stake, saves = comparison.lead(advice.move, other)[0], comparison.saves(advice.move, other) >= _SAVES
    judgement = Judgement(marked, advice, stake, other, own, -sum(gains), saves)
    if not marked:
        return replace(judgement, hinted=hinted)
    if move.verb != "bet":
        return replace(judgement, spoiled=_spoiled(comparison, move))
    card = move.target(view.row)
    return replace(judgement, prospect=prospect_of(Outlook(view).chance(card)), concedes=not may_want(view, card))


def weigh(decision: Decision, tried: Move) -> Weight:
    """A move that is tried in place of the one that was made, beside that one."""
    if tried == decision.move:
        return "same"
    comparison, judgement = _search(decision.view)[0], judge(decision)
    # Nothing is called better than a move that the review has called sound.
    if judgement.marked and (judgement.advice.move == tried or _surely_leads(comparison, tried, decision.move, 0)):
        return "better"
    return "worse" if _surely_leads(comparison, decision.move, tried, 0) else "level"


def hint_at(decision: Decision) -> Advice:
    """The one that the table gave, without its word on the hint before it."""
    advice = replace(_hint(decision.earlier, decision.view).advice, sequel=None)
    return with_threat(*_search(decision.view), advice)


def _explaining_size(comparison: Comparison, hint: Advice, made: Move) -> Advice:
    """A bet on the card that was backed needs a reason for its size, and any other move keeps the hint's."""
    resizes = made.verb == hint.move.verb == "bet" and made.slot == hint.move.slot
    return replace(hint, reason=reason_for(comparison, hint.move, made)) if resizes else hint


def _goes_again(view: View, move: Move) -> bool:
    return move != AID and sure_turns(view, move)[:1] == [view.seat]


def _names(hint: Given, move: Move) -> bool:
    """Of two cards to turn up, or two moves running, either will do: the play-outs neglect the second."""
    step, _, (picture, *_) = hint.advice.reason
    pair = step.move == hint.advice.move and (step in picture.plan or _goes_again(hint.view, step.move))
    named = [(made.move.verb, made.token) for made in picture.plan if pair and made.seat == step.seat]
    return move == hint.advice.move or (bool(move.args) and (move.verb, move.target(hint.view.row)) in named)


def _hinted_instead(decision: Decision) -> Move | None:
    """Review offers no other move than the hint's, since the player may have seen it and meets it again in a try."""
    hint, move = _hint(decision.earlier, decision.view), decision.move
    # A hint may give up a little to be understood or to keep to its plan. Whoever follows it is not to be faulted.
    return None if _names(hint, move) or _names(_hint((), decision.view), move) else hint.advice.move


def _is_stronger(comparison: Comparison, hinted: Move, move: Move, best: Move) -> bool:
    if move == best or not _falls_short(comparison, move, best):
        return False
    lead, error = comparison.lead(hinted, move)
    return lead > error


def _spoiled(comparison: Comparison, move: Move) -> Token | None:
    view, step = comparison.view, comparison.after(move)[0].made[0]
    return next(iter(spoiled(Outlook(view), Outlook(view, (step,)))), None) if turn_up_of(step) else None


@lru_cache(maxsize=8)
def _hint(earlier: tuple[View, ...], view: View) -> Given:
    """For a player who asked at each of the earlier views too."""
    last = _hint(earlier[:-1], earlier[-1]) if earlier else None
    if last and not acts_since(last.view, last.advice.move, view):
        return _hint((), view)
    return Given(view, in_sequence(*_search(view), last))


def _search(view: View) -> tuple[Comparison, Sequence[Move]]:
    """As a hint begins. The ranking is slow, and is needed for both the judgement and the hint."""
    ranked, rng = _ranked(view)
    return Comparison(view, copy(rng)), ranked


@lru_cache(maxsize=8)
def _ranked(view: View) -> tuple[Sequence[Move], Random]:
    ranked = rank(view, rng := Random(0))
    return Comparison(view, copy(rng)).with_aid_placed(ranked), rng


def _falls_short(comparison: Comparison, move: Move, best: Move) -> bool:
    """Whether its cost passes the allowance by more than the play-outs' noise."""
    # A player who is far behind has too little chance left to lose that much, even by throwing the match away.
    allowance = 0 if comparison.saves(best, move) >= _SAVES else _ALLOWANCE
    # A die thrown away costs little, but it is never the kind of move on which two searches differ.
    if move.verb == "bet" and comparison.pays(move) < _LONG_SHOT:
        allowance = 0
    return _surely_leads(comparison, best, move, allowance)


def _surely_leads(comparison: Comparison, move: Move, other: Move, by: float) -> bool:
    lead, error = comparison.lead(move, other)
    while abs(lead - by) < _SURE * error and comparison.deals < _MOST_DEALS:
        comparison.play_more()
        lead, error = comparison.lead(move, other)
    return lead - _SURE * error > by
