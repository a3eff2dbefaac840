"""What turning cards up does to one card's chance, and by what means."""

from collections import Counter
from itertools import chain

from engine.analysis.decisive import resolved
from engine.analysis.deduction import World, on_wrong_side
from engine.analysis.endings.conditions import Clause
from engine.analysis.endings.deals import TurnUp
from engine.analysis.endings.drafts import Change
from engine.analysis.endings.suspect import LIKELY, POSSIBLE, prospect_of
from engine.analysis.turn_order import may_still_move
from engine.bots.common_sense import has_die
from engine.bots.reasons.outlook import NOTICEABLE, Outlook, interrogation, some
from engine.bots.reasons.plans import gains_instead
from engine.bots.reasons.points import Backing, Cause, Picture, Shift
from engine.bots.reasons.stakes import hopes_for, rival_winner, with_most
from engine.model.cards import LEFT, MEDIUM, RIGHT, Token, home_side
from engine.model.state import State
from engine.rules.row import bet_of
from engine.view import View

# How readily each cause is understood. Any other counts 1.
_CLEARNESS = {"effect": 0.4, "surprise": 0.1, "order": 0.01}
_TYPICAL = 0.2  # of the deals that change: an effect that explains fewer is far-fetched


def shift_of(before: Outlook, after: Outlook, token: Token) -> tuple[Shift, Picture]:
    """The card's chance must differ between the two."""
    view, chance = after.view, after.chance(token)
    cause, picture = cause_of(before, after, token)
    change: Change = "hurts" if chance else "ruins"
    if chance > before.chance(token):
        change = "clinches" if chance == 1 else "helps"
    also = None
    if len(after.plan) > 1:
        told = Outlook(view, tuple(made for made in after.plan if made.token == cause.turned))
        if told.chance(token) == chance:  # the other move only keeps a second die of the rival's from gaining
            also = Cause("order", next(one.token for one in after.turn_ups if one.token != cause.turned))
        else:
            also, its_picture = cause_of(told, after, token)
            if _cause(before, after, token, its_picture.deal) == _cause(before, after, token, picture.deal):
                picture = its_picture  # it shows both causes
    elif change == "helps" and chance <= LIKELY and cause.kind == "outside" and not cause.given:
        # The card would seem sure to land last, though it mostly takes another's leaving.
        needs = after.needed_side(token, picture.deal, max(LIKELY, chance + NOTICEABLE))
        cause = cause._replace(kind="past", given=needs) if needs else cause
    # A die that was waiting for a plan has no chance to lose yet, but its card's turning up ends that plan.
    ended = (one.token for one in after.turn_ups if hopes_for(view, one.token) and after.chance(one.token) < POSSIBLE)
    spoils = next((other for other in (*spoiled(before, after), *ended) if other != token), None)
    rising = (other for other in view.row if after.chance(other) >= before.chance(other) + NOTICEABLE)
    risks = next((Backing(seat, other) for other in rising if (seat := rival_winner(view, other)) is not None), None)
    if not risks and spoils is None and change in ("hurts", "ruins"):
        risks = gains_instead(before, after)
    was_likely = before.chance(token) > LIKELY
    fragile = chance > LIKELY and not risks and spoils is None and _is_fragile(after, token)  # one caveat at most
    slight = abs(rise_of(before, after, token)) < NOTICEABLE
    prospect = prospect_of(chance)
    return Shift(after.plan, token, change, prospect, cause, also, spoils, risks, was_likely, slight, fragile), picture


def _is_fragile(after: Outlook, token: Token) -> bool:
    view = after.view
    spoilers = [seat for seat in may_still_move(view) if seat != view.seat and not has_die(view, seat, token)]
    if not spoilers or not after.can_interrogate(token):
        return False
    turning = interrogation(view, spoilers[0], token)
    return 2 * Outlook(view, (*after.plan, turning)).chance(token) <= after.chance(token)


