"""A rival's die that may win the whole match, which explains a hint that does not go for the most points."""

from collections import Counter
from typing import NamedTuple

from engine.analysis.decisive import resolved
from engine.analysis.endings.suspect import POSSIBLE
from engine.bots.common_sense import has_die
from engine.bots.reasons.outlook import Outlook, some, turn_up_of
from engine.bots.reasons.points import Reason, with_bets
from engine.model.cards import Seat, Token
from engine.view import View


class Threat(NamedTuple):
    seat: Seat
    token: Token


def threat_beside(view: View, reason: Reason) -> Threat | None:
    """One that the advised move leaves, or else one that it takes away."""
    view = with_bets(view, reason)
    left = _likeliest(Outlook(view, (reason.step,))) if turn_up_of(reason.step) else None
    return left or _likeliest(Outlook(view))


def _likeliest(now: Outlook) -> Threat | None:
    """None if it is a long shot."""
    view = now.view
    ends = [resolved(now.closed(deal)) for deal in some(now.deals)]
    threats = Counter(
        Threat(end.winner, end.murderer)
        for end in ends
        if end.winner is not None and end.winner != view.seat and has_die(view, end.winner, end.murderer)
    )
    return next((threat for threat, count in threats.most_common(1) if count >= POSSIBLE * len(ends)), None)
