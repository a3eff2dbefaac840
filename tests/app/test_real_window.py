"""The real program in a real window, under a virtual X server."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.match_store import MatchStore
from game.storage import SavedMatch

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs the programs Xvfb and xdotool"
)

# A packaged executable can be put through the same test.
COMMAND = [path] if (path := os.environ.get("DETECTIVE_GAME_EXECUTABLE")) else [sys.executable, "-m", "game"]


@pytest.fixture
def desktop(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "LC_ALL": "C.UTF-8",
            "DETECTIVE_GAME_HOME": str(tmp_path),
            "PYTHONPATH": str(Path(__file__).parents[2]),
        }
        server.terminate()


def test_a_match_is_started_by_mouse_and_played_by_keyboard(desktop, tmp_path):
    settings = {"window_size": [1280, 800], "speed": "fast", "reduced_motion": True, "tutorial_offered": True}
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    store = MatchStore(tmp_path)

    def xdotool(*arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)], env=desktop, check=True, capture_output=True, timeout=60
        )

    def repeat(*arguments, until):
        for _ in range(60):
            xdotool(*arguments)
            time.sleep(1)
            if until():
                return
        raise AssertionError(f"the window never answered {arguments}")

    with subprocess.Popen(COMMAND, env=desktop, cwd=tmp_path, stderr=subprocess.PIPE) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).stdout.split()[0].decode()
            xdotool("windowfocus", "--sync", window)
            # Enter opens the setup screen, where the click lands on Deal.
            repeat("key", "Return", "mousemove", "--window", window, 1000, 705, "click", 1, until=store.paths)
            # Enter alone passes the laptop, lifts the hide-screen, and chooses and confirms an interrogation.
            repeat("key", "Return", until=lambda: len(SavedMatch.read(store.paths()[0]).moves) > 2)
            assert game.poll() is None
        finally:
            game.terminate()
        assert b"Traceback" not in game.stderr.read()
    assert SavedMatch.read(store.paths()[0]).moves[2].startswith("interrogate")
