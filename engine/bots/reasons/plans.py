"""Which later moves a reason may count on: those for which there is a turn, and which their maker would want."""

from collections import Counter
from collections.abc import Sequence

from engine.analysis.turn_order import turns_to_come
from engine.bots.common_sense import backs, has_die
from engine.bots.master.playouts import Made, PlayoutResult
from engine.bots.reasons.outlook import Outlook, turn_up_of
from engine.bots.reasons.points import Backing
from engine.bots.reasons.stakes import stake_of
from engine.model.cards import SEATS, Seat
from engine.model.moves import Move
from engine.rules.turns import DECISION_PHASES, ROLL_PHASES, apply
from engine.view import View, view_of

_TRIED = 4


def sure_turns(view: View, move: Move) -> list[Seat]:
    """Who acts after the move, in order, however early the case is closed."""
    state = view.imagine()
    apply(state, move)
    if state.phase in ROLL_PHASES:
        apply(state, Move("roll", (1,)))
    if state.phase not in DECISION_PHASES:
        return []
    then = view_of(state, view.seat)
    return [then.seat] * max(then.phase != "cop", then.extra_actions) + [turn.seat for turn in turns_to_come(then)]


def turns_left(view: View, move: Move) -> int:
    """The mover's own."""
    return sure_turns(view, move).count(view.seat)


def usual_turnings(view: View, playouts: Sequence[PlayoutResult]) -> list[Made]:
    """The commonest after the move with which the play-outs begin, by seats that are sure of a turn."""
    if not playouts:
        return []
    first = playouts[0].made[0]
    # The Cop's second card takes no turn.
    seats = sure_turns(view, first.move) + [view.seat] * (first.move.verb == "flip")
    later = [
        made
        for playout in playouts
        for made in playout.made[1:]
        # A rival's use of the Cop would be a guess at a hand.
        if turn_up_of(made) and made.seat in seats and (made.seat == view.seat or made.move.verb == "interrogate")
    ]
    examples = {(made.seat, turn_up_of(made)): made for made in later}
    usual = [examples[key] for key, _ in Counter((made.seat, turn_up_of(made)) for made in later).most_common()]
    own = [made for made in usual if made.seat == view.seat]
    return own[:_TRIED] + [made for made in usual if made not in own][:_TRIED]


def usual_pair(view: View, playouts: Sequence[PlayoutResult]) -> tuple[Made, ...]:
    """The two interrogations that most often follow, as the mover's own, if she is sure of the turns."""
    later = (
        [made._replace(seat=view.seat) for made in playout.made[1:] if made.move.verb == "interrogate"]
        for playout in playouts
    )
    pairs = [tuple(made[:2]) for made in later if made[1:]]
    if not pairs or turns_left(view, playouts[0].made[0].move) < 2:
        return ()
    counts = Counter((first.token, second.token) for first, second in pairs)
    return max(pairs, key=lambda pair: counts[pair[0].token, pair[1].token])


def _gains_by_die(now: Outlook, then: Outlook) -> dict[Backing, float]:
    """In the points that the dice on the table can expect."""
    view = now.view
    return {
        Backing(die.seat, token): stake_of(view, die, token) * (then.chance(token) - now.chance(token))
        for token in view.row
        for die in view.cards[token].dice
    }


def gains_by_seat(now: Outlook, then: Outlook) -> list[float]:
    gains = _gains_by_die(now, then)
    return [sum(gain for die, gain in gains.items() if die.seat == seat) for seat in SEATS]


def gains_instead(now: Outlook, then: Outlook) -> Backing | None:
    """A rival's die that picks up at least half of what another rival loses, on a card without one of the mover's."""
    view, gains, net = now.view, _gains_by_die(now, then), gains_by_seat(now, then)
    lost = -min(net[seat] for seat in SEATS if seat != view.seat)
    theirs = (die for die in gains if not backs(view, die.token) and 2 * net[die.seat] >= lost > 0 < gains[die])
    return max(theirs, key=gains.__getitem__, default=None)


def motive_of(now: Outlook, then: Outlook) -> Backing | None:
    """Of the rival who makes the plan's last move. None if the mover makes it."""
    seat, gains = then.plan[-1].seat, _gains_by_die(now, then)
    if seat == now.view.seat:
        return None
    return max(gains, key=lambda die: gains[die] if die.seat == seat else -gains[die])


def would_want(now: Outlook, then: Outlook) -> bool:
    """Whether the maker of the plan's last move gains by it. A rival must also leave its own cards alone."""
    view, made, gains = now.view, then.plan[-1], gains_by_seat(now, then)
    if made.seat == view.seat:
        return gains[made.seat] > 0
    return not has_die(view, made.seat, made.token) and 0 <= gains[made.seat] > sum(gains) / len(SEATS)
