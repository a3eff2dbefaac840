"""Catches a move that would look broken to the people at the table, and makes a sensible one instead."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import Final, Literal

from engine.analysis.deduction import candidates
from engine.analysis.turn_order import turns_to_come
from engine.bots.common_sense import aid_is_wasted, backs, bets_left, hand_of, may_act_again
from engine.bots.fast_odds.bet_odds import TOP_BET, bet_on
from engine.bots.heuristics import WORTH_TURNING, Heuristics
from engine.model import cards
from engine.model.moves import AID, DONE, Move
from engine.view import View

Flaw = Literal["idle aid", "aid dropped", "idle look", "dead bet", "short bet", "own card spoilt"]

FAINT: Final = 0.08  # expected points for each point that is bet
_HARMLESS: Final = 0.25  # what an interrogation may cost, in points
_AIDS_THAT_CAN_WAIT: Final = (cards.BUTLER, cards.ENTERTAINER, cards.SALARYMAN, cards.PHOTOGRAPHER)


def with_second_thought(bot: Callable[[View, Random], Move], view: View, rng: Random) -> Move:
    move, heuristics = bot(view, rng), Heuristics(view)
    # Asked again, it keeps its style. A bet instead would move Pip's interrogation to after everyone has bet.
    if flaw_of(heuristics, move) == "idle aid" and view.legal != (AID,):
        move = bot(_without_aid(view), rng)
    if not flaw_of(heuristics, move):
        return move
    return next(sound_moves(heuristics, move.slot if move.verb == "bet" else None), None) or _pass(heuristics, move)


def flaw_of(heuristics: Heuristics, move: Move) -> Flaw | None:
    view = heuristics.view
    is_last = not may_act_again(view)
    match move.verb:
        case "aid" if aid_is_wasted(view) or _aid_leads_nowhere(heuristics):
            return "idle aid"
        case "aid" if hand_of(view) in _AIDS_THAT_CAN_WAIT and _may_close_on_no_bet(view):
            return "idle aid"
        case "done" if _aid_has_done_nothing(view):
            return "aid dropped"
        case "inspect" if is_last or _may_close_on_no_bet(view) or _shows_nothing_new(view, move):
            return "idle look"
        case "bet" if is_last:
            # Earlier, such a bet can close the case or save points for later, and a card can be brought back.
            points, most = next((points, most) for points, slot, most in heuristics.odds.bets() if slot == move.slot)
            if not points:
                return "dead bet"
            return "short bet" if move.amount < most and view.phase == "action" else None
        case "interrogate" if backs(view, move.target(view.row)):
            # By its own points: giving up a die looks broken even if the rivals lose as much.
            return "own card spoilt" if heuristics.own_gain_from_turning(move.slot) < -_HARMLESS else None
    return None


def sound_moves(heuristics: Heuristics, keep_to: int | None = None) -> Iterator[Move]:
    """The moves that have no flaw and do no harm, the best first. A bet on the slot `keep_to` comes before any."""
    view, turnings = heuristics.view, _turnings(heuristics)
    bets = sorted(heuristics.bets(), key=lambda bet: bet[1] != keep_to)
    moves = [bet_on(slot, most) for points, slot, most in bets if points]
    if view.phase == "cop":
        step = heuristics.next_aid_step()
        moves += [step, *sorted(heuristics.moves("flip"), key=lambda flip: backs(view, flip.target(view.row)))]
    moves += [move for gain, move in turnings if gain > WORTH_TURNING]
    moves += [AID] * heuristics.aid_looks_useful()
    moves += [*heuristics.moves("inspect"), *(move for gain, move in turnings if gain > -_HARMLESS), DONE]
    return (move for move in moves if move in view.legal and not flaw_of(heuristics, move))


def _without_aid(view: View) -> View:
    seats = (replace(seat, banned=True) if at == view.seat else seat for at, seat in enumerate(view.seats))
    return replace(view, seats=tuple(seats))


def _pass(heuristics: Heuristics, move: Move) -> Move:
    """Acting is compulsory. A seat that is content with the row passes by looking at a card, as a person would."""
    if looks := heuristics.moves("inspect"):
        return looks[0]
    return _turnings(heuristics)[0][1] if move.verb == "interrogate" else move


def _turnings(heuristics: Heuristics) -> list[tuple[float, Move]]:
    """The interrogations with their gains, the best first."""
    return sorted((heuristics.gain_from_turning(move.slot), move) for move in heuristics.moves("interrogate"))[::-1]


def _may_close_on_no_bet(view: View) -> bool:
    """The seat has no die on the table, and one bet of a rival's could make this its last move."""
    if view.round < view.rules.rounds or view.seats[view.seat].staked or view.extra_actions > 1:
        return False
    return any(view.seats[turn.seat].budget_left <= TOP_BET for turn in turns_to_come(view))


def _shows_nothing_new(view: View, look: Move) -> bool:
    """The Butler's holder may want the marker, to lock the card."""
    return len(candidates(view).get(look.target(view.row), ())) < 2 and hand_of(view) != cards.BUTLER


def _aid_has_done_nothing(view: View) -> bool:
    """One bet needs no Student."""
    steps = 2 if view.phase == "student" else 1
    return any(act.move == AID and act.seat == view.seat for act in view.acts[-steps:])


def _aid_leads_nowhere(heuristics: Heuristics) -> bool:
    """It grants more moves, and there is none worth making; or it is for a die that may never be placed."""
    view = heuristics.view
    if hand_of(view) == cards.PROFESSOR:
        return not backs(view, view.victim)
    if hand_of(view) == cards.STUDENT:
        worthy = [slot for points, slot, most in heuristics.bets() if points >= FAINT * most]
        # The first bet may take a full 6, and must leave something for the second.
        has_two = bets_left(view) > 1 and view.seats[view.seat].budget_left > TOP_BET
        return not has_two or len({*worthy} - {view.row.index(view.victim)}) < 2
    if hand_of(view) != cards.ASSISTANT or may_act_again(view):
        return False
    return not any(bet[0] for bet in heuristics.bets()) and not any(gain > 0 for gain, _ in _turnings(heuristics))
