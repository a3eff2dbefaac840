"""A rival's die that may win the whole match, which explains a hint that does not go for the most points."""

from typing import NamedTuple

from engine.analysis.endings.suspect import LIKELY, POSSIBLE
from engine.bots.common_sense import has_die
from engine.bots.reasons.outlook import Outlook, turn_up_of
from engine.bots.reasons.plans import sure_turns
from engine.bots.reasons.points import Backing, Reason, with_bet
from engine.bots.reasons.stakes import rival_winner, winner_to_come
from engine.model.cards import Seat, Token
from engine.model.moves import Move
from engine.view import View


class Threat(NamedTuple):
    dice: tuple[Backing, ...]  # one or two
    placed: bool = True  # or else the rival has yet to bet there
    hopeless: bool = False  # the advised move does not fight it, since no move is likely to save the match
    shunned_by: Seat | None = None  # who looked at its card and bet elsewhere, if that is why it is left alone


def threat_beside(view: View, move: Move, reason: Reason) -> Threat | None:
    """Of the dice that the move leaves or takes away, or else one that is a bet away, before or after its plan."""
    now = Outlook(with_bet(view, reason))
    then = Outlook(now.view, (reason.step,)) if turn_up_of(reason.step) else now
    turned = [turn_up.token for turn_up in then.turn_ups]
    tokens = dict.fromkeys([reason.pictures[0].token, *_in_play(then), *_in_play(now), *turned])
    if dice := [Backing(seat, token) for token in tokens if (seat := rival_winner(now.view, token)) is not None]:
        return Threat(tuple(dice[:2]))
    for outlook in (Outlook(now.view, reason.pictures[0].plan), then):
        # Only on a clear favourite, since a rival near the target could win on any card.
        token = outlook.favourite(view.row)
        seat = winner_to_come(now.view, token, sure_turns(view, move))
        if seat is not None and outlook.chance(token) > LIKELY:
            return Threat((Backing(seat, token),), placed=False)
    return None


def shunned_by(view: View, token: Token) -> Seat | None:
    """A rival who had seen a card that the mover has not, and bet elsewhere."""
    bets = (act for act in view.acts if (act.case, act.move.verb) == (view.case, "bet") and act.seen >> token & 1)
    seats = (act.seat for act in bets if not has_die(view, act.seat, token))
    return next(seats, None) if view.numbers[token] is None else None


def _in_play(outlook: Outlook) -> list[Token]:
    """The cards that are more than long shots, the likeliest first."""
    ranked = sorted(outlook.view.row, key=outlook.chance, reverse=True)
    return [token for token in ranked if outlook.chance(token) >= POSSIBLE]
