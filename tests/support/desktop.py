"""A virtual X11 desktop, on which the real program is driven from outside as a player would drive it."""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil

from game.saves.match_format import SavedMatch
from game.saves.profile_file import ProfileFile
from game.saves.store import MatchStore
from tests.support.saves import with_nothing_due

MISSING = [program for program in ("Xvfb", "xdotool", "openbox") if not shutil.which(program)]
PATIENCE = 120  # seconds; only a failure ever waits this long

# The window manager is there to ask the window to close, as its close button would.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
<applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"""


def bare_environment():
    """Nothing in it leads to the checkout, or to the Python that runs the tests."""
    return {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def is_alive(process):
    # In a container, nothing may ever collect an orphan that has ended.
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()


@contextmanager
def open_game(command, folder, **variables):
    """Starts `command` in the empty `folder`, on a desktop of its own, with a person and two masters seated."""
    settings = {
        "window_size": [1024, 640],
        "speed": "fast",
        "reduced_motion": True,
        "mode": "full",
        "bots": [None, "master", "master"],
    }
    (folder / "settings.json").write_text(json.dumps(settings))
    ProfileFile(folder).update(with_nothing_due)  # so that Enter on the title is New match
    (folder / "openbox.xml").write_text(OPENBOX)
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
        server = stack.enter_context(_running(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        environment = bare_environment() | {
            "DISPLAY": f":{number}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "LC_ALL": "C.UTF-8",
            "DETECTIVE_GAME_HOME": str(folder),
            "HOME": str(folder),  # where Openbox runs its start-up command, and keeps its log
            **variables,
        }
        manager = ["openbox", "--sm-disable", "--config-file", folder / "openbox.xml", "--startup", "touch managed"]
        stack.enter_context(_running(manager, env=environment, cwd=folder, stderr=subprocess.DEVNULL))
        wait_for((folder / "managed").exists, "the window manager")
        errors = stack.enter_context((folder / "stderr.txt").open("wb"))
        process = stack.enter_context(_running(command, env=environment, cwd=folder, stderr=errors))
        game = RunningGame(process, environment, folder)
        game.wait_for(game.has_focus, "the window")
        yield game


class RunningGame:
    """It is seen only through its saves and its processes, and driven by keys, so no layout can break a test."""

    def __init__(self, process, environment, folder):
        self._process, self._environment, self._folder = process, environment, folder

    def xdotool(self, *arguments):
        command = ["xdotool", *arguments]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True, timeout=PATIENCE).stdout

    def has_focus(self):
        return self.xdotool("getactivewindow", "getwindowpid").strip() == str(self._process.pid)

    def _is_idle(self):
        return psutil.Process(self._process.pid).status() == psutil.STATUS_SLEEPING

    def errors(self):
        return (self._folder / "stderr.txt").read_text(encoding="utf-8", errors="replace")

    def saved(self):
        paths = MatchStore(self._folder).paths()
        return SavedMatch.read(paths[0]) if paths else None

    def descendants(self):
        return psutil.Process(self._process.pid).children(recursive=True)

    def workers(self):
        found = []
        for child in self.descendants():
            with suppress(psutil.NoSuchProcess):
                if "--multiprocessing-fork" in child.cmdline():
                    found.append(child)
        return found

    def wait_for(self, condition, what, pressing=None):
        def attempt():
            assert self._process.poll() is None, f"the game ended before {what}:\n{self.errors()}"
            # A key sent to a busy game would only queue, and on a loaded machine the queue would never drain.
            if not (result := condition()) and pressing and self._is_idle():
                self.xdotool("key", pressing)
                time.sleep(0.6)  # the game ignores a key that is drummed on
            return result

        return wait_for(attempt, what)

    def deal(self):
        """Enter opens the setup screen, accepts the name and deals."""
        self.wait_for(self.saved, "the deal", pressing="Return")

    def close(self):
        """Closes the window, and checks that this ends everything cleanly."""
        descendants = self.descendants()
        self.xdotool("key", "alt+F4")
        assert self._process.wait(PATIENCE) == 0, self.errors()
        wait_for(lambda: not any(map(is_alive, descendants)), f"the end of {descendants}")
        assert "Traceback" not in self.errors(), self.errors()


def play_a_case(game):
    """From the title screen to beyond the scoring, and out through the window's close button."""
    game.deal()
    [worker] = game.wait_for(game.workers, "the bots' process")

    def scoring_is_dismissed():
        saved = game.saved()
        return saved.finished or sum(move.startswith("deal") for move in saved.moves) > 1

    # Enter takes the first choice on offer, hurries what is moving, and goes on from the scoring.
    game.wait_for(scoring_is_dismissed, "the end of the case", pressing="Return")
    # A worker that fails is replaced, and in the end a weaker bot moves in its stead.
    assert game.workers() == [worker]
    game.close()
    saved = game.saved()
    assert saved.bots == (None, "master", "master")
    assert saved.replay().outcomes
