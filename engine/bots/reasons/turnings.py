"""Why a card is turned up: the die that this helps or hurts most, or the card that it leaves to be backed."""

from collections.abc import Iterator, Sequence

from engine.bots.master.playouts import Made, PlayoutResult
from engine.bots.reasons.looks import why_see
from engine.bots.reasons.outlook import Outlook, turn_up_of
from engine.bots.reasons.plans import gains_by_seat, turns_left, usual_turnings
from engine.bots.reasons.points import Reason, Turns
from engine.bots.reasons.shifts import shift_of
from engine.model.cards import Seat, Token
from engine.rules.row import bet_of
from engine.view import View

_ANY_CHANGE = 0.02  # in a card's chance
_WORTH_BACKING = 0.3
_WORTH_TELLING = 0.4  # points
_LAST_RESORT = 0.01  # points
_SECOND_MOVE = 0.5  # what a plan is worth for needing one
_MATCH_POINT = 3  # what a die is worth for being able to win the match


def why_turn(view: View, step: Made, playouts: Sequence[PlayoutResult]) -> Reason | None:
    now, then = Outlook(view), Outlook(view, (step,))
    spare = turns_left(view, step.move)
    gains = [(*gain, then) for gain in _gains(now, then, playouts, may_bet=spare > 0)]
    # A plan of two moves is hard to follow, so it is told only if the first does little alone.
    enough = any(
        points >= _WORTH_TELLING and (seat != view.seat or then.chance(token) >= _WORTH_BACKING)
        for points, seat, token, _ in gains
    )
    for later in () if enough else usual_turnings(view, playouts):
        if (later.seat, later.move.verb) == (view.seat, step.move.verb):
            further, alone = Outlook(view, (step, later)), Outlook(view, (later,))
            alike = [one for one in playouts if turn_up_of(later) in map(turn_up_of, one.made)]
            gains += [
                (points * _SECOND_MOVE, seat, token, further)
                for points, seat, token in _gains(now, further, alike, may_bet=spare > (later.move.verb != "flip"))
                if all(_adds(further, one, token, helps=seat in (None, view.seat)) for one in (then, alone))
            ]
    # What it does for the mover's own die matters more to her than what it does to a rival's.
    own = [gain for gain in gains if gain[1] == view.seat and gain[0] >= _WORTH_TELLING]
    points, seat, token, after = max(own or gains, key=lambda gain: gain[0], default=(0, None, view.row[0], then))
    # The Cop's card is never only seen: it goes to the wrong end.
    if points < _WORTH_TELLING and step.move.verb != "flip" and (reason := why_see(then, step)):
        return reason
    if not points:
        return None
    shift, picture = shift_of(now, after, token)
    return Reason(step, Turns(seat, shift), (picture,))


def _adds(both: Outlook, one: Outlook, token: Token, *, helps: bool) -> bool:
    """Whether two moves do more than one of them."""
    return (both.chance(token) - one.chance(token)) * (1 if helps else -1) > _ANY_CHANGE


def _gains(
    now: Outlook, then: Outlook, playouts: Sequence[PlayoutResult], *, may_bet: bool
) -> Iterator[tuple[float, Seat | None, Token]]:
    """In points of the mover's lead, with whose die it is and on which card."""
    view, me = now.view, now.view.seat
    net = gains_by_seat(now, then)  # a rival is not hurt if another of her dice gains as much
    for token in view.row:
        rise, dice = then.chance(token) - now.chance(token), view.cards[token].dice
        if abs(rise) < _ANY_CHANGE:
            continue
        mine = sum(die.bet for die in dice if die.seat == me)
        if rise > 0 and mine:
            yield rise * mine * _match_weight(view, me, mine), me, token
        elif rise > 0 and may_bet and then.chance(token) >= _WORTH_BACKING:
            # A bet that is still to come counts as far as the play-outs go on to win with it.
            won = sum(bet_of(playout.end, me, token) for playout in playouts if playout.end.murderer == token)
            if won:
                yield won / len(playouts) * rise / then.chance(token), None, token
        elif rise < 0 and (theirs := [die for die in dice if die.seat != me and net[die.seat] < 0]):
            die = max(theirs, key=lambda die: die.bet + view.seats[die.seat].score)
            yield (
                -rise * max(_LAST_RESORT, (die.bet - mine) / 2) * _match_weight(view, die.seat, die.bet),
                die.seat,
                token,
            )


def _match_weight(view: View, seat: Seat, bet: int) -> int:
    return _MATCH_POINT if view.seats[seat].score + bet >= view.rules.target else 1
