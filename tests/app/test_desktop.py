"""Starting on an awkward desktop, and stopping on an unexpected error."""

import os
import shutil
import subprocess
import sys
import traceback
from pathlib import Path

import pygame
import pytest

from engine.bots import RIVALS
from engine.model.rule_set import STANDARD
from game.app import to
from game.app.loop import App
from game.cli import main
from game.launch import run_window
from game.storage.match_format import SavedMatch
from game.storage.store import MatchStore
from game.words import i18n
from tests.support.programs import wait_for

ROOT = Path(__file__).parents[2]
NOT_UTF8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LANGUAGE": "zh"}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="sets up a Linux desktop")

DROP_A_FILE = """
import os, sys
import pygame
from game.app.loop import App
from game.cli import main

def run(app):
    assert sys.stdout is sys.stderr is None
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=os.environb[b"RECORD"].decode()))
    app.tick(0)
    app.audio.play("click")
    assert app.stack.top.flow.state.seat == 1 and not pygame.mixer.get_init()

App.run = run
sys.exit(main([]))
"""


@linux_only
def test_no_audio_no_streams_and_chinese_folders_under_an_ascii_locale(tmp_path):
    folder = tmp_path / "侦探 é"
    folder.mkdir()
    for package in ("game", "engine", "assets"):
        (folder / package).symlink_to(ROOT / package)
    record = shutil.copy(ROOT / "tests/samples/match-format-1.json", folder / "对局.json")
    changes = {"DETECTIVE_GAME_HOME": str(folder), "RECORD": str(record), "SDL_AUDIODRIVER": "absent", **NOT_UTF8}
    command = ["sh", "-c", 'exec "$0" -c "$1" <&- >&- 2>&-', sys.executable, DROP_A_FILE]
    status = subprocess.run(command, cwd=folder, env=os.environ | changes, timeout=120).returncode
    assert status == 0, [log.read_text() for log in folder.glob("logs/*")]
    assert SavedMatch.read(MatchStore(folder).paths()[0]).names[1] == "王喆"


@linux_only
def test_with_no_display_it_says_so_in_a_language_that_the_terminal_can_show(tmp_path):
    bare = {"DETECTIVE_GAME_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), **NOT_UTF8}
    done = subprocess.run([sys.executable, "-m", "game"], cwd=ROOT, env=bare, capture_output=True, timeout=120)
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"needs a screen" in done.stderr and b"Traceback" not in done.stderr


@pytest.fixture
def boxes(tmp_path, monkeypatch):
    """The message boxes of a windowed build."""
    shown = []
    monkeypatch.setenv("DETECTIVE_GAME_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(pygame.display, "message_box", lambda title, words, **options: shown.append(words))
    yield shown
    i18n.set_language("en")


def crash_in_a_match(monkeypatch, meanwhile=lambda: None):
    def run(app):
        app.stack.go(to.NewMatch(STANDARD, {}))
        meanwhile()
        app.stack.top.closed = lambda: 1 / 0
        try:
            raise KeyError(app.store.open(app.store.unfinished())[1].moves[0])
        except KeyError as error:
            raise RuntimeError(error.args[0]) from error

    monkeypatch.setattr(App, "run", run)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert run_window() == 1


def test_an_unexpected_error_saves_the_match_and_points_to_a_log_without_secrets(tmp_path, monkeypatch, boxes):
    home = tmp_path / "home"
    home.touch()  # so the match is still unsaved when the error comes
    crash_in_a_match(monkeypatch, home.unlink)
    (log,) = home.glob("logs/*.log")
    deal = SavedMatch.read(MatchStore(home).paths()[0]).moves[0]
    assert str(log) in boxes[0] and "is saved" in boxes[0]
    assert all(words in log.read_text() for words in ("KeyError", "RuntimeError", "in run"))
    assert deal.removeprefix("deal ") not in log.read_text() + boxes[0]


def test_with_no_usable_folder_neither_a_log_nor_a_save_is_claimed(tmp_path, monkeypatch, boxes):
    (tmp_path / "home").touch()
    crash_in_a_match(monkeypatch)
    assert "No log could be written" in boxes[0] and "could not be saved" in boxes[0]


@linux_only
def test_a_log_on_a_full_disk_is_not_claimed_and_not_printed_instead(tmp_path, monkeypatch, boxes, capsys):
    monkeypatch.setattr("logging.FileHandler._open", lambda handler: Path("/dev/full").open("w"))  # noqa: SIM115
    monkeypatch.setattr("logging.raiseExceptions", True)
    monkeypatch.setattr(App, "run", lambda app: faulty_bot(None, None))
    assert run_window() == 1
    assert "No log could be written" in boxes[0] and "BUTLER" not in capsys.readouterr().err


def test_an_error_before_the_window_opens_is_told_too(monkeypatch, boxes, capsys):
    monkeypatch.setattr("game.app.startup.Window", lambda settings: 1 / 0)
    assert run_window() == 1
    assert capsys.readouterr().err.strip() == boxes[0]


def faulty_bot(view, rng):
    raise LookupError("the murderer is " + "the Butler".upper())


def faulty_batch(plan, batch):
    faulty_bot(None, None)


def log_of(tmp_path, monkeypatch, begin):
    def run(app):
        begin(app)
        wait_for(lambda: app.tick(0.05) and False, "the error")

    monkeypatch.setattr(App, "run", run)
    assert run_window() == 1
    (log,) = tmp_path.glob("home/logs/*.log")
    return log.read_text()


def test_a_bug_in_a_bot_reaches_the_log_without_its_message(tmp_path, monkeypatch, boxes, capfd):
    monkeypatch.setitem(RIVALS, "master", faulty_bot)
    table = {"starter": "red", "bots": ("master", "master", None)}
    log = log_of(tmp_path, monkeypatch, lambda app: app.stack.go(to.NewMatch(STANDARD, table)))
    assert "in faulty_bot" in log and "builtins.LookupError" in log
    assert "BUTLER" not in log + boxes[0] + capfd.readouterr().err
    assert len(SavedMatch.read(MatchStore(tmp_path / "home").paths()[0]).moves) == 2, "no other bot moved for it"


def test_so_does_one_in_the_lab(tmp_path, monkeypatch, boxes):
    def begin(app):
        app.stack.go(to.Lab())
        app.stack.top._run()

    monkeypatch.setattr("game.workshop.lab.runner._play_batch", faulty_batch)
    log = log_of(tmp_path, monkeypatch, begin)
    assert "in faulty_bot" in log and "builtins.LookupError" in log and "BUTLER" not in log


def test_on_the_command_line_it_is_a_traceback(monkeypatch, boxes):
    monkeypatch.setattr("game.workshop.lab.runner._play_batch", faulty_batch)
    with pytest.raises(LookupError) as caught:
        main(["simulate", "--bots", "random,random,random", "--matches", "1", "--json"])
    assert "in faulty_bot" in "".join(traceback.format_exception(caught.value))
