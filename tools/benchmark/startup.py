"""From starting a process to its first frame."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.storage.settings import SettingsFile
from game.storage.store import MatchStore
from tools.benchmark import cases
from tools.benchmark.bare import FULL_HD
from tools.benchmark.figure import Figure

RUNS = 11
TIMES_BARE = 2.5

BARE = f"""
import pygame, pydantic
pygame.display.init()
window = pygame.Window("bare", {FULL_HD}, resizable=True)
window.get_surface().fill((10, 30, 30))
window.flip()
print(flush=True)
"""

# The real entry point and loop. It reports the first frame, and the first whose backdrop is not a draft.
GAME = """
from game.cli import main
import game.launch
play = game.launch._play
def reporting(app, record):
    from game.ui import backdrops
    tick, frames = app.tick, []
    def reported(seconds):
        if drew := tick(seconds):
            frames.append(backdrops.finished("title", app.renderer.drawn_size))
            print(end="\\n" * ((len(frames) == 1) + frames[-1]), flush=True)
            app.stack.running = not frames[-1]
        return drew
    app.tick = reported
    play(app, record)
game.launch._play = reporting
main([])
"""


def _frames(program: str, folder: str) -> list[float]:
    """Milliseconds until each line that the program prints."""
    # Both programs keep their bytecode, as installed ones do.
    environment = os.environ | {"DETECTIVE_GAME_HOME": folder, "PYTHONPYCACHEPREFIX": folder}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, env=environment) as process:
        times = [1000 * (time.perf_counter() - start) for _ in process.stdout or ()]
    if process.returncode:
        raise RuntimeError("the program failed")
    return times


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        SettingsFile(Path(folder)).change({"window_size": FULL_HD})
        store = MatchStore(Path(folder))
        store.save(store.new_path(), cases.saved(cases.random_case(0)))
        # In turns, so that a change in the machine's load falls on both alike. The first pair compiles.
        runs = [_frames(GAME, folder) + _frames(BARE, folder) for _ in range(1 + RUNS)][1:]
    ours, sharp, theirs = (median(times) for times in zip(*runs, strict=True))
    yield Figure("First frame, with a match to continue, ms", ours, theirs)
    yield Figure("First finished frame, ms", sharp, theirs, TIMES_BARE * theirs)
