"""A rival's die that may win the whole match, which explains a hint that does not go for the most points."""

from typing import NamedTuple

from engine.analysis.endings.suspect import LIKELY, POSSIBLE
from engine.bots.reasons.outlook import Outlook, turn_up_of
from engine.bots.reasons.plans import sure_turns
from engine.bots.reasons.points import Reason, with_bets
from engine.bots.reasons.stakes import rival_winner, with_most
from engine.model.cards import Seat, Token
from engine.model.moves import Move
from engine.view import View


class Threat(NamedTuple):
    seat: Seat
    tokens: tuple[Token, ...]  # one or two
    placed: bool = True  # or else the rival has yet to bet there
    hopeless: bool = False  # the advised move does not fight it, since no move is likely to save the match


def threat_beside(view: View, move: Move, reason: Reason) -> Threat | None:
    """Of the dice that the move leaves or takes away, or else one that is a bet away, before or after its plan."""
    now = Outlook(with_bets(view, reason))
    then = Outlook(now.view, (reason.step,)) if turn_up_of(reason.step) else now
    tokens = [reason.pictures[0].token, *_in_play(then), *_in_play(now)]
    winners = {token: seat for token in tokens if (seat := rival_winner(now.view, token)) is not None}
    if not winners:
        planned, movers = Outlook(now.view, reason.pictures[0].plan), sure_turns(view, move)
        return _to_come(planned, movers) or _to_come(then, movers)
    first = next(iter(winners.values()))
    return Threat(first, tuple(token for token, seat in winners.items() if seat == first)[:2])


def _in_play(outlook: Outlook) -> list[Token]:
    """The cards that are more than long shots, the likeliest first."""
    ranked = sorted(outlook.view.row, key=outlook.chance, reverse=True)
    return [token for token in ranked if outlook.chance(token) >= POSSIBLE]


def _to_come(outlook: Outlook, movers: list[Seat]) -> Threat | None:
    """Only on a clear favourite, since a rival near the target could win on any card."""
    view, token = outlook.view, outlook.favourite(outlook.view.row)
    for seat in sorted(movers, key=lambda seat: -view.seats[seat].score) if outlook.chance(token) > LIKELY else ():
        if rival_winner(with_most(view, seat, token), token) == seat:
            return Threat(seat, (token,), placed=False)
    return None
