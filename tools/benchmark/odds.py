"""Exact odds in the worst case, beside a plain loop, and the frames drawn while the table works them out."""

import time
from collections.abc import Callable, Iterator
from itertools import permutations
from statistics import median

from engine.cards import CARDS
from engine.deduction import unknown_tokens
from engine.match import Match
from engine.moves import Move
from engine.odds import odds
from engine.rules.resolution import resolve
from engine.view import View
from game.saves.match_format import SavedMatch
from tools.benchmark.driver import opened
from tools.benchmark.figure import Figure, afresh
from tools.benchmark.frames import BUDGET

LIMIT = 40


def _opening(victim: int, position: int) -> Match:
    """Red to move, having seen only its hand and the victim: 5,040 worlds."""
    cards = [number for number in CARDS if number != victim]
    cards.insert(position - 1, victim)
    match = Match(0)
    match.play(Move("deal", tuple(cards)))
    match.play(Move("roll", (position,)))
    return match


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


def frames(saved: SavedMatch) -> list[float]:
    """From the player's first chance to move, through choosing a bet."""
    with opened(saved=saved) as driver:
        driver.click("continue", "reveal")
        driver.wait_for("what_if")
        driver.take_frames()
        driver.wait(1)
        driver.click("bet.6", "card.0")
        return driver.frames


def measure() -> Iterator[Figure]:
    openings = [_opening(victim, position) for victim in CARDS for position in range(1, 7)]
    worst = max(openings, key=lambda match: _milliseconds(odds, match.view(0)))
    view = worst.view(0)
    name = "Odds: slowest opening, ms (bare: a plain loop)"
    yield Figure(name, _milliseconds(odds, view), _milliseconds(_plain_loop, view), LIMIT)
    yield Figure(
        "Odds: longest frame meanwhile, ms", max(afresh(frames, SavedMatch.of(worst, odds=True))), None, BUDGET
    )
