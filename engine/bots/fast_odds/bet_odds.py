"""Each card's chance with the bets included, and what a bet is worth, from only what the seat to move has seen."""

from functools import cache

from engine.bots.fast_odds.fillings import BY_BETS
from engine.bots.fast_odds.row_odds import RowOdds, row_odds_of
from engine.bots.fast_odds.shape import SLOTS, shape_of
from engine.model.cards import FACES, ROW_SIZE
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.actions import budget_left, why_not_bet_on

TOP_BET = max(FACES)

RatedBet = tuple[float, int, int]  # expected points, slot and amount, so that the greatest is the best


class BetOdds:
    """Lists are by slot. The figures are estimates for choosing moves; a play-out is scored by the real rules."""

    __slots__ = ("highest_first", "own_bets", "piles", "row_odds", "shape", "state")

    def __init__(self, state: State, believed: RowOdds | None = None) -> None:
        self.state = state
        self.shape = shape_of(state)
        self.row_odds = believed or row_odds_of(state, self.shape)
        self.own_bets = own_bets = [0] * ROW_SIZE
        self.piles = piles = [0] * ROW_SIZE  # everyone's bets together
        seat, dice = state.seat, state.dice
        for slot, token in enumerate(state.row):
            for owner, bet in dice[token]:
                piles[slot] += bet
                if owner == seat:
                    own_bets[slot] = bet
        self.highest_first = sorted(SLOTS, key=piles.__getitem__, reverse=True)

    def chance(self, slot: int, added: int) -> float:
        """The card's chance of being the murderer, with `added` more bet on it."""
        verdicts, survival, _ = self.row_odds
        picked_by_medium = verdicts[BY_BETS] * survival[slot]
        if picked_by_medium:
            # Every higher pile must leave the row first. An equal one that stays wins half of the ties.
            piles = self.piles
            pile = piles[slot] + added
            for other in self.highest_first:
                if piles[other] < pile:
                    break
                if other != slot:
                    picked_by_medium *= 1 - survival[other] * (1 if piles[other] > pile else 0.5)
        return verdicts[slot] + picked_by_medium

    def bets(self) -> list[RatedBet]:
        """The largest bet on each card that can take one."""
        state, payout = self.state, self.row_odds.payout
        amount = min(TOP_BET, budget_left(state))
        rated = []
        for slot, token in enumerate(state.row):
            if why_not_bet_on(state, token) is None:
                first_die_bonus = 0 if self.piles[slot] else state.rules.first_bonus
                points = self.chance(slot, amount) * (amount + first_die_bonus) + payout[slot] * amount
                rated.append((points, slot, amount))
        return rated

    def best_bet(self) -> Move | None:
        if not (bets := self.bets()):
            return None
        _, slot, amount = max(bets)
        return bet_on(slot, amount)


@cache
def bet_on(slot: int, amount: int) -> Move:
    return Move("bet", (slot + 1, amount))
