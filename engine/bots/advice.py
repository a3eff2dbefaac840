"""The move to advise: the simplest that is as good as the master's, and why it is good."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import NamedTuple

from engine.analysis.odds import odds
from engine.bots.common_sense import hand_of
from engine.bots.follow_up import (
    Aim,
    Dropped,
    Waits,
    acts_since,
    aim_of,
    as_promised,
    carries_out,
    dropped,
    gives_up_card,
    left_by,
    now_loses_match,
    sequel_of,
    still_open,
    went_as_hoped,
)
from engine.bots.master import rank
from engine.bots.master.comparison import FEW_POINTS, Comparison
from engine.bots.reasons import reason_for
from engine.bots.reasons.outlook import NOTICEABLE, Outlook
from engine.bots.reasons.points import (
    Backing,
    Backs,
    Concedes,
    Outbids,
    Paid,
    Passes,
    Reason,
    SetsUp,
    Shift,
    Turns,
    gains_nothing,
    with_bet,
)
from engine.bots.reasons.stakes import may_want
from engine.bots.reasons.threat import Threat, shunned_by, threat_beside
from engine.model.cards import STUDENT, Token
from engine.model.moves import AID, Move, Verb
from engine.model.state import Act, Die
from engine.view import View

_TRIED = (3, 7)  # of the best moves: the more only if none of the fewer has a point to show
# In the chance of the match: what may be given up to keep to a plan, or for a move with a point. Review allows more.
_CLOSE = 0.03
_LONG_SHOT = 0.15
_HOPELESS = 0.7  # in the chance that a rival wins the match in this case
_SIMPLEST_FIRST: tuple[Verb, ...] = ("bet", "done", "interrogate", "inspect", "lock", "flip", "aid")


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Reason
    sequel: Waits | Dropped | None = None  # what has become of the last hint's plan
    threat: Threat | None = None


class Given(NamedTuple):
    view: View
    advice: Advice


def advise(view: View, rng: Random, last: Given | None = None) -> Advice:
    """If the seat followed its `last` hint, that plan is left only for news that makes it clearly worse."""
    if last and last.view == view:
        return last.advice
    searched, comparison = rank(view, rng), Comparison(view, rng)
    ranked = comparison.with_aid_placed(searched)
    return with_threat(comparison, ranked, in_sequence(comparison, ranked, last))


def with_threat(comparison: Comparison, ranked: Sequence[Move], advice: Advice) -> Advice:
    threat = threat_beside(comparison.view, advice.move, advice.reason)
    if threat and threat.placed and not isinstance(advice.reason.point, Turns | SetsUp):
        moves = (advice.move, *ranked[: max(_TRIED)])
        threat = threat._replace(hopeless=all(comparison.risk(move) > _HOPELESS for move in moves))
    if threat and threat.placed:
        token = threat.dice[0].token
        if (seat := shunned_by(comparison.view, token)) is not None and _is_doubted(comparison, advice, token):
            threat = threat._replace(shunned_by=seat)
    return replace(advice, threat=threat)


def _is_doubted(comparison: Comparison, advice: Advice, token: Token) -> bool:
    """Whether the card wins far less often in the play-outs, which heed the rivals' bets, than by the band's count."""
    believed = comparison.mean(advice.move, lambda playout: playout.end.murderer == token)
    counted = Outlook(with_bet(comparison.view, advice.reason), advice.reason.pictures[0].plan).chance(token)
    return 2 * believed < counted - NOTICEABLE


def in_sequence(comparison: Comparison, ranked: Sequence[Move], last: Given | None) -> Advice:
    view, advice = comparison.view, simplest(comparison, ranked)
    if not (last and (since := acts_since(last.view, last.advice.move, view)) and (aim := _aim(last.advice, view))):
        return advice
    if now_loses_match(last.view, view, aim):
        return replace(advice, sequel=dropped(view, aim, since, advice.reason) if aim.moves else None)
    aided = last.advice.move == AID == since[-1].move
    if went_as_hoped(last.view, last.advice.reason, view, aim):  # so it is no news to change the plan for
        since = since[1:]
    reason = as_promised(view, aim, advice.reason)
    sequel = sequel_of(view, aim, since, advice.move, reason)
    # The step for which an aid has just been spent cannot be put off.
    owed = aided and not carries_out(reason, Aim(aim.favours, aim.moves[:1]))
    idles = isinstance(sequel, Waits) and gains_nothing(reason)  # nobody would see why the plan should wait for that
    if isinstance(sequel, Dropped) or owed or idles:
        kept = _keeping_to(aim, left_by(reason, aim), comparison, ranked)
        has_news = isinstance(sequel, Dropped) and sequel.after
        if kept and (not has_news or _is_close(comparison, kept.move, ranked[0])):
            return replace(kept, sequel=sequel_of(view, aim, since, kept.move, kept.reason))
    advice = Advice(advice.move, reason, sequel)
    if isinstance(sequel, Dropped) and view.phase == "student":
        return _beside_the_plan(aim, since, comparison, ranked) or advice
    return advice


def _beside_the_plan(aim: Aim, since: list[Act], comparison: Comparison, ranked: Sequence[Move]) -> Advice | None:
    """The best way on with the Student's turn that leaves the plan of its first bet alone. It may be to stop."""
    for move in ranked:
        reason = reason_for(comparison, move)
        sequel = sequel_of(comparison.view, aim, since, move, reason)
        if not (isinstance(sequel, Dropped) or (move.verb == "bet" and gains_nothing(reason))):
            return Advice(move, reason, sequel)
    return None


