"""Why a card is worth seeing: which favourite it shows, or what it may be that would undo or save the favourite."""

from engine.analysis.deduction import World
from engine.analysis.endings.conditions import Clause
from engine.bots.common_sense import backs, may_bet_later
from engine.bots.master.playouts import Made
from engine.bots.reasons.outlook import NOTICEABLE, WORTH_BACKING, Outlook, some
from engine.bots.reasons.plans import turns_left
from engine.bots.reasons.points import Checks, Hopes, Picture, Reason, Tells
from engine.bots.reasons.stakes import may_want
from engine.model.cards import MEDIUM, Card, Token

_SPOILT = 0.5  # of its chance, or less, is left to a card that is no longer safe
_OFTEN = 0.2  # of the deals, for a side to be worth telling before a single card


def why_see(outlook: Outlook, step: Made) -> Reason | None:
    """None if the mover could do nothing with what it shows."""
    view = outlook.view
    seen = step.move.target(view.row)
    if not turns_left(view, step.move) or outlook.knows(seen):
        return None
    # With a bet to come it is about the cards that are left to back, and else about those that have been.
    cards = [token for token in view.row if backs(view, token) != may_bet_later(view) and may_want(view, token)]
    if not cards:
        return None
    return (may_bet_later(view) and _tells(outlook, step, seen, cards)) or _checks(outlook, step, seen, cards)


def _tells(outlook: Outlook, step: Made, seen: Token, cards: list[Token]) -> Reason | None:
    best = {outlook.favourite(cards, deals): deals for _, deals in outlook.sides(seen)}
    if len(best) < 2 or any(outlook.chance(token, deals) < WORTH_BACKING for token, deals in best.items()):
        return None
    pictures = tuple(outlook.picture(token, outlook.wins(token, deals)) for token, deals in best.items())
    return Reason(step, Tells(*best), pictures)


def _checks(outlook: Outlook, step: Made, seen: Token, cards: list[Token]) -> Reason | None:
    token = outlook.favourite(cards)
    if (chance := outlook.chance(token)) < _OFTEN:
        return None
    fears = [(clause, deals) for clause, deals in outlook.sides(seen) if len(deals) >= _OFTEN * len(outlook.deals)]
    for fear, deals in sorted(fears, key=lambda fear: outlook.chance(token, fear[1])):
        if outlook.chance(token, deals) <= _SPOILT * chance:
            return Reason(step, Checks(token, fear), (_loss(outlook, token, outlook.losses(token, deals)),))
    having: dict[Card, list[World]] = {}
    for deal in outlook.deals:
        having.setdefault(deal[seen], []).append(deal)
    chances = {number: outlook.chance(token, deals) for number, deals in having.items()}

    # A character is named only for what its own effect does, and not for taking the place of one that would help.
    def decided_by(number: Card, deals: list[World]) -> list[World]:
        if number == MEDIUM and not backs(outlook.view, token):  # the bet that is to come would change her choice
            return []
        return [deal for deal in some(deals) if number in outlook.deciding(token, deal)]

    for number in sorted(chances, key=chances.__getitem__):
        lost = outlook.losses(token, having[number])
        if chances[number] <= _SPOILT * chance and (harmed := decided_by(number, lost)):
            return Reason(step, Checks(token, Clause("is", seen, number)), (_loss(outlook, token, harmed),))
    for number in sorted(chances, key=chances.__getitem__, reverse=True):
        won = outlook.wins(token, having[number])
        if chances[number] >= chance + NOTICEABLE and (helped := decided_by(number, won)):
            return Reason(step, Hopes(token, number), (outlook.picture(token, helped),))
    return None


def _loss(outlook: Outlook, token: Token, deals: list[World]) -> Picture:
    """An ending in which another die of the mover's wins would not look like a danger."""
    return outlook.picture(token, [deal for deal in deals if not backs(outlook.view, outlook.murderer[deal])] or deals)
