"""OpenSpiel's `ISMCTSBot`, unchanged, and set up to get the most from its time."""

from random import Random
from typing import Any, Final

from numpy.random import RandomState
from open_spiel.python.algorithms import ismcts, mcts

from engine.rules.legality import legal_moves
from engine.rules.turns import DECISION_PHASES, apply, chance_move
from tools.openspiel.game import CaseGame, CaseState
from tools.openspiel.returns import chances

# UCB1's constant should be about the spread of the returns, 0.13 to 0.33. The usual 1.4 or 2, meant for returns
# of -1 and 1, would share the visits almost evenly among some 45 moves.
UCT_C: Final = 0.25


class Rollouts(mcts.Evaluator):
    """`RandomRolloutEvaluator` with one roll-out, but on the engine directly, without `deepcopy` and NumPy's draws."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def evaluate(self, state: CaseState) -> list[float]:
        table, rng = state.table.copy(), self._rng
        while table.murderer < 0:
            apply(table, rng.choice(legal_moves(table)) if table.phase in DECISION_PHASES else chance_move(table, rng))
        return chances(table)

    def prior(self, state: CaseState) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        chance = 1 / len(actions)
        return [(action, chance) for action in actions]


def peer(game: CaseGame, simulations: int, uct_c: float, rng: Random) -> Any:
    bot = ismcts.ISMCTSBot(
        game,
        Rollouts(rng),
        uct_c,
        simulations,
        random_state=RandomState(rng.getrandbits(32)),
        child_selection_policy=ismcts.ChildSelectionPolicy.UCT,
    )
    # Its own sampler takes no seed.
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))
    return bot
