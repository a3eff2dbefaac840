"""Resident memory over ten whole matches."""

from collections.abc import Iterator
from random import Random

from game.app.loop import LONGEST_STEP
from game.screens.match.table import TableScene
from tools.benchmark import bare
from tools.benchmark.figure import Figure, afresh
from tools.benchmark.visitor import Visitor, opened

MATCHES = 10
LIMIT = 230


def _play_a_match(visitor: Visitor, rng: Random) -> float:
    """Random moves, mostly high bets so that it ends soon, with every step drawn. Returns the most memory seen."""
    peak = 0.0
    while (found := visitor.wait_for("rematch", "uncover", "reveal", "pass", "next", "what_if")) != "rematch":
        scene = visitor.scene
        if isinstance(scene, TableScene) and scene.turn:
            moves = scene.board.playback.view.legal
            high_bets = [move for move in moves if move.amount >= 5]
            scene.play(rng.choice(high_bets if high_bets and rng.random() < 0.75 else moves))
            visitor.tick()
        else:
            visitor.click_at(visitor.place(found))
        peak = max(peak, bare.resident())
    return peak


def peaks() -> list[float]:
    """Two people, so that there are hide-screens, and a rival who searches."""
    rng, result = Random(1), []
    with opened(Visitor, bare.FULL_HD, reduced_motion=True, speed="fast") as visitor:
        visitor.step = LONGEST_STEP
        visitor.click("new")
        visitor.seat("person", "person", "inspector")
        visitor.click("start")
        for _ in range(MATCHES):
            result.append(_play_a_match(visitor, rng))
            visitor.click("rematch")
    return result


def measure() -> Iterator[Figure]:
    ours, theirs = afresh(peaks), afresh(bare.memory)
    yield Figure("Memory with the search process: peak in the first match, MiB", ours[0], theirs)
    yield Figure(f"Memory with the search process: peak in {MATCHES} matches, MiB", max(ours), theirs, LIMIT)
