"""A beginner: tries a bit of everything, and backs a hunch from a few guesses at the hidden cards."""

from random import Random

from engine.deduction import sample_world
from engine.moves import Move, Verb
from engine.rules.resolution import resolve
from engine.view import View

_GUESSES = 3
_HIGHEST_BETS = 4  # it picks any of this many
_LIKING: dict[Verb, int] = {"interrogate": 2, "inspect": 3, "aid": 2, "lock": 1, "flip": 3, "done": 1}
_BET_LIKING_PER_ROUND = 4


def choose(view: View, rng: Random) -> Move:
    verbs = list(dict.fromkeys(move.verb for move in view.legal))
    [verb] = rng.choices(verbs, [_LIKING.get(verb, _BET_LIKING_PER_ROUND * view.round) for verb in verbs])
    moves = [move for move in view.legal if move.verb == verb]
    if verb != "bet":
        return rng.choice(moves)
    suspects = [_suspect(view, rng) for _ in range(_GUESSES)]
    shuffled = rng.sample(moves, len(moves))  # so that ties fall at random
    hunch = max(shuffled, key=lambda bet: suspects.count(bet.slot)).slot
    return rng.choice([bet for bet in moves if bet.slot == hunch][-_HIGHEST_BETS:])


def _suspect(view: View, rng: Random) -> int:
    """The murderer's slot in one guess."""
    state = view.imagine(sample_world(view, rng))
    resolve(state)
    return view.row.index(state.murderer)
