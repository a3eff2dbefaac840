"""Resident memory over ten whole matches."""

from collections.abc import Iterator
from random import Random

from game.app.loop import LONGEST_STEP
from game.screens.match.table import TableScene
from tools.benchmark import bare
from tools.benchmark.figure import Figure, in_new_process
from tools.benchmark.paced_player import PacedPlayer, opened

MATCHES = 10
LIMIT = 217


def _play_a_match(player: PacedPlayer, rng: Random) -> float:
    """Random moves, mostly high bets so that it ends soon, with every step drawn. Returns the most memory seen."""
    peak = 0.0
    while (found := player.wait_for("rematch", "uncover", "reveal", "pass", "next", "what_if")) != "rematch":
        scene = player.scene
        if isinstance(scene, TableScene) and scene.turn:
            moves = scene.board.playback.view.open_moves
            high_bets = [move for move in moves if move.amount >= 5]
            scene.play(rng.choice(high_bets if high_bets and rng.random() < 0.75 else moves))
            player.tick()
        else:
            player.click_at(player.place(found))
        peak = max(peak, bare.resident())
    return peak


def peaks() -> list[float]:
    """Two people, so that there are hide-screens, and a rival who searches."""
    rng, result = Random(1), []
    with opened(PacedPlayer, bare.FULL_HD, reduced_motion=True, speed="fast") as player:
        player.step = LONGEST_STEP
        player.click("new")
        player.seat("person", "person", "inspector")
        player.click("start")
        for _ in range(MATCHES):
            result.append(_play_a_match(player, rng))
            player.click("rematch", "start")
    return result


def measure() -> Iterator[Figure]:
    ours, theirs = in_new_process(peaks), in_new_process(bare.memory)
    yield Figure("Memory with the search process: peak in the first match, MiB", ours[0], theirs)
    yield Figure(f"Memory with the search process: peak in {MATCHES} matches, MiB", max(ours), theirs, LIMIT)
