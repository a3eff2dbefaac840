"""Catches a move that would look broken to the people at the table, and makes a sensible one instead."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Final, Literal

from engine.analysis.deduction import candidates
from engine.bots.common_sense import aid_is_wasted, backs, hand_of, may_act_again
from engine.bots.fast_odds.bet_odds import bet_on
from engine.bots.heuristics import WORTH_TURNING, Heuristics
from engine.model import cards
from engine.model.moves import AID, DONE, Move
from engine.view import View

Flaw = Literal["idle aid", "aid dropped", "idle look", "dead bet", "short bet", "own card spoilt"]

# What an interrogation costs, in points of lead
_HARMLESS: Final = 0.25
_RUINOUS: Final = 1


def with_second_thought(bot: Callable[[View, Random], Move], view: View, rng: Random) -> Move:
    move, heuristics = bot(view, rng), Heuristics(view)
    if not flaw_of(heuristics, move):
        return move
    return next(sound_moves(heuristics, move.slot if move.verb == "bet" else None), None) or _pass(heuristics, move)


def flaw_of(heuristics: Heuristics, move: Move) -> Flaw | None:
    view = heuristics.view
    is_last = not may_act_again(view)
    match move.verb:
        case "aid" if aid_is_wasted(view) or _aid_leads_nowhere(heuristics):
            return "idle aid"
        case "done" if view.acts and view.acts[-1].move == AID:
            return "aid dropped"
        case "inspect" if is_last or _shows_nothing_new(view, move):
            return "idle look"
        case "bet" if is_last:
            # Earlier, such a bet can close the case or save points for later, and a card can be brought back.
            points, most = next((points, most) for points, slot, most in heuristics.odds.bets() if slot == move.slot)
            if not points:
                return "dead bet"
            return "short bet" if move.amount < most and view.phase == "action" else None
        case "interrogate" if backs(view, move.target(view.row)):
            return "own card spoilt" if heuristics.gain_from_turning(move.slot) < -_RUINOUS else None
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


def _pass(heuristics: Heuristics, move: Move) -> Move:
    """Acting is compulsory. A seat that is content with the row passes by looking at a card, as a person would."""
    if looks := heuristics.moves("inspect"):
        return looks[0]
    return _turnings(heuristics)[0][1] if move.verb == "interrogate" else move


def _turnings(heuristics: Heuristics) -> list[tuple[float, Move]]:
    """The interrogations with their gains, the best first."""
    return sorted((heuristics.gain_from_turning(move.slot), move) for move in heuristics.moves("interrogate"))[::-1]


def _shows_nothing_new(view: View, look: Move) -> bool:
    """The Butler's holder may want the marker, to lock the card."""
    return len(candidates(view).get(look.target(view.row), ())) < 2 and hand_of(view) != cards.BUTLER


def _aid_leads_nowhere(heuristics: Heuristics) -> bool:
    """It grants more moves, and there is none worth making."""
    hand = hand_of(heuristics.view)
    if hand not in (cards.STUDENT, cards.ASSISTANT):
        return False
    victim = heuristics.view.row.index(heuristics.view.victim)
    slots = {slot for points, slot, _ in heuristics.bets() if points}
    if hand == cards.STUDENT:
        return not slots - {victim}
    return not (slots or may_act_again(heuristics.view) or any(gain > 0 for gain, _ in _turnings(heuristics)))