def _aim(last: Advice, view: View) -> Aim | None:
    aim = last.sequel.aim if isinstance(last.sequel, Waits) else aim_of(last.move, last.reason, view)
    return aim and still_open(view, aim)


def _keeping_to(aim: Aim, rest: Aim, comparison: Comparison, ranked: Sequence[Move]) -> Advice | None:
    """The first of the moves in `rest`, if it still does what it was named for."""
    if not rest.moves:
        return None
    view, (verb, token) = comparison.view, rest.moves[0]
    named = (move for move in ranked if move.verb == verb and move.target(view.row) == token)
    move = next(named, AID if verb == "flip" and AID in ranked else None)
    if move is None:
        return None
    advice = _advice_for(comparison, move)
    reason = as_promised(view, aim, advice.reason)
    holds = carries_out(reason, rest) and not (gains_nothing(reason) or gives_up_card(view, aim, reason))
    return Advice(advice.move, reason) if holds else None


def simplest(comparison: Comparison, ranked: Sequence[Move]) -> Advice:
    """The simplest of the best moves that has a point to show."""
    level = (move for count in _TRIED for move in _level_moves(comparison, ranked[:count]))
    close = (move for move in ranked[: max(_TRIED)] if _is_close(comparison, move, ranked[0]))
    thin: dict[Move, Advice] = {}
    for move in chain(level, close):
        advice = thin.get(move) or _advice_for(comparison, move)
        if not _is_thin(advice.reason):
            return advice
        thin[move] = advice
    advice = min(thin.values(), key=lambda advice: _emptiness(advice.reason))
    if not (isinstance(advice.reason.point, Backs | Concedes) and gains_nothing(advice.reason)):
        return advice
    # Such a bet counts on moves that nobody could be told to expect, so a weaker one that can be explained is better.
    weaker = chain(ranked[: max(_TRIED)], _overlooked(comparison, ranked))
    others = (_advice_for(comparison, move) for move in weaker if move not in thin)
    return next((other for other in others if not gains_nothing(other.reason)), advice)


