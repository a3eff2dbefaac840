"""Why a card is worth seeing: which favourite it shows, or what it may be that would undo the favourite."""

from engine.analysis.deduction import World
from engine.analysis.endings.conditions import Clause
from engine.bots.common_sense import backs, may_bet_later
from engine.bots.master.playouts import Made
from engine.bots.reasons.outlook import Outlook
from engine.bots.reasons.plans import turns_left
from engine.bots.reasons.points import Checks, Reason, Tells
from engine.model.cards import Token

_WORTH_BACKING = 0.3
_SPOILT = 0.5  # of its chance, or less, is left to a card that is no longer safe
_OFTEN = 0.2  # of the deals, for a side to be worth telling before a single card


def why_see(outlook: Outlook, step: Made) -> Reason | None:
    """None if the mover could do nothing with what it shows."""
    view = outlook.view
    seen = step.move.target(view.row)
    if not turns_left(view, step.move) or outlook.knows(seen):
        return None
    # With a bet to come it is about the cards that are left to back, and else about those that have been.
    cards = [token for token in view.row if backs(view, token) != may_bet_later(view)]
    if not cards:
        return None
    return (may_bet_later(view) and _tells(outlook, step, seen, cards)) or _checks(outlook, step, seen, cards)


def _tells(outlook: Outlook, step: Made, seen: Token, cards: list[Token]) -> Reason | None:
    best = {outlook.favourite(cards, deals): deals for _, deals in outlook.sides(seen)}
    if len(best) < 2 or any(outlook.chance(token, deals) < _WORTH_BACKING for token, deals in best.items()):
        return None
    pictures = tuple(outlook.picture(token, outlook.wins(token, deals)) for token, deals in best.items())
    return Reason(step, Tells(*best), pictures)


def _checks(outlook: Outlook, step: Made, seen: Token, cards: list[Token]) -> Reason | None:
    token = outlook.favourite(cards)
    if (chance := outlook.chance(token)) < _OFTEN:
        return None
    fears = [(clause, deals) for clause, deals in outlook.sides(seen) if len(deals) >= _OFTEN * len(outlook.deals)]
    having: dict[Clause, list[World]] = {}
    for deal in outlook.deals:
        having.setdefault(Clause("is", seen, deal[seen]), []).append(deal)
    for choices in (fears, having.items()):
        left = {clause: (outlook.chance(token, deals), deals) for clause, deals in choices}
        if left and left[fear := min(left, key=lambda clause: left[clause][0])][0] <= _SPOILT * chance:
            lost = outlook.losses(token, left[fear][1])
            # If the card's own effect can do the harm, that is the ending to show.
            harmed = [deal for deal in lost if fear.number and fear.number in outlook.deciding(token, deal)]
            return Reason(step, Checks(token, fear), (outlook.picture(token, harmed or lost),))
    return None
