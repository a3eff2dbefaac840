"""A beginner: forgets the hidden effects, turns cards over to see, cannot wait to play his aid, and backs a hunch."""

from random import Random

from engine.bots.fast_odds.reading import RatedBet, bet_on
from engine.bots.habits import Glance
from engine.bots.sense import backs, may_bet_later
from engine.model.cards import ROW_SIZE
from engine.model.moves import AID, DONE, Move
from engine.view import View

_CURIOSITY = 0.6  # the chance of turning a card over before his first bet, divided by the round
_PLAUSIBLE = 0.4  # of the best bet's worth; no hunch falls on less
_AMOUNTS = 2  # he bets one of this many, from the highest down


def choose(view: View, rng: Random) -> Move:
    glance = Glance(view, minded=())
    if view.phase in ("butler", "cop"):
        return glance.follow_aid()
    bets = glance.bets()
    if view.phase == "student":
        return _hunch(view, bets, rng) if bets else DONE
    if not bets:
        return glance.spare_action()
    if may_bet_later(view):
        if glance.aid_tempts():
            return AID
        turnings = [move for move in glance.moves("interrogate") if not backs(view, move.target(view.row))]
        if turnings and not view.seats[view.seat].staked and rng.random() < _CURIOSITY / view.round:
            return rng.choice(turnings)
    return _hunch(view, bets, rng)


def _hunch(view: View, bets: list[RatedBet], rng: Random) -> Move:
    # He thinks of suicide only when the sides look about even.
    centre = view.row.index(view.victim)
    if abs(2 * centre - (ROW_SIZE - 1)) > 1:
        bets = [bet for bet in bets if bet[1] != centre] or bets
    _, slot, most = rng.choice([bet for bet in bets if bet[0] >= _PLAUSIBLE * bets[0][0]])
    return bet_on(slot, max(1, most - rng.randrange(_AMOUNTS)))
