"""The master against two `ISMCTSBot`s at equal processor time a move: python -m tools.openspiel.versus LOG"""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Final

from engine.simulation.intervals import wilson
from tools.openspiel.contest import Result, play
from tools.openspiel.peer import UCT_C

WARM_UP: Final = -1  # the index of a match that only measures both sides' speed
LEAST_SIMULATIONS: Final = 100


def mean_seconds(results: Sequence[Result]) -> tuple[float, float]:
    """A move of the master's, and a move of the peers'."""
    master = sum(result.master_seconds for result in results) / sum(result.master_moves for result in results)
    peers = sum(result.peer_seconds for result in results) / sum(result.peer_moves for result in results)
    return master, peers


def equal_simulations(results: Sequence[Result]) -> int:
    """The number a move that has cost the peers as much as a move has cost the master."""
    simulations = sum(result.simulations * result.peer_moves for result in results)
    speed = simulations / sum(result.peer_seconds for result in results)
    return max(LEAST_SIMULATIONS, round(speed * mean_seconds(results)[0]))


def standing(results: Sequence[Result]) -> str:
    last, count, wins = results[-1], len(results), sum(result.won for result in results)
    low, high = wilson(wins, count)
    master, peers = mean_seconds(results)
    outcome = "given up" if last.given_up else "won" if last.won else "lost"
    return (
        f"match {count} {outcome}: master {wins}/{count} = {wins / count:.1%} (95%: {low:.1%} to {high:.1%}); "
        f"CPU s a move: master {master:.3f}, ISMCTS {peers:.3f} ({last.simulations} simulations)"
    )


def read(log: Path) -> list[Result]:
    lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    return [Result(**json.loads(line)) for line in lines]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.openspiel.versus")
    parser.add_argument("log", type=Path, help="gets a JSON line for each match; one that exists is resumed")
    parser.add_argument("--matches", type=int, default=150, help="in all (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--uct-c", type=float, default=UCT_C, help="default: %(default)s")
    parser.add_argument("--simulations", type=int, help="a fixed number a move for the peers, instead of equal time")
    settings = parser.parse_args(arguments)
    try:
        results = read(settings.log)
    except (OSError, ValueError, TypeError) as error:
        parser.error(f"{settings.log} cannot be resumed: {error}")
    if any((result.seed, result.uct_c) != (settings.seed, settings.uct_c) for result in results):
        parser.error(f"{settings.log} was played with another --seed or --uct-c")
    if results[1:]:
        print(standing(results[1:]), flush=True)
    with settings.log.open("a", encoding="utf-8") as log:
        for index in range(WARM_UP + len(results), settings.matches):
            simulations = settings.simulations or (equal_simulations(results) if results else 5 * LEAST_SIMULATIONS)
            results.append(play(index, settings.seed, settings.uct_c, simulations))
            print(json.dumps(asdict(results[-1])), file=log, flush=True)
            print("warmed up" if index == WARM_UP else standing(results[1:]), flush=True)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
