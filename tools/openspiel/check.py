"""Runs OpenSpiel's own consistency test on the game: python -m tools.openspiel.check"""

import argparse

import pyspiel

from tools.openspiel.game import NAME

# The first case of a match, and one that may end it.
STARTS: tuple[dict[str, int], ...] = ({}, {"opener": 2, "red": 17, "yellow": 18, "blue": 12})


def check(cases: int) -> None:
    for start in STARTS:
        pyspiel.random_sim_test(pyspiel.load_game(NAME, start), num_sims=cases, serialize=True, verbose=False)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.openspiel.check")
    parser.add_argument("--cases", type=int, default=100, help="from each of two starts (default: %(default)s)")
    cases = parser.parse_args().cases
    check(cases)
    print(f"random_sim_test passed on {cases * len(STARTS)} cases.")


if __name__ == "__main__":
    main()
