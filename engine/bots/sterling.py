"""Bets by the odds at once. With no bet left he moves at random like `inspector`, but only among the sound moves."""

from random import Random

from engine.bots.fast_odds.bet_odds import bet_on
from engine.bots.heuristics import Heuristics
from engine.bots.second_thought import sound_moves
from engine.model.moves import DONE, Move
from engine.view import View


def choose(view: View, rng: Random) -> Move:
    heuristics = Heuristics(view)
    if view.phase in ("butler", "cop"):
        return heuristics.next_aid_step()
    if bets := heuristics.bets():
        return bet_on(*bets[0][1:])
    if view.phase == "student":
        return DONE
    return rng.choice(list(dict.fromkeys(sound_moves(heuristics))) or [heuristics.action_without_a_bet()])
