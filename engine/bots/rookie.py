"""A beginner: ignores the hidden effects, interrogates at random, plays his aid early, and bets on a plausible card."""

from random import Random

from engine.bots.common_sense import backs, may_bet_later
from engine.bots.fast_odds.bet_odds import RatedBet, bet_on
from engine.bots.heuristics import Heuristics
from engine.model.cards import ROW_SIZE
from engine.model.moves import AID, DONE, Move
from engine.view import View

_INTERROGATE_CHANCE = 0.6  # the chance of turning a card over before his first bet, divided by the round
_PLAUSIBLE = 0.4  # he considers the bets that are worth at least this share of the best
_AMOUNTS = 2  # he bets one of this many, from the highest down


def choose(view: View, rng: Random) -> Move:
    heuristics = Heuristics(view, known_effects=())
    if view.phase in ("butler", "cop"):
        return heuristics.next_aid_step()
    bets = heuristics.bets()
    if view.phase == "student":
        return _rough_bet(view, bets, rng) if bets else DONE
    if not bets:
        return heuristics.action_without_a_bet()
    if may_bet_later(view):
        if heuristics.aid_looks_useful():
            return AID
        turnings = [move for move in heuristics.moves("interrogate") if not backs(view, move.target(view.row))]
        if turnings and not view.seats[view.seat].staked and rng.random() < _INTERROGATE_CHANCE / view.round:
            return rng.choice(turnings)
    return _rough_bet(view, bets, rng)


def _rough_bet(view: View, bets: list[RatedBet], rng: Random) -> Move:
    # He thinks of suicide only when the sides look about even.
    centre = view.row.index(view.victim)
    if abs(2 * centre - (ROW_SIZE - 1)) > 1:
        bets = [bet for bet in bets if bet[1] != centre] or bets
    _, slot, most = rng.choice([bet for bet in bets if bet[0] >= _PLAUSIBLE * bets[0][0]])
    return bet_on(slot, max(1, most - rng.randrange(_AMOUNTS)))
