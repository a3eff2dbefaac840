"""Which moves are obviously pointless, so that a weak bot does not look broken."""

from engine.analysis.deduction import candidates
from engine.model import cards
from engine.model.cards import FACES, HAND_TOKENS, MALE, SEATS, Card, Seat, Token
from engine.model.moves import AID, Move
from engine.rules.turns import apply
from engine.view import View, view_of


def hand_of(view: View) -> Card:
    hand = view.seats[view.seat].hand
    assert hand is not None, "this is the view of the seat to move"
    return hand


def bets_left(view: View) -> int:
    """The most bets that the seat to move can still make."""
    me = view.seats[view.seat]
    return min(me.dice_left, me.budget_left)


def may_act_again(view: View) -> bool:
    """Whether the seat to move will act again in this case, once its present action is over."""
    # The Assistant's count includes the action that is being chosen.
    return view.extra_actions > 1 or not view.last_round


def may_bet_later(view: View) -> bool:
    return bets_left(view) > 0 and may_act_again(view)


def backs(view: View, token: Token | None) -> bool:
    """Whether the seat to move has a die on the card."""
    return has_die(view, view.seat, token)


def has_die(view: View, seat: Seat, token: Token | None) -> bool:
    return token is not None and any(die.seat == seat for die in view.cards[token].dice)


def aid_has_no_effect(view: View) -> bool:
    """An aid stays legal when it is switched off or has nothing to act on, so that the legal moves reveal no hand."""
    hand = hand_of(view)
    if not view.rules.has_aid(hand):
        return True
    turnable = [card for card in view.cards if not card.face_up and not card.locked]
    match hand:
        case cards.STUDENT:
            return not bets_left(view)
        case cards.BUTLER:
            return not any(view.seat in card.markers for card in turnable)
        case cards.ENTERTAINER:
            return not any(_may_be_banned(view, seat) for seat in SEATS)
        case cards.PROFESSOR:
            return not view.seats[view.seat].staked and not may_act_again(view)
        case cards.PHOTOGRAPHER:
            return not any(card.markers and card.number is None for card in turnable)
        case cards.COP:
            return not turnable
        case cards.MEDIUM:
            owners = (view.seat,) if view.rules.medium_own_die else SEATS
            return not any(die.seat in owners and die.bet < max(FACES) for card in view.cards for die in card.dice)
        case cards.ASSISTANT:
            return view.open_moves == (AID,)
    return False


def view_after_aid(view: View) -> View | None:
    """If the aid grants moves at once. Such an aid shows its holder nothing."""
    if hand_of(view) not in (cards.STUDENT, cards.BUTLER, cards.COP, cards.ASSISTANT) or aid_has_no_effect(view):
        return None
    state = view.imagine()
    apply(state, AID)
    return view_of(state, view.seat)


def _may_be_banned(view: View, seat: Seat) -> bool:
    """Whether the hand may be male, with a use of its aid left to lose."""
    them = view.seats[seat]
    uses = 2 if them.hand == cards.BUTLER and view.rules.has_aid(cards.BUTLER) else 1
    numbers = (them.hand,) if them.hand else candidates(view)[HAND_TOKENS[seat]]
    return them.aid_uses < uses and not MALE.isdisjoint(numbers)


def aid_is_wasted(view: View) -> bool:
    """It has no effect, or what it does is plainly of no use to its holder now."""
    if aid_has_no_effect(view):
        return True
    match hand_of(view):
        case cards.ENTERTAINER | cards.PHOTOGRAPHER:
            return not may_act_again(view) and view.up_next is None
        case cards.PROFESSOR:
            return not backs(view, view.victim) and not may_bet_later(view)
        case cards.MEDIUM:
            return not any(die.seat == view.seat and die.bet < max(FACES) for card in view.cards for die in card.dice)
    return False


def sensible_moves(view: View) -> list[Move]:
    """The legal moves without a wasted aid. That stays if no card can be inspected, as the only way to pass."""
    if AID in view.legal and aid_is_wasted(view) and any(move.verb == "inspect" for move in view.legal):
        return [move for move in view.legal if move != AID]
    return list(view.legal)
