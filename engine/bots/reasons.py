"""What separates a move from another: the difference between their play-outs that is worth the most points."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter, itemgetter
from typing import Literal

from engine.analysis.odds import odds
from engine.bots.common_sense import bets_left
from engine.bots.master.comparison import Comparison, Measure, mean
from engine.model.cards import Token
from engine.model.moves import Move
from engine.rules import actions
from engine.view import View, view_of

Kind = Literal[
    "overturned", "likelier", "raises", "keeps", "too_soon", "finds", "closes", "helps", "spoils",
    "points", "denies", "race", "level",
]  # fmt: skip

_NOTICEABLE_SHARE = 0.11  # so that two shares still differ when rounded to tenths
_NOTICEABLE_POINTS = 0.3
_NOTICEABLE_CHANCE = 0.011
_OFTEN = 0.3
_SURE = 2  # standard errors

chance_of_winning: Measure = attrgetter("chance")
own_hit: Measure = attrgetter("hit")
own_points: Measure = attrgetter("points")
rival_points: Measure = attrgetter("rival_points")


@dataclass(frozen=True)
class Reason:
    """One measure of the play-outs after a move, and after the `other` that it is compared with."""

    kind: Kind
    other: Move
    figure: float = 0.0
    other_figure: float = 0.0
    token: Token | None = None  # the card that is measured, if neither move names it
    overturned: float = 0.0  # how often the card of the other bet is turned up, and then loses


Weighed = tuple[float, Reason]  # with the points that it accounts for


def reason_for(comparison: Comparison) -> Reason:
    lead, error = comparison.lead(chance_of_winning)
    if lead <= _SURE * error:
        return Reason("level", comparison.other)
    if particular := [*_about_the_die(comparison), *_about_later_dice(comparison), *_about_placed_dice(comparison)]:
        return max(particular, key=itemgetter(0))[1]
    own, rivals = comparison.means(own_points), comparison.means(rival_points)
    gained, denied = own[0] - own[1], rivals[1] - rivals[0]
    if gained >= max(_NOTICEABLE_POINTS, denied / 2):
        return Reason("points", comparison.other, *own)
    if denied >= _NOTICEABLE_POINTS:
        return Reason("denies", comparison.other, *rivals)
    if lead < _NOTICEABLE_CHANCE:
        return Reason("level", comparison.other)
    return Reason("race", comparison.other, *comparison.means(chance_of_winning))


def is_murderer(token: Token) -> Measure:
    return lambda end: end.murderer == token


def is_overturned(token: Token) -> Measure:
    return lambda end: token in end.overturned and end.murderer != token


def _about_the_die(comparison: Comparison) -> Iterator[Weighed]:
    """Reasons that apply when both moves are bets."""
    view, move, other = comparison.view, comparison.move, comparison.other
    if (move.verb, other.verb) != ("bet", "bet"):
        return
    card, other_card = move.target(view.row), other.target(view.row)
    wins, other_wins = (
        mean(comparison.after_move, is_murderer(card)),
        mean(comparison.after_other, is_murderer(other_card)),
    )
    if card != other_card and wins - other_wins >= _NOTICEABLE_SHARE:
        overturned = mean(comparison.after_other, is_overturned(other_card))
        led = overturned >= _OFTEN and _leads(view, other_card, card)
        reason = Reason("overturned" if led else "likelier", other, wins, other_wins, overturned=overturned)
        yield (wins - other_wins) * move.amount, reason
        return
    points, other_points = comparison.means(own_points)
    if points - other_points < _NOTICEABLE_POINTS:
        return
    if move.amount > other.amount:
        yield points - other_points, Reason("raises", other, points, other_points)
    elif card == other_card:
        yield points - other_points, Reason("keeps", other, points, other_points)


def _leads(view: View, card: Token, other_card: Token) -> bool:
    now = odds(view)
    return now.chance(card) == max(map(now.chance, view.row)) > now.chance(other_card)


def _about_later_dice(comparison: Comparison) -> Iterator[Weighed]:
    """Reasons that apply when the move is not a bet, and leaves the seat something to bet."""
    view, other = comparison.view, comparison.other
    hits, other_hits = comparison.means(own_hit)
    if comparison.move.verb == "bet" or not bets_left(view) or hits - other_hits < _NOTICEABLE_SHARE:
        return
    overturned = mean(comparison.after_other, is_overturned(other.target(view.row))) if other.verb == "bet" else 0.0
    points, other_points = comparison.means(own_points)
    kind: Kind = "too_soon" if overturned >= _OFTEN else "finds"
    yield points - other_points, Reason(kind, other, hits, other_hits, overturned=overturned)


def _about_placed_dice(comparison: Comparison) -> Iterator[Weighed]:
    view = comparison.view
    closes = _makes_last_round(view, comparison.move) and not _makes_last_round(view, comparison.other)
    for token in view.row:
        # The seat's own bet against the average rival's.
        stake = sum(die.bet if die.seat == view.seat else -die.bet / 2 for die in view.cards[token].dice)
        wins, other_wins = comparison.means(is_murderer(token))
        if abs(wins - other_wins) >= _NOTICEABLE_SHARE and (gain := stake * (wins - other_wins)) > 0:
            kind: Kind = "spoils" if stake < 0 else "closes" if closes else "helps"
            # The bonus prefers a reason that names a card to one about total points that is worth the same.
            yield gain + _NOTICEABLE_POINTS, Reason(kind, comparison.other, wins, other_wins, token)


def _makes_last_round(view: View, move: Move) -> bool:
    if move.verb != "bet" or view.last_round:
        return False
    state = view.imagine()
    actions.bet(state, move.target(view.row), move.amount)
    return view_of(state, view.seat).last_round
