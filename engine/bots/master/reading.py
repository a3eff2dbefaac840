"""What the seat to move can make of the table at a glance. It reads only the cards that this seat has seen."""

from engine.bots.master.outlook import BY_BETS, SLOTS, outlook_of, shape_of
from engine.moves import Move
from engine.rules.actions import budget_left, why_not_bet_on
from engine.state import State


class Reading:
    """Lists are by slot. The figures are estimates that steer a play-out; the rules alone score it."""

    __slots__ = ("mine", "outlook", "piles", "ranked", "shape", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.shape = shape_of(state)
        self.outlook = outlook_of(state, self.shape)
        self.mine = mine = [0, 0, 0, 0, 0, 0]
        self.piles = piles = [0, 0, 0, 0, 0, 0]
        seat, dice = state.seat, state.dice
        for slot, token in enumerate(state.row):
            for owner, bet in dice[token]:
                piles[slot] += bet
                if owner == seat:
                    mine[slot] = bet
        self.ranked = sorted(SLOTS, key=piles.__getitem__, reverse=True)

    def chance(self, slot: int, added: int = 0) -> float:
        """Of being the murderer, with `added` more bet on it."""
        named, stays, _ = self.outlook
        by_bets = named[BY_BETS] * stays[slot]
        if by_bets:
            piles = self.piles
            pile = piles[slot] + added
            for other in self.ranked:
                if piles[other] < pile:
                    break
                if other != slot:
                    by_bets *= 1 - stays[other] * (1 if piles[other] > pile else 0.5)
        return named[slot] + by_bets

    def bets(self) -> list[tuple[float, int, int]]:
        """The expected points, slot and amount of the largest bet on each card that can take one."""
        state, pays, piles = self.state, self.outlook.pays, self.piles
        amount = min(6, budget_left(state))
        return [
            (self.chance(slot, amount) * (amount + (not piles[slot])) + pays[slot] * amount, slot, amount)
            for slot, token in enumerate(state.row)
            if why_not_bet_on(state, token) is None
        ]

    def best_bet(self) -> Move | None:
        if not (bets := self.bets()):
            return None
        _, slot, amount = max(bets)
        return Move("bet", (slot + 1, amount))
