"""Why a card is turned up: the die that this helps or hurts most, or the card that it leaves to be backed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.bots.master.playouts import Made, PlayoutResult
from engine.bots.reasons.looks import why_see
from engine.bots.reasons.outlook import WORTH_BACKING, Outlook, turn_up_of
from engine.bots.reasons.plans import gains_by_seat, turns_left, usual_turnings
from engine.bots.reasons.points import Reason, Turns
from engine.bots.reasons.shifts import rise_of, shift_of
from engine.bots.reasons.stakes import MATCH, hopes_for, match_winner
from engine.model.cards import Seat, Token
from engine.rules.row import bet_of
from engine.view import View

_ANY_CHANGE = 0.02  # in a card's chance
_WORTH_TELLING = 0.4  # points
_LAST_RESORT = 0.01  # points
_ADDED = 0.1  # points, by a second move
_SECOND_MOVE = 0.5  # what a plan is worth for needing one


class _Gain(NamedTuple):
    points: float  # of the mover's lead
    seat: Seat | None  # whose die it is; None for one that the mover has yet to place
    token: Token
    after: Outlook

    @property
    def is_own(self) -> bool:
        return self.seat == self.after.view.seat


def why_turn(view: View, step: Made, playouts: Sequence[PlayoutResult]) -> Reason | None:
    now, then = Outlook(view), Outlook(view, (step,))
    gains = list(_gains(now, then, playouts, may_bet=turns_left(view, step.move) > 0))
    if not any(map(_lifts_own_die, gains)):
        gains += _gains_with_another(now, then, playouts)
    best = max(gains, key=_merit, default=None)
    # The Cop's card is never only seen: it goes to the wrong end.
    if (not best or best.points < _WORTH_TELLING) and step.move.verb != "flip" and (reason := why_see(then, step)):
        return reason
    if not best:
        return None
    shift, picture = shift_of(now, best.after, best.token)
    return Reason(step, Turns(best.seat, shift, not best.is_own and hopes_for(view, best.token)), (picture,))


def _merit(gain: _Gain) -> tuple[bool, bool, bool, float]:
    """The mover's own die matters most to her, and one move is easier to follow than two."""
    told = gain.points >= _WORTH_TELLING
    return _lifts_own_die(gain), told and len(gain.after.plan) == 1, told and gain.is_own, gain.points


def _lifts_own_die(gain: _Gain) -> bool:
    return gain.is_own and gain.points >= _WORTH_TELLING and gain.after.chance(gain.token) >= WORTH_BACKING


def _gains_with_another(now: Outlook, then: Outlook, playouts: Sequence[PlayoutResult]) -> Iterator[_Gain]:
    """By a second move of the same kind, where the two do more than either."""
    view, (step,) = now.view, then.plan
    spare = turns_left(view, step.move)
    for later in usual_turnings(view, playouts):
        if (later.seat, later.move.verb) == (view.seat, step.move.verb):
            both, alone = Outlook(view, (step, later)), Outlook(view, (later,))
            alike = [one for one in playouts if turn_up_of(later) in map(turn_up_of, one.made)]
            singly = [gain for one in (then, alone) for gain in _gains(now, one, alike, may_bet=True)]
            for gain in _gains(now, both, alike, may_bet=spare > (later.move.verb != "flip")):
                if all(gain.points > one.points + _ADDED for one in singly if one.token == gain.token):
                    yield gain._replace(points=gain.points * _SECOND_MOVE)


def _gains(now: Outlook, then: Outlook, playouts: Sequence[PlayoutResult], *, may_bet: bool) -> Iterator[_Gain]:
    view, me = now.view, now.view.seat
    net = gains_by_seat(now, then)  # a rival is not hurt if another of her dice gains as much
    for token in view.row:
        rise, dice = rise_of(now, then, token), view.cards[token].dice
        if abs(rise) < _ANY_CHANGE:
            continue
        mine, winner = sum(die.bet for die in dice if die.seat == me), match_winner(view, token)
        if winner is not None and winner != me:  # whatever the mover has on it, or might put there
            if rise < 0 and net[winner] < 0:
                yield _Gain(-rise * MATCH, winner, token, then)
        elif rise > 0 and mine:
            yield _Gain(rise * (MATCH if winner == me else mine), me, token, then)
        elif rise > 0 and may_bet and then.chance(token) >= WORTH_BACKING:
            # A bet that is still to come counts as far as the play-outs go on to win with it.
            won = sum(bet_of(playout.end, me, token) for playout in playouts if playout.end.murderer == token)
            if won:
                yield _Gain(won / len(playouts) * rise / then.chance(token), None, token, then)
        elif rise < 0 and (theirs := [die for die in dice if die.seat != me and net[die.seat] < 0]):
            die = max(theirs, key=lambda die: die.bet + view.seats[die.seat].score)
            yield _Gain(-rise * max(_LAST_RESORT, (die.bet - mine) / 2), die.seat, token, then)
