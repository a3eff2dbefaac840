"""Whatever else turns up in the game's folder is passed over, and nothing waits for it."""

import os
import shutil
import socket
from contextlib import chdir
from pathlib import Path

import pytest

from engine.errors import ReadError
from game.storage.disk import backup_of
from game.storage.match_format import SavedMatch
from game.storage.settings import SettingsFile
from game.storage.store import MatchStore

SAMPLE = Path(__file__).parents[1] / "samples/match-format-1.json"
OWN_NAME = "20300101-120000-abcdef.json"
APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        \x00\x02\x00\x00\x00\t\x00\x00\x002\x00\x00\x0e\xb0"


def make_socket(path):
    with chdir(path.parent), socket.socket(socket.AF_UNIX) as bound:  # the whole path would be too long for it
        bound.bind(path.name)


NOT_FILES = {
    "folder": Path.mkdir,
    "pipe": lambda path: os.mkfifo(path),
    "socket": make_socket,
    "device": lambda path: path.symlink_to("/dev/zero"),
    "dangling link": lambda path: path.symlink_to(path.with_name("nowhere")),
    "looping link": lambda path: path.symlink_to(path),
}


@pytest.fixture(params=NOT_FILES if os.name == "posix" else ["folder"])
def plant(request):
    return NOT_FILES[request.param]


@pytest.fixture
def store(tmp_path):
    store = MatchStore(tmp_path)
    store.folder.mkdir()
    return store


@pytest.fixture
def good(store):
    """A match that is older than anything a test adds."""
    path = Path(shutil.copy(SAMPLE, store.new_path()))
    os.utime(path, (1e9, 1e9))
    return path


@pytest.mark.parametrize(
    "names", [["settings.json"], ["settings.json.bak"], [".lock"], ["settings.json", "settings.json.bak"]], ids=" ".join
)
def test_settings_load_and_save_past_what_is_no_file(tmp_path, plant, names):
    for name in names:
        plant(tmp_path / name)
    file = SettingsFile(tmp_path)
    for volume in (10, 20):
        file.change({"volume": volume})
    assert (file.failure, SettingsFile(tmp_path).settings.volume) == (None, 20)
    assert not list(tmp_path.glob("*.tmp")) and not (tmp_path / "nowhere").exists()


def test_matches_are_listed_saved_and_deleted_past_what_is_no_file(store, good, plant):
    for name in (OWN_NAME, "x.json", ".lock", "index", backup_of(good).name):
        plant(store.folder / name)
    assert (store.paths(), store.unfinished()) == ([good], good)
    store.autosave(*store.open(good))
    assert (store.saved, store.paths()) == (True, [good])
    store.delete(good)
    assert store.paths() == []


def test_a_match_whose_file_becomes_something_else_goes_on_in_a_new_one(store, good, plant):
    file, saved = store.open(good)
    good.unlink()
    plant(good)
    store.autosave(file, saved)
    assert (store.saved, store.paths()) == (True, [file.path])


def test_what_is_dropped_on_the_window_is_refused_unless_it_is_a_file(tmp_path, plant):
    plant(tmp_path / "a.json")
    with pytest.raises(ReadError) as caught:
        SavedMatch.read(tmp_path / "a.json")
    assert caught.value.code in ("not_a_file", "folder", "no_file")


def test_other_programs_files_do_not_take_over_continue(store, good):
    record = SAMPLE.read_bytes()
    strays = {"._x.json": APPLE_DOUBLE, "x.json": APPLE_DOUBLE, ".DS_Store": b"\0\0\0\1Bud1", "Thumbs.db": b"\xd0\xcf"}
    strays |= {"a.json~": record, ".#a.json": record, "~$a.json": record, "a.json.swp": record, "empty.json": b""}
    strays |= {f"{number}.json": b'{"format": "pgn", "moves": ["e4"]}' for number in range(10)}
    for name, data in strays.items():
        (store.folder / name).write_bytes(data)
    assert (store.paths(), store.unfinished()) == ([good], good)


@pytest.mark.parametrize(
    ("name", "data", "backup"),
    [
        (OWN_NAME, b"", False),
        (OWN_NAME, APPLE_DOUBLE, False),
        ("renamed.json", b"\0" * 100, True),
        ("renamed.json", SAMPLE.read_bytes()[:-40], False),
        ("renamed.json", "｛“Format”：1，“STARTER”：“red”，“moves”：［］｝".encode("utf-16"), False),
    ],
    ids=["empty", "overwritten", "backed up", "cut short", "typed"],
)
def test_a_match_counts_however_damaged_or_renamed(store, good, name, data, backup):
    (path := store.folder / name).write_bytes(data)
    if backup:
        shutil.copy(SAMPLE, backup_of(path))
    assert (store.paths(), store.unfinished()) == ([path, good], path)
