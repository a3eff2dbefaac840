"""How a rival is expected to play, going by the moves that everyone has seen it make in this match."""

from collections.abc import Iterable
from math import fsum
from typing import NamedTuple

from engine.bots.master.policy_cache import PolicyCache
from engine.model.cards import Seat
from engine.model.moves import Move, Verb
from engine.model.rule_set import Rules
from engine.model.state import Act, State
from engine.rules.actions import has_stake
from engine.rules.legality import legal_moves, moves_of

_VERBS: tuple[Verb, ...] = ("bet", "inspect", "interrogate", "aid")
# Prior counts of `_VERBS`, by situation: unable to bet, then able to with two, one or no rounds sure to follow.
_FIRST_GUESS = ((0.0, 0.8, 1.0, 0.2), (0.6, 0.3, 0.05, 0.05), (0.8, 0.1, 0.05, 0.05), (0.85, 0.05, 0.05, 0.05))


class Rival(NamedTuple):
    action_shares: list[list[float]]  # how often it takes each action, by situation
    policy_share: float  # how often it plays as the master would instead

    def move(self, state: State, kind_draw: float, move_draw: float, cache: PolicyCache) -> Move:
        """The two draws, from 0 to 1, stand in for a random generator so that play-outs can share them."""
        if kind_draw < self.policy_share:
            return cache.policy(state)
        verb: Verb = (
            "bet"
            if state.phase != "action"
            else self._verb(state, (kind_draw - self.policy_share) / (1 - self.policy_share))
        )
        if verb == "bet" and (bet := cache.best_bet(state)):
            return bet
        moves = moves_of(state, verb) if state.phase == "action" else []
        if not moves and (bet := cache.best_bet(state)):
            return bet
        moves = moves or legal_moves(state)
        return moves[int(move_draw * len(moves))]

    def _verb(self, state: State, kind_draw: float) -> Verb:
        for verb, share in zip(
            _VERBS, self.action_shares[_situation(has_stake(state), state.rules.rounds - state.round)], strict=True
        ):
            if (kind_draw := kind_draw - share) < 0:
                return verb
        return "bet"


def model_rival(acts: Iterable[Act], seat: Seat, rules: Rules) -> Rival:
    counts = [list(guess) for guess in _FIRST_GUESS]
    choices = row_changes = 0
    for act in acts:
        if act.seat == seat and act.move.verb in _VERBS:
            counts[_situation(act.had_stake, rules.rounds - act.round)][_VERBS.index(act.move.verb)] += 1
            choices += act.had_stake
            # Passing up a bet to change the row suggests a player who looks ahead.
            row_changes += act.had_stake and act.move.verb in ("interrogate", "aid")
    policy_share = min(0.6, (0.5 + 2 * row_changes) / (3 + choices))
    return Rival([[count / fsum(row) for count in row] for row in counts], policy_share)


def _situation(stake: bool, rounds_to_come: int) -> int:
    return 3 - min(2, max(0, rounds_to_come)) if stake else 0
