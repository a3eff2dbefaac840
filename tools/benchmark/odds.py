"""Exact odds in the worst case, beside a plain loop."""

import time
from collections.abc import Callable, Iterator
from itertools import permutations
from statistics import median

from engine.analysis.deduction import unknown_tokens
from engine.analysis.odds import odds
from engine.model.cards import CARDS, POSITIONS, SEATS
from engine.rules.resolution import resolve
from engine.view import View
from tools.benchmark.cases import opening
from tools.benchmark.figure import Figure

LIMIT = 40


def _plain_loop(view: View) -> None:
    start = view.imagine()
    tokens = [token for token in unknown_tokens(view) if token in view.row]
    for numbers in permutations(view.unseen, len(tokens)):
        state = start.copy()
        for token, number in zip(tokens, numbers, strict=True):
            state.cards[token] = number
        resolve(state)


def _milliseconds(work: Callable[[View], object], view: View) -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        work(view)
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def measure() -> Iterator[Figure]:
    openings = [opening(victim, position) for victim in CARDS for position in POSITIONS]
    worst = max(openings, key=lambda match: _milliseconds(odds, match.view(SEATS[0])))
    view = worst.view(SEATS[0])
    name = "Odds: slowest opening, ms (bare: a plain loop)"
    yield Figure(name, _milliseconds(odds, view), _milliseconds(_plain_loop, view), LIMIT)