def spoiled(before: Outlook, after: Outlook) -> list[Token]:
    """The cards with a die of the mover's that had a chance, and have lost half of it."""
    own = (token for token in before.view.row if hopes_for(before.view, token) and before.chance(token) >= POSSIBLE)
    return [token for token in own if 2 * after.chance(token) <= before.chance(token)]


def rise_of(before: Outlook, after: Outlook, token: Token) -> float:
    """In the card's chance, as far as the mover gains by it. A fall is negative."""
    rise = after.chance(token) - before.chance(token)
    return min(rise, len(_won_anew(before, after, token)) / len(before.deals)) if rise > 0 else rise


def _won_anew(before: Outlook, after: Outlook, token: Token) -> list[World]:
    """The deals that the plan wins for the card, but for those on which the Medium would have paid the mover as much.

    She counts a die that is still to come, too.
    """
    view, table = before.view, with_most(before.view, before.view.seat, token).imagine()

    def medium_pays(deal: World) -> bool:
        state = before.closed(deal)
        state.dice = table.dice
        chosen = resolved(state).murderer
        as_much = bet_of(table, view.seat, chosen) >= bet_of(table, view.seat, token)
        return chosen == token or (hopes_for(view, chosen) and as_much)

    won = before.losses(token, after.wins(token))
    return [deal for deal in won if not (MEDIUM in before.fired[deal] and medium_pays(deal))]


def cause_of(before: Outlook, after: Outlook, token: Token) -> tuple[Cause, Picture]:
    """The commonest way that is easy to follow, and a deal on which the card's fate changes that way."""
    rises = after.chance(token) > before.chance(token)
    if rises:
        changed = _won_anew(before, after, token) or before.losses(token, after.wins(token))
    else:  # nobody is seen to lose by an ending in which another of her dice wins
        changed = before.wins(token, after.losses(token))
        hurt = {die.seat for die in after.view.cards[token].dice} - {after.plan[-1].seat}
        clean = [deal for deal in changed if not any(has_die(after.view, seat, after.murderer[deal]) for seat in hurt)]
        changed = clean or changed
    causes = {deal: _cause(before, after, token, deal) for deal in some(changed)}
    counts = Counter(causes.values())
    cause = max(counts, key=lambda cause: counts[cause] * _clearness(after, cause, counts[cause] / len(causes)))
    picture = after.picture(token, [deal for deal in causes if causes[deal] == cause])
    if cause.kind in ("outside", "yields") and cause.side and TurnUp(token) in after.turn_ups and cause.turned == token:
        cause = Cause("early", token)  # which holds on its own side too, where the mover expects it
    elif cause.side and any(after.sides(cause.turned)):
        low = picture.deal[cause.turned] < (after.view.victim_number or 0)
        cause = cause._replace(given=Clause("low" if low else "high", cause.turned))
    elif cause.kind == "outside" and cause.side and after.turn_ups == [TurnUp(cause.turned)] and rises:
        # It is plainly on the wrong side, so it would seem to be in nobody's way.
        crosses = _side_in(resolved(before.closed(picture.deal)), cause.turned) == cause.side
        cause = cause._replace(kind="strays") if crosses else cause
    elif cause.kind == "defuses" and not after.knows(cause.turned):
        cause = cause._replace(given=Clause("is", cause.turned, cause.number))
    elif cause.kind == "effect" and after.must_fire(cause.number):
        cause = cause._replace(kind="sure_effect")
    elif cause.kind == "effect" and _lands_last(after, picture):
        cause = cause._replace(kind="carried", other=picture.ending.final.murderer)
    return cause, picture


def _lands_last(after: Outlook, picture: Picture) -> bool:
    """Whether the murderer is still face down after the plan, and wins by its place at the end of the row."""
    final = picture.ending.final
    face_up = after.view.cards[final.murderer].face_up or final.murderer in [made.token for made in after.plan]
    return not face_up and final.murderer != final.victim and MEDIUM not in final.fired


