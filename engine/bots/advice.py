"""The master's move, with a reason that can be checked against the exact resolve-now odds."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from engine.bots import master
from engine.cards import BUDGET, MIN_ROUNDS
from engine.deduction import candidates
from engine.moves import Move
from engine.odds import odds
from engine.rules import actions, aids
from engine.view import View, view_of

Reason = Literal[
    "only", "likeliest", "closes", "first", "backs", "spoils", "helps", "learns", "waits", "aid", "locks", "tested"
]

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
        return Advice(move, "aid")
    if move.verb == "done":
        return Advice(move, "tested")
    token = move.target(view.row)
    if move.verb == "lock":
        return Advice(move, "locks", token)
    if move.verb == "bet":
        return _for_bet(view, move, token)
    if move.verb != "inspect" and (advice := _for_turning(view, move, token)):
        return advice
    me = view.seats[view.seat]
    turns_to_come = not view.last_round or view.extra_actions
    if view.cards[token].number is None and me.dice_left and me.budget_left and turns_to_come:
        return Advice(move, "learns", token)
    return Advice(move, "waits" if move.verb == "inspect" else "tested")


def _for_bet(view: View, move: Move, token: int) -> Advice:
    state = view.imagine()
    actions.bet(state, token, move.amount)
    after = odds(view_of(state, view.seat))
    reason: Reason = "backs"
    if view.round >= MIN_ROUNDS and not view.closing and state.staked[view.seat] >= BUDGET:
        reason = "closes"
    elif after.murderer[token] == max(after.murderer.values()):
        reason = "likeliest"
    elif not view.cards[token].dice:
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
