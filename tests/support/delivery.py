"""What the checks of the executable and of the packages share."""

import json
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from tests.support.programs import bare_environment

ROOT = Path(__file__).parents[2]
JUNK = ["assets/art/.DS_Store", "assets/art/Thumbs.db", "game/app.py.orig", "engine/match.py~", "notes.txt"]

# On Linux a missing Xvfb fails these tests, so that CI cannot pass by skipping them.
needs_a_desktop = pytest.mark.skipif(sys.platform == "darwin", reason="macOS lets no program press keys unasked")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs an X11 desktop of its own")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=bare_environment(), capture_output=True, timeout=900)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode(errors="replace")


def remove(folder):
    if sys.platform == "win32":  # Git's objects are read-only, which there forbids deleting them.
        for path in folder.rglob("*"):
            path.chmod(stat.S_IWRITE)
    shutil.rmtree(folder)


def shipped_files():
    """Every module and asset in the checkout, whatever imports or reads it."""
    paths = [*ROOT.glob("engine/**/*.py"), *ROOT.glob("game/**/*.py"), *ROOT.glob("assets/**/[!.]*")]
    return {path.relative_to(ROOT).as_posix() for path in paths if path.is_file() and path.suffix != ".pyc"}


def check_command_line(program, folder):
    assert run(program, "--version", cwd=folder).split() == ["detective-game", __version__]
    assert json.loads(run(program, "resolve", "(3):R6,B4 (4) (9) [1] (5):Y5 6", "--json", cwd=folder))["murderer"] == 3
    simulate = ["simulate", "--bots", "rookie,rookie,rookie", "--matches", "4", "--workers", "2"]
    assert json.loads(run(program, *simulate, "--json", cwd=folder))["matches"] == 4
    assert "%" in run(program, *simulate, cwd=folder)  # the tables
    assert json.loads(run(program, "print", "kit.pdf", "--ink-saver", "--json", cwd=folder))["bytes"] > 500_000
    assert (folder / "kit.pdf").read_bytes().startswith(b"%PDF")