def _clearness(after: Outlook, cause: Cause, share: float) -> float:
    """A card on the wrong side is the last that the mover expects to land anywhere, or to be in the way."""
    view = after.view
    if cause.number and share < _TYPICAL and not after.must_fire(cause.number):
        return _CLEARNESS["surprise"]
    if cause.kind == "yields" and after.plan[-1].move.verb == "interrogate":
        return _CLEARNESS["surprise"]
    # On its own side a card fires only once another effect has moved it.
    if cause.kind == "defuses" and cause.number and not on_wrong_side(view, cause.turned, cause.number):
        return _CLEARNESS["effect"]
    if cause.kind == "outside" and cause.other is not None and not view.cards[cause.other].face_up:
        number = view.numbers[cause.other]
        if number and on_wrong_side(view, cause.other, number):
            return _CLEARNESS["surprise"]
    return _CLEARNESS.get(cause.kind, 1)


def _cause(before: Outlook, after: Outlook, token: Token, deal: World) -> Cause:
    """On one deal: an effect that no longer decides it, or now does; or else where a card now lands."""
    turn_ups = [turn_up for turn_up in after.turn_ups if turn_up not in before.turn_ups]
    was, now = list(before.deciding(token, deal)), list(after.deciding(token, deal))
    for turned, _ in turn_ups:
        if deal[turned] in was:
            return Cause("defuses", turned, token, deal[turned], saves=before.murderer[deal] == token)
    view, end, cleared = after.view, resolved(after.closed(deal)), before.murderer[deal]
    if token == end.murderer and TurnUp(token) in turn_ups and on_wrong_side(view, token, deal[token]):
        return Cause("stays", token)
    if gained := [number for number in now if number not in was]:
        return Cause("effect", turn_ups[0].token, number=gained[0])
    causes = chain(
        (_overtaken(view, end, turned) for turned, _ in turn_ups if turned == cleared),
        (_crossing(view, end, turn_up, token, cleared) for turn_up in turn_ups),
    )
    otherwise = Cause("effect", turn_ups[0].token, number=now[0]) if now else Cause("order", turn_ups[0].token)
    return next(filter(None, causes), otherwise)


def _overtaken(view: View, end: State, turned: Token) -> Cause | None:
    """If the murderer lands outside the card that was turned up."""
    side = _side_in(end, turned)
    # The victim, or a card that has to cross it, gets there by an effect, which this cause would leave out.
    if not side or end.murderer == view.victim or not side == view.side(end.murderer) == _side_in(end, end.murderer):
        return None
    if side * (end.row.index(end.murderer) - end.row.index(turned)) <= 0:
        return None
    return Cause("outside", turned, other=end.murderer, side=0 if side == view.side(turned) else side)


def _crossing(view: View, end: State, turn_up: TurnUp, token: Token, cleared: Token) -> Cause | None:
    """If a card that would have left the row, or stood on the other side, now lines up."""
    assert view.victim_number
    turned, guilty, flipped = turn_up.token, end.murderer, turn_up.cause == "reversed"
    side = home_side(end.cards[turned], view.victim_number) * (-1 if flipped else 1)
    crosses, away = side != view.side(turned), side == -_side_in(end, guilty)
    if not (crosses or flipped):
        return None
    # A longer side is no cause if the card is removed from it, or the murderer ends on the other or lies there now.
    if turned in end.row and not away and (guilty in (turned, end.victim) or view.side(guilty) == side):
        if guilty != end.victim or guilty == token:
            return Cause("lengthens", turned, side=side)
        if guilty == view.victim and MEDIUM not in end.fired:  # any other suicide takes an effect
            return Cause("evens", turned, side=side)
    return Cause("yields", turned, side=side) if crosses and turned == cleared and (turned == token or away) else None


def _side_in(end: State, token: Token) -> int:
    """Of the final victim. 0 for the victim, and for a card that has left."""
    if token not in end.row or token == end.victim:
        return 0
    return LEFT if end.row.index(token) < end.row.index(end.victim) else RIGHT
