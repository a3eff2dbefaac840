"""Random play-outs in moves a second, beside OpenSpiel's `python_block_dominoes`."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from random import Random
from statistics import median
from time import process_time
from typing import Any

from engine.model.cards import SEATS
from engine.model.state import State
from engine.rules.legality import legal_moves
from engine.rules.turns import DECISION_PHASES, apply, chance_move
from tools.benchmark.figure import Figure

TARGET = 1.5
ROUNDS = 15
SECONDS = 0.2


def _case(rng: Random) -> int:
    """From the deal to the scoring. Returns the number of moves, chance included."""
    state, moves = State(SEATS[0]), 0
    while state.murderer < 0:
        apply(state, rng.choice(legal_moves(state)) if state.phase in DECISION_PHASES else chance_move(state, rng))
        moves += 1
    return moves


def _dominoes(game: Any, rng: Random) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        # Every tile is equally likely, so no weighted draw slows this side down.
        action = rng.choice(state.chance_outcomes())[0] if state.is_chance_node() else rng.choice(state.legal_actions())
        state.apply_action(action)
        moves += 1
    state.returns()
    return moves


def _rate(play_out: Callable[[], int]) -> float:
    moves, start = 0, process_time()
    while (spent := process_time() - start) < SECONDS:
        moves += sum(play_out() for _ in range(10))
    return moves / spent


def measure() -> Iterator[Figure]:
    if find_spec("pyspiel") is None:
        print('Play-outs: skipped, since open_spiel is not installed (pip install -e ".[openspiel]")')
        return
    import_module("open_spiel.python.games.block_dominoes")  # registers it
    dominoes = import_module("pyspiel").load_game("python_block_dominoes")
    ours, theirs = partial(_case, Random(1)), partial(_dominoes, dominoes, Random(1))
    # In turns, so that a busy moment of the machine slows both.
    rates = [(_rate(ours), _rate(theirs)) for _ in range(ROUNDS)]
    engine, peer = (median(column) for column in zip(*rates, strict=True))
    yield Figure("Play-outs: 1,000 moves a second (bare: dominoes)", engine / 1000, peer / 1000)
    yield Figure("Play-outs: time a move, % of the dominoes'", 100 * peer / engine, None, 100 / TARGET)