def _overlooked(comparison: Comparison, ranked: Sequence[Move]) -> Iterator[Move]:
    """Moves that the search dropped after a few deals, and that prove close to its choice. The best come first."""
    behind = {move: comparison.lead(ranked[0], move)[0] for move in ranked[max(_TRIED) :]}
    yield from sorted((move for move in behind if behind[move] <= _CLOSE), key=behind.__getitem__)


def _is_close(comparison: Comparison, move: Move, best: Move) -> bool:
    """In points too, since a match that is nearly decided makes all chances close, unless it proves the stronger."""
    lead, error = comparison.lead(best, move)
    return lead < -error or (lead <= _CLOSE and comparison.worth(move) >= comparison.worth(best) - 1)


def _is_thin(reason: Reason) -> bool:
    """True, but it would convince nobody."""
    match reason.point:
        case Backs("outsider", beside=None, loses_to=None) | Backs("long_shot", beside=None) | Backs("cannot"):
            return True
        case Passes() | Paid(known=False) | Turns(shift=Shift(slight=True)):
            return True
        case Outbids("long_shot" | "cannot", likely=False) | SetsUp(shift=Shift(prospect="long_shot")):
            return True
        case (
            Concedes()
            | Turns(shared=True)
            | Turns(shift=Shift(risks=Backing()))
            | SetsUp(shift=Shift(spoils=int()), motive=None)
        ):
            return True
    return False


def _emptiness(reason: Reason) -> int:
    """Of a thin reason. A die that scores in a lost match beats one that cannot score, and that beats a pass."""
    if not gains_nothing(reason):
        return 0
    return 1 if isinstance(reason.point, Concedes) else 2 if isinstance(reason.point, Backs) else 3


def _advice_for(comparison: Comparison, move: Move) -> Advice:
    reason = reason_for(comparison, move)
    view, bet = comparison.view, reason.step.move
    # The Student is not needed to place a single die.
    if move == AID != bet and hand_of(view) == STUDENT:
        me = view.seats[view.seat]
        if me.dice_left == 1 or bet.amount == me.budget_left or comparison.keeps_up(bet, move):
            return _advice_for(comparison, bet)
    return Advice(move, reason)


def _level_moves(comparison: Comparison, ranked: Sequence[Move]) -> list[Move]:
    """Of the moves that are level with the first, those that score the most, the simplest first."""
    view, best = comparison.view, ranked[0]

    def difficulty(move: Move) -> tuple[bool, int, int]:
        wasted = move.verb == "bet" and comparison.pays(move) < _LONG_SHOT
        return wasted, _SIMPLEST_FIRST.index(move.verb), -move.amount

    tried = dict.fromkeys([*ranked, *_plain_bets(view)[:1]])
    level = [move for move in tried if comparison.keeps_up(move, best)]
    worth = {move: comparison.worth(move) for move in level}
    return sorted((move for move in level if worth[move] >= max(worth.values()) - FEW_POINTS), key=difficulty)


def alternative(view: View, move: Move, ranked: Sequence[Move]) -> Move:
    """What a player might do instead: the plainest bet, or a move of another kind. The move itself if it is forced."""
    bets = [bet for bet in _plain_bets(view) if bet != move]
    # A look changes nothing on the table, so it shows best what a move that does has changed.
    unlike = sorted(ranked, key=lambda other: (other.verb == move.verb, other.verb not in ("inspect", "done")))
    return next((other for other in (*bets, *unlike) if other != move), move)


def _plain_bets(view: View) -> list[Move]:
    """The largest bet on each card. First comes the one that would score most now without losing the match."""
    if not (bets := [bet for bet in view.legal if bet.verb == "bet"]):
        return []
    now, most = odds(view), max(bet.amount for bet in bets)

    def promise(bet: Move) -> tuple[bool, float]:
        card = bet.target(view.row)
        return may_want(view, card), now.expected_points(card, Die(view.seat, most))

    return sorted((bet for bet in bets if bet.amount == most), key=promise, reverse=True)
