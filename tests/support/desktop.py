"""The real program in a real window, driven from outside as a player would drive it."""

import json
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil

from game.storage.match_format import SavedMatch
from game.storage.store import MatchStore
from tests.support import win32, x11
from tests.support.programs import PATIENCE, bare_environment, is_alive, running, wait_for

open_desktop = win32.open_desktop if sys.platform == "win32" else x11.open_desktop


@contextmanager
def open_game(command, folder, **variables):
    """Starts `command` in the empty `folder`, with a person and two masters seated."""
    settings = {
        "window_size": [1024, 640],
        "speed": "fast",
        "reduced_motion": True,
        "mode": "full",
        "bots": [None, "master", "master"],
    }
    (folder / "settings.json").write_text(json.dumps(settings))
    with open_desktop(folder, bare_environment()) as desktop, ExitStack() as stack:
        environment = desktop.environment | {"DETECTIVE_GAME_HOME": str(folder), **variables}
        errors = stack.enter_context((folder / "stderr.txt").open("wb"))

        def launch():
            return stack.enter_context(running(command, env=environment, cwd=folder, stderr=errors))

        game = RunningGame(launch, desktop, folder)
        game.start()
        yield game


class RunningGame:
    """It is seen only through its saves and its processes, and driven by keys, so no layout can break a test."""

    def __init__(self, launch, desktop, folder):
        self._launch, self._desktop, self._folder = launch, desktop, folder

    def start(self):
        self._process = self._launch()
        self.wait_for(self.has_focus, "the window")

    def has_focus(self):
        return self._desktop.has_focus(self._process.pid)

    def _is_listening(self):
        # A key sent to a busy game would only queue, and on a loaded machine the queue would never drain.
        return self.has_focus() and self._desktop.is_idle(self._process.pid)

    def press(self, keys):
        self.wait_for(self._is_listening, f"its turn to take {keys}")
        self._desktop.press(keys)
        time.sleep(0.6)  # the game ignores a key that is drummed on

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
            with suppress(psutil.Error, OSError):  # it has ended, or on Windows has not yet begun
                if "--multiprocessing-fork" in child.cmdline():
                    found.append(child)
        return found

    def wait_for(self, condition, what, pressing=None):
        def attempt():
            assert self._process.poll() is None, f"the game ended before {what}:\n{self.errors()}"
            if not (result := condition()) and pressing and self._is_listening():
                self.press(pressing)
            return result

        return wait_for(attempt, what)

    def deal(self):
        """Enter opens the setup screen, accepts the name and deals."""
        self.wait_for(self.saved, "the deal", pressing="Return")

    def play_until(self, condition, what):
        """Enter confirms a move, hurries what is moving, and goes on from the scoring."""

        def attempt():
            if (match := self.saved().replay()).to_move == 0:
                move = max(match.legal_moves(), key=lambda move: (move.amount, move.verb != "aid"))
                verb = {"interrogate": "q", "inspect": "w", "bet": "e", "aid": "r"}.get(move.verb, "x")
                for key in (verb, *map(str, move.args), "Return"):
                    self.press(key)
            return condition()

        self.wait_for(attempt, what, pressing="Return")

    def print_kit(self):
        """Through the rulebook. Returns the file."""
        self.press("F1")
        self.press("p")
        [kit] = self.wait_for(lambda: list(self._folder.glob("exports/*.pdf")), "the kit", pressing="Return")
        return kit

    def close(self):
        """Closes the window, and checks that this ends everything cleanly."""
        descendants = self.descendants()
        self.press("alt+F4")
        assert self._process.wait(PATIENCE) == 0, self.errors()
        wait_for(lambda: not any(map(is_alive, descendants)), f"the end of {descendants}")
        assert "Traceback" not in self.errors(), self.errors()


def play_a_case(game):
    """From the title screen, in the match under way if there is one, to beyond the scoring, and out by Alt+F4."""
    game.deal()
    [worker] = game.wait_for(game.workers, "the bots' process", pressing="Return")

    def scoring_is_dismissed():
        saved = game.saved()
        return saved.finished or sum(move.startswith("deal") for move in saved.moves) > 1

    game.play_until(scoring_is_dismissed, "the end of the case")
    # A worker that fails is replaced, and in the end a weaker bot moves in its stead.
    assert game.workers() == [worker]
    game.close()
    saved = game.saved()
    assert saved.bots == (None, "master", "master")
    assert saved.replay().outcomes
