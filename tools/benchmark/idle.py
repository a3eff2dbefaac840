"""Processor time while the game waits for input."""

import os
import time
from collections.abc import Iterator

import pygame

from game.app.loop import App
from tools.benchmark import bare
from tools.benchmark.figure import Figure, in_new_process
from tools.benchmark.paced_player import PacedPlayer, opened

SECONDS = 5
ABOVE_BARE = 0.4  # points of a core


def _waiting(app: App) -> float:
    """Percent of a core that the app's own loop takes, all threads counted."""
    app.audio.play("deny")
    if not pygame.mixer.get_init():
        raise RuntimeError("the mixer is not open")
    pygame.time.set_timer(pygame.QUIT, SECONDS * 1000, loops=1)
    start, used = time.perf_counter(), time.process_time()
    app.stack.running = True
    app.run()
    return 100 * (time.process_time() - used) / (time.perf_counter() - start)


def title_and_table() -> tuple[float, float]:
    with opened(PacedPlayer, bare.FULL_HD) as player:
        player.wait(3)  # for preloading to finish
        title = _waiting(player.app)
        player.click("new", "start", "uncover")
        player.wait_for("what_if")
        player.wait(1)
        return title, _waiting(player.app)


def has_audio() -> bool:
    try:
        pygame.mixer.init()
    except pygame.error:
        return False
    return True


def measure() -> Iterator[Figure]:
    if not in_new_process(has_audio):
        # The mixer's thread then runs as usual, and its output is thrown away.
        os.environ["SDL_AUDIODRIVER"] = "dummy"
    title, table = in_new_process(title_and_table)
    theirs = in_new_process(bare.idle, SECONDS)
    yield Figure("Waiting at the title, % of a core", title, theirs, theirs + ABOVE_BARE)
    yield Figure("Waiting at the table, % of a core", table, theirs, theirs + ABOVE_BARE)
