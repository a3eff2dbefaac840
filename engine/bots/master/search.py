"""Playing each candidate move out on the same deals."""

from random import Random

from engine.bots.master.race import match_chance
from engine.deduction import sample_world
from engine.moves import Move
from engine.rules.legality import legal_moves
from engine.rules.turns import apply, chance_move
from engine.view import View


def choose(view: View, rng: Random) -> Move:
    chances = appraise(view, rng)
    return max(chances, key=chances.__getitem__)


def appraise(view: View, rng: Random, *also: Move) -> dict[Move, float]:
    """The chance of winning the match after each candidate move, and after each move in `also`."""
    chances = dict.fromkeys((*view.legal, *also), 0.0)
    for _ in range(30):
        start = view.imagine(sample_world(view, rng))
        for move in chances:
            state = start.copy()
            apply(state, move)
            while state.phase not in ("deal", "over"):
                apply(state, rng.choice(legal_moves(state) or [chance_move(state, rng)]))
            chances[move] += match_chance(state.scores, view.seat)
    return {move: total / 30 for move, total in chances.items()}
