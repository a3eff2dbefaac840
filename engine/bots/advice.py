"""The master's move, with a reason that can be checked against the exact resolve-now odds."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from engine import cards
from engine.bots import master
from engine.bots.horizon import may_act_again, will_act_again
from engine.cards import BUDGET, FACES, HAND_TOKENS, MALE, SEATS
from engine.deduction import candidates
from engine.moves import Move
from engine.odds import odds
from engine.options import MEDIUM_OWN_DIE, aid_in_play
from engine.rules import actions, aids
from engine.view import View, view_of

Reason = Literal[
    "only", "tested",
    "closes", "last_die", "likeliest", "first", "backs",
    "helps", "spoils", "learns", "may_learn", "waits", "last_action",
    "aid", "aid_off", "aid_idle", "locks",
]  # fmt: skip

_NOTICEABLE = 0.03


@dataclass(frozen=True)
class Advice:
    """`token` is the card that the reason is about, which need not be the move's.

    `before` and `after` are its chances of being the murderer if the case were resolved just before the move or just
    after it. A reason that needs no card or no figure leaves them out.
    """

    move: Move
    reason: Reason
    token: int | None = None
    before: float = 0.0
    after: float = 0.0


def advise(view: View, rng: Random) -> Advice:
    return justify(view, master.choose(view, rng))


def justify(view: View, move: Move) -> Advice:
    """The most telling thing that is true of a legal move."""
    if len(view.legal) == 1:
        return Advice(move, "only")
    if move.verb == "aid":
        return Advice(move, _for_aid(view))
    if move.verb == "done":
        return Advice(move, "tested")
    token = move.target(view.row)
    if move.verb == "lock":
        return Advice(move, "locks", token)
    if move.verb == "bet":
        return _for_bet(view, move, token)
    if move.verb != "inspect" and (advice := _for_turning(view, move, token)):
        return advice
    is_unknown = len(candidates(view).get(token, ())) > 1
    if is_unknown and bets_left(view) and may_act_again(view):
        return Advice(move, "learns" if will_act_again(view) else "may_learn", token)
    if move.verb == "inspect":
        return Advice(move, "waits" if may_act_again(view) else "last_action")
    return Advice(move, "tested")


def bets_left(view: View) -> int:
    """The most bets that the seat to move can still make."""
    me = view.seats[view.seat]
    return min(me.dice_left, me.budget_left)


def _for_aid(view: View) -> Reason:
    hand = view.seats[view.seat].hand
    assert hand is not None, "advice is for the seat whose view this is"
    if not aid_in_play(view.options, hand):
        return "aid_off"
    return "aid" if _can_do_something(view, hand) else "aid_idle"


def _can_do_something(view: View, aid: int) -> bool:
    """An aid stays legal when it has nothing to act on, and the master may use it to pass."""
    turnable = [card for card in view.cards if not card.face_up and not card.locked]
    match aid:
        case cards.STUDENT:
            return bets_left(view) > 0
        case cards.BUTLER:
            return any(view.seat in card.markers for card in turnable)
        case cards.ENTERTAINER:
            unknown = candidates(view)
            hands = [unknown.get(HAND_TOKENS[seat]) or (view.seats[seat].hand,) for seat in SEATS]
            return any(number in MALE for hand in hands for number in hand)
        case cards.PROFESSOR:
            has_bet = view.seats[view.seat].staked > 0
            return has_bet or may_act_again(view)
        case cards.PHOTOGRAPHER:
            return any(card.markers and card.number is None for card in turnable)
        case cards.COP:
            return bool(turnable)
        case cards.MEDIUM:
            owners = (view.seat,) if MEDIUM_OWN_DIE in view.options else SEATS
            return any(die.seat in owners and die.bet < max(FACES) for card in view.cards for die in card.dice)
    return True


def _for_bet(view: View, move: Move, token: int) -> Advice:
    state = view.imagine()
    actions.bet(state, token, move.amount)
    then = view_of(state, view.seat)
    after = odds(then)
    reason: Reason = "backs"
    if then.last_round and not view.last_round:
        reason = "closes" if state.staked[view.seat] >= BUDGET else "last_die"
    elif after.murderer[token] == max(after.murderer.values()):
        reason = "likeliest"
    elif after.murderer[token] and not view.cards[token].dice:
        reason = "first"
    return Advice(move, reason, token, odds(view).chance(token), after.chance(token))


def _for_turning(view: View, move: Move, token: int) -> Advice | None:
    """The card whose shift in the odds does the seat most good, if any does."""
    now = odds(view)
    worlds = dict.fromkeys(view.row, 0)
    for number in candidates(view).get(token) or (view.imagine().cards[token],):
        state = view.imagine()
        other = state.cards.index(number)
        state.cards[other], state.cards[token] = state.cards[token], number
        (aids.flip if move.verb == "flip" else actions.interrogate)(state, token)
        for suspect, count in odds(view_of(state, view.seat)).murderer.items():
            worlds[suspect] += count
    best, most = None, 0.0
    for suspect, count in worlds.items():
        before, after = now.chance(suspect), count / now.worlds
        # The seat's own bet against the average rival's.
        stake = sum(die.bet if die.seat == view.seat else -die.bet / 2 for die in view.cards[suspect].dice)
        if abs(after - before) >= _NOTICEABLE and (gain := stake * (after - before)) > most:
            best, most = Advice(move, "helps" if stake > 0 else "spoils", suspect, before, after), gain
    return best
