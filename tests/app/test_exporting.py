"""After an export the player is shown where it went, and can open the folder."""

import errno
import os
import shutil
import sys

import pytest

from game.app.exporting import export
from game.storage import exports
from tests.support.engine import random_match

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a folder without another program")


@pytest.fixture
def player(launch, tmp_path):
    player = launch(tmp_path / "侦探 & $games")
    player.load(random_match(1))
    player.click("reveal", "menu", "leave", "more", "matches", "export.0")
    return player


def folder_of(player):
    return player.app.store.folder.parent / "exports"


def test_the_file_is_named_and_its_folder_opens(player, opener):
    (path,) = folder_of(player).iterdir()
    assert player.sees(str(path))
    player.enter("open_folder")
    assert opener.opened()[0] == str(path.parent)
    player.click("done")
    assert "export.0" in player.controls


def test_no_export_replaces_another(launch, tmp_path):
    player = launch()
    for data in (b"one", b"two"):
        export(player.app.host, "kit", ".pdf", data)
    files = {path.name: path.read_bytes() for path in (tmp_path / "exports").iterdir()}
    assert files == {"detective-game-kit.pdf": b"one", "detective-game-kit-2.pdf": b"two"}


def test_a_failure_is_told_with_its_cause(player, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(exports, "write_atomically", full)
    player.click("done", "export.0")
    assert "could not be saved" in player.notice and "full" in player.notice
    assert "open_folder" not in player.controls


@pytest.mark.parametrize(
    ("frozen", "original", "passed_on"), [(True, None, ""), (True, "/mine", "/mine"), (False, None, "/bundle")]
)
@pytest.mark.skipif(sys.platform != "linux", reason="the library path is Linux's")
def test_a_frozen_game_keeps_its_libraries_to_itself(player, opener, monkeypatch, frozen, original, passed_on):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    player.click("open_folder")
    assert opener.opened()[1] == passed_on
    assert os.environ["LD_LIBRARY_PATH"] == "/bundle", "the worker needs it"


@posix
def test_a_missing_opener_is_reported(player, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    player.click("open_folder")
    assert "could not be opened" in player.notice


def test_a_folder_that_has_gone_is_reported(player):
    shutil.rmtree(folder_of(player))
    player.click("open_folder")
    assert "could not be opened" in player.notice
