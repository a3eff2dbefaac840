"""Resident memory over ten whole matches."""

from collections.abc import Iterator
from random import Random
from unittest.mock import patch

from game.screens.match.table import TableScene
from game.shell.app import LONGEST_STEP
from tools.benchmark import bare
from tools.benchmark.driver import Driver, opened
from tools.benchmark.figure import Figure, afresh

MATCHES = 10
LIMIT = 150
GROWTH_LIMIT = 2  # what the allocator wanders by


def _play_a_match(driver: Driver, rng: Random) -> float:
    """Random moves, mostly high bets so that it ends soon, with every step drawn. Returns the most memory seen."""
    peak = 0.0
    while (found := driver.wait_for("rematch", "reveal", "pass", "next", "what_if")) != "rematch":
        scene = driver.app.stack.top
        if isinstance(scene, TableScene) and scene.turn:
            moves = scene.board.reel.view.legal
            high_bets = [move for move in moves if move.amount >= 5]
            scene.play(rng.choice(high_bets if high_bets and rng.random() < 0.75 else moves))
            driver.tick()
        else:
            driver.click(found)
        driver.take_frames()
        peak = max(peak, bare.resident())
    return peak


def peaks() -> list[float]:
    rng, result = Random(1), []
    with patch("game.play.session.new_rng", lambda: rng), opened(reduced_motion=True, speed="fast") as driver:
        driver.step = LONGEST_STEP
        driver.click("new", "start")
        for _ in range(MATCHES):
            result.append(_play_a_match(driver, rng))
            driver.click("rematch")
    return result


def measure() -> Iterator[Figure]:
    ours, theirs = afresh(peaks), afresh(bare.memory)
    yield Figure("Memory: peak in the first match, MiB", ours[0], theirs)
    yield Figure(f"Memory: peak in {MATCHES} matches, MiB", max(ours), theirs, LIMIT)
    growth = max(ours[MATCHES // 2 :]) - max(ours[: MATCHES // 2])
    yield Figure("Memory: later matches' peak less earlier ones', MiB", growth, None, GROWTH_LIMIT)
