"""Continue and the list go by what was last played, whatever the file times say, and read few files to find it."""

import os
import shutil
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from game.screens.campaign.briefing import BriefingScene
from game.storage import model_file
from game.storage.store import MatchFile, MatchStore
from tests.support.campaign import open_at
from tests.support.saves import version

SAMPLES = Path(__file__).parents[1] / "samples"
FINISHED = version(0).model_copy(update={"finished": True})


def plant(folder, count, saved=FINISHED, time=1.7e9):
    """As a release without the index left them. The latest comes first."""
    (folder / "matches").mkdir(exist_ok=True)
    paths, text = [], saved.to_json()
    for second in range(int(time), int(time) + count):
        paths.append(path := folder / f"matches/{datetime.fromtimestamp(second):%Y%m%d-%H%M%S}-abcdef.json")
        path.write_text(text)
        os.utime(path, (second, second))
    return paths[::-1]


def leave_a_match(player, name):
    player.begin((name, "Bo", "Cy"))
    player.click("menu", "leave")


def continued(player):
    player.click("continue", "uncover")
    return player.scene.session.names[0]


def intercept_the_index(monkeypatch, write):
    real = model_file.write_atomically
    monkeypatch.setattr(
        model_file, "write_atomically", lambda path, data: (write if path.name == "index" else real)(path, data)
    )


@pytest.fixture
def reads(monkeypatch):
    paths, real = [], Path.open
    monkeypatch.setattr(Path, "open", lambda path, *rest, **how: paths.append(path) or real(path, *rest, **how))
    return lambda: [path for path in paths if path.match("matches/*.json")]


def test_continue_looks_past_any_number_of_finished_matches(launch, tmp_path):
    leave_a_match(launch(), "Ada")
    store = MatchStore(tmp_path)
    for _ in range(30):
        store.autosave(MatchFile(store.new_path()), FINISHED)
    assert continued(launch()) == "Ada"


def test_a_match_saved_under_a_fast_clock_does_not_stay_first(launch, tmp_path):
    plant(tmp_path, 1, version(0), time=2.1e9)
    leave_a_match(launch(), "Ada")
    assert continued(launch()) == "Ada"


@pytest.mark.parametrize("spread", [0, 1000], ids=["equal", "shuffled"])
def test_a_copied_folder_keeps_its_order(launch, tmp_path, spread):
    player, rng, names = launch(tmp_path / "old"), Random(1), ("One", "Two", "Three", "Four")
    for name in names:
        leave_a_match(player, name)
    player.click("more", "matches", "resume.2", "uncover", "menu", "leave")
    for path in shutil.copytree(tmp_path / "old", tmp_path / "new").glob("matches/*"):
        os.utime(path, (time := 1.7e9 + rng.randint(0, spread), time))
    player = launch(tmp_path / "new")
    player.click("more", "matches")
    assert [text for text in player.texts if text in names] == ["Two", "Four", "Three", "One"]
    assert continued(launch(tmp_path / "new")) == "Two"


@pytest.mark.parametrize("index", [None, b"", b"[1]", b'{"a.json": [1], "b.json": 2}', b"\xff\0\1"])
def test_without_a_usable_index_the_file_times_decide_once(store, tmp_path, index):
    unfinished = plant(tmp_path, 2, version(0), time=1.6e9)
    order = [*plant(tmp_path, 12), *unfinished]
    before = [path.read_bytes() for path in order]
    if index is not None:
        (store.folder / "index").write_bytes(index)
    assert (store.paths(), store.unfinished()) == (order, unfinished[0])
    os.utime(order[-1])
    assert (MatchStore(tmp_path).paths(), [path.read_bytes() for path in order]) == (order, before)


def test_a_stored_index_keeps_its_order(store, tmp_path):
    for path, name in zip(plant(tmp_path, 3, version(0)), "abc", strict=True):
        path.rename(path.with_stem(name))
    shutil.copy(SAMPLES / "index-of-matches.json", store.folder / "index")
    assert [path.stem for path in store.paths()] == ["b", "c", "a"]


def test_continue_skips_a_finished_match_from_a_newer_version(store, file):
    store.new_path().write_text('{"format": 2, "finished": true}')
    assert store.unfinished() == file.path


def test_hidden_files_and_other_kinds_are_not_matches(store, file):
    for name in ("._a.json", ".DS_Store", "Thumbs.db", "a.json~", "a.json.swp"):
        shutil.copy(file.path, store.folder / name)
    (store.folder / "folder.json").mkdir()
    assert store.paths() == [file.path]


@pytest.mark.parametrize("data", [b"", b"\0" * 100, b'{"format": 1, "sta'])
def test_a_match_is_listed_however_damaged_or_renamed(store, file, data):
    (path := store.folder / "renamed.json").write_bytes(data)
    assert (store.paths(), store.unfinished()) == ([path, file.path], path)


def test_a_first_save_goes_ahead_of_files_that_were_never_listed(store, tmp_path):
    plant(tmp_path, 2, version(0), time=2.1e9)
    store.autosave(file := MatchFile(store.new_path()), version(1))
    assert MatchStore(tmp_path).unfinished() == file.path


def test_of_two_copies_the_one_that_saved_last_is_first(store, file, tmp_path):
    other = MatchStore(tmp_path)
    other.autosave(theirs := MatchFile(other.new_path()), version(1))
    assert store.paths() == [theirs.path, file.path]
    store.autosave(file, version(3))
    assert other.paths() == [file.path, theirs.path]


def test_finishing_is_seen_even_if_the_size_stays(store, file):
    size = store.unfinished().stat().st_size
    store.autosave(file, version(10).model_copy(update={"finished": True}))
    assert (file.path.stat().st_size, store.unfinished()) == (size, None)


def test_neither_further_moves_nor_looking_write_the_index(store, file, monkeypatch):
    intercept_the_index(monkeypatch, lambda *_: pytest.fail("written"))
    store.autosave(file, version(3))
    assert store.unfinished() == file.path


def test_an_index_that_could_not_be_written_stops_no_save_and_is_written_later(store, file, tmp_path, monkeypatch):
    store.autosave(MatchFile(store.new_path()), version(1))
    with monkeypatch.context() as patch:
        intercept_the_index(patch, lambda *_: os.close(-1))
        store.autosave(file, version(3))
        assert (store.failure, store.unfinished()) == (None, file.path)
    store.unfinished()
    assert MatchStore(tmp_path).unfinished() == file.path


def test_neither_the_title_nor_a_chapter_reads_two_thousand_matches(launch, tmp_path, reads):
    latest, *_ = plant(tmp_path, 2000)
    (old,) = plant(tmp_path, 1, version(0).model_copy(update={"chapter": "cop"}), time=1.6e9)
    planted = len(reads())
    launch()
    first = len(reads())
    player = launch()
    assert "continue" in player.controls
    assert isinstance(open_at(player, "student", "match"), BriefingScene)
    open_at(player, "cop", "match")
    assert player.app.stack.scenes[1].session.chapter == "cop"
    assert (first - planted, set(reads()[first:])) == (2001, {latest, old})
