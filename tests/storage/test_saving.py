"""Whatever goes wrong with a save, at most the move in progress is lost."""

import errno
import json
import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from random import Random

import pytest

from engine.errors import RecordError
from engine.formats.textio import MAX_BYTES
from game.match.session import Session
from game.storage import model_file
from game.storage.disk import remove_stale_temporary_files
from game.storage.match_format import SavedMatch
from game.storage.model_file import backup_of, locked
from game.storage.settings import MAX_STORED_NAME
from game.storage.store import MatchFile, MatchStore
from tests.support.saves import version

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests/samples/match-format-1.json"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs resource limits or modes, which Windows lacks")


def on_disk(path):
    return SavedMatch.read(path).watched


def fail(*arguments, **options):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_the_data_is_synced_before_it_replaces_the_file(store, file, monkeypatch):
    steps, replace = [], Path.replace
    monkeypatch.setattr(os, "fsync", lambda handle: steps.append(os.fstat(handle).st_ino))
    monkeypatch.setattr(Path, "replace", lambda temporary, path: steps.append(path) or replace(temporary, path))
    store.autosave(file, version(3))
    assert steps == [file.path.stat().st_ino, file.path, backup_of(file.path).stat().st_ino, backup_of(file.path)]
    assert (on_disk(file.path), on_disk(backup_of(file.path))) == (3, 2)


@pytest.mark.parametrize("step", ["pathlib.Path.mkdir", "pathlib.Path.open", "os.fsync", "pathlib.Path.replace"])
def test_a_failed_step_leaves_the_last_save_and_is_made_good_later(store, file, monkeypatch, step):
    with monkeypatch.context() as patch:
        patch.setattr(step, fail)
        store.autosave(file, version(3))
    assert (store.failure.errno, store.saved) == (errno.ENOSPC, False)
    assert (on_disk(file.path), on_disk(backup_of(file.path))) == (2, 1)
    assert not list(store.folder.glob("*.tmp"))
    store.flush()
    assert (store.failure, store.paths(), on_disk(file.path)) == (None, [file.path], 3)


def test_a_match_too_large_to_be_read_again_does_not_replace_the_last_save(store, file):
    store.autosave(file, version(3).model_copy(update={"note": "x" * MAX_BYTES}))
    assert (store.failure.errno, on_disk(file.path)) == (errno.EFBIG, 2)


@posix_only
def test_a_disk_that_fills_in_the_middle_of_a_write(store, file):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        store.autosave(file, version(3))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (store.failure.errno, on_disk(file.path), on_disk(backup_of(file.path))) == (errno.EFBIG, 2, 1)
    assert not list(store.folder.glob("*.tmp"))


@posix_only
def test_a_read_only_folder(store, file):
    user, third = os.geteuid(), version(3)
    store.folder.chmod(0o555)
    os.seteuid(user or 65534)  # permissions do not bind root
    try:
        store.autosave(file, third)
    finally:
        os.seteuid(user)
        store.folder.chmod(0o755)
    assert (store.failure.errno, on_disk(file.path)) == (errno.EACCES, 2)


PLAY_FOR_EVER = """
import sys
from pathlib import Path
from random import Random
from engine.model.rule_set import STANDARD
from game.storage.store import MatchFile, MatchStore
from game.match.session import Session

store, rng = MatchStore(Path(sys.argv[1])), Random()

def save(saved):
    store.autosave(file, saved)
    assert store.saved
    sys.stdout.write(f"{file.path.name} {len(saved.moves)} {saved.watched}\\n")
    sys.stdout.flush()

while True:
    file = MatchFile(store.new_path())
    session = Session.begin(STANDARD, save)
    while session.to_move is not None:
        session.watched += 1
        session.play(rng.choice(session.bot_question()[1].legal))
"""


@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.soak)])
def test_killing_the_game_loses_at_most_the_move_in_progress(tmp_path, kills):
    rng = Random(1)
    for kill in range(kills):
        store = MatchStore(tmp_path / str(kill // 10))
        command = [sys.executable, "-c", PLAY_FOR_EVER, str(store.folder.parent)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
            first = game.stdout.readline()
            time.sleep(rng.uniform(0, 0.03))
            game.kill()
            name, moves, turns = (first + game.stdout.read()).splitlines()[-1].split()
        saved = SavedMatch.read(store.folder / name)
        assert len(saved.moves) >= int(moves)
        assert saved.watched - int(turns) in (0, 1)
        for path in (*store.paths(), *store.folder.glob("*.json.bak")):
            SavedMatch.read(path).replay()
        with locked(store.folder):
            pass


def test_only_stale_temporary_files_are_removed(tmp_path):
    stale, kept = ["a.json.12.tmp", "a.json.bak.12.tmp", "index.12.tmp"], ["a.json", "a.json.bak", "notes.tmp"]
    for name in stale + kept:
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (1e9, 1e9))
    (tmp_path / "b.json.13.tmp").touch()
    remove_stale_temporary_files(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {*kept, "b.json.13.tmp"}


def test_of_two_copies_the_later_writer_moves_to_a_file_of_its_own(store, file, tmp_path):
    other = MatchStore(tmp_path)
    theirs, saved = other.open(file.path)
    other.autosave(theirs, saved)  # merely opening it is no conflict
    store.autosave(file, version(3))
    other.autosave(theirs, version(4))
    store.autosave(file, version(5))
    assert (store.saved_as_copy, other.saved_as_copy, len(store.paths())) == (False, True, 2)
    assert (on_disk(file.path), on_disk(theirs.path)) == (5, 4)


def test_nothing_is_written_while_another_copy_is_writing(store, file, monkeypatch):
    monkeypatch.setattr(model_file, "LOCK_TIMEOUT", 0)
    with locked(store.folder):
        store.autosave(file, version(3))
    assert (store.failure.errno, on_disk(file.path)) == (errno.EBUSY, 2)


def test_damage_during_play_is_neither_overwritten_nor_backed_up(store, file):
    path = file.path
    path.write_text("{")
    store.autosave(file, version(3))
    assert (path.read_text(), on_disk(backup_of(path)), on_disk(file.path)) == ("{", 1, 3)


def test_playing_on_keeps_further_keys_and_names_as_written(store):
    further = {"names": [" Ｍei½\n", "\ud800", "x" * MAX_STORED_NAME], "note": {"\udc00": ["{0}"]}}
    saved = SavedMatch.parse(json.dumps(json.loads(SAMPLE.read_bytes()) | further))
    file = MatchFile(store.new_path())
    Session(saved, partial(store.autosave, file)).hand_to(0)
    assert further.items() <= json.loads(file.path.read_bytes()).items()


@pytest.mark.parametrize("sample", sorted(SAMPLE.parent.glob("match-*.json")), ids=lambda sample: sample.stem)
def test_every_released_match_is_written_back_whole(sample):
    assert json.loads(sample.read_bytes()).items() <= json.loads(SavedMatch.read(sample).to_json()).items()


def test_a_name_over_the_limit_is_refused():
    with pytest.raises(RecordError, match="longer than 200 characters"):
        SavedMatch.from_data(json.loads(SAMPLE.read_bytes()) | {"names": ["", "", "x" * 201]})


def test_deleting_takes_the_backup_and_damaged_copies_but_no_other_match(store, file):
    other = Path(shutil.copy(SAMPLE, store.folder))
    for path in (file.path, other, other):
        path.write_text("{")
        store.restore(path, version(1))
    store.delete(file.path)
    assert {path.name for path in store.folder.glob("*.json*")} == {other.name, f"{other.name}.damaged-1"}
