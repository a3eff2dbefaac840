"""Another program, such as a virus scanner, holds a file open. Windows does this for real; elsewhere it is imitated."""

import builtins
import errno
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import Mock

import pytest

from engine.errors import ReadError
from engine.formats import files
from game.storage.disk import backup_of
from game.storage.match_format import SavedMatch
from game.storage.settings import SettingsFile
from game.storage.trouble import cause_of
from tests.support.saves import version

BUSY = "another program is using the file"
either_way = pytest.mark.parametrize("readable", [True, False], ids=["shared", "exclusive"])


@contextmanager
def really_held(path, readable):
    import ctypes
    from ctypes import wintypes

    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateFileW.restype = wintypes.HANDLE
    handle = kernel.CreateFileW(str(path), wintypes.DWORD(0x80000000), int(readable), None, 3, 0, None)
    assert handle != wintypes.HANDLE(-1).value
    try:
        yield
    finally:
        kernel.CloseHandle(wintypes.HANDLE(handle))


@contextmanager
def seemingly_held(path, readable):
    def refusing(real):
        def call(*arguments, **options):
            if path in arguments:
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "is_held", lambda other: other == path)
        for owner, name in [(Path, "replace"), (Path, "unlink"), *[(builtins, "open")] * (not readable)]:
            patch.setattr(owner, name, refusing(getattr(owner, name)))
        yield


held = really_held if sys.platform == "win32" else seemingly_held


@either_way
def test_a_short_hold_is_waited_out(store, file, monkeypatch, readable):
    monkeypatch.setattr(files, "PATIENCE", 60)
    with ExitStack() as hold:
        hold.enter_context(held(file.path, readable))
        monkeypatch.setattr(files.time, "sleep", lambda seconds: hold.close())
        store.autosave(file, version(3))
    assert (store.failure, store.paths(), SavedMatch.read(file.path).watched) == (None, [file.path], 3)


@either_way
def test_a_long_hold_is_named_costs_one_pause_and_leaves_nothing_behind(store, file, monkeypatch, readable):
    with held(file.path, readable):
        store.autosave(file, version(3))
        monkeypatch.setattr(files.time, "sleep", sleep := Mock())
        store.autosave(file, version(4))
        assert (cause_of(store.failure), store.branched, sleep.called) == (BUSY, False, False)
        assert not list(store.folder.glob("*.tmp"))
    store.flush()
    assert (store.failure, store.paths(), SavedMatch.read(file.path).watched) == (None, [file.path], 4)


@either_way
@pytest.mark.parametrize("which", [backup_of, lambda path: path.with_name(".lock")], ids=["backup", "lock"])
def test_holding_the_backup_or_the_lock_does_not_stop_a_save(store, file, readable, which):
    with held(which(file.path), readable):
        store.autosave(file, version(3))
    assert (store.failure, SavedMatch.read(file.path).watched, list(store.folder.glob("*.tmp"))) == (None, 3, [])


def test_a_held_match_is_not_called_damaged(store, file):
    with held(file.path, readable=False):
        assert store.unfinished() == file.path
        with pytest.raises(ReadError, match=BUSY):
            store.open(file.path)


@either_way
def test_deleting_a_held_match_keeps_its_backup(store, file, readable):
    with held(file.path, readable), pytest.raises(OSError) as caught:
        store.delete(file.path)
    assert (cause_of(caught.value), file.path.exists(), backup_of(file.path).exists()) == (BUSY, True, True)


def test_settings_that_are_held_at_the_start_come_into_use_later(tmp_path):
    for volume in (10, 20):
        SettingsFile(tmp_path).change({"volume": volume})
    with held(tmp_path / "settings.json", readable=False):
        file = SettingsFile(tmp_path)
        file.change({"muted": True})
        assert (file.damage, cause_of(file.failure), file.settings.volume) == (None, BUSY, 10)
    file.flush()
    assert (file.failure, file.settings.volume, file.settings.muted) == (None, 20, True)
    assert SettingsFile(tmp_path).settings == file.settings and not list(tmp_path.glob("*.damaged*"))


def test_a_real_lack_of_permission_is_not_called_busy(tmp_path):
    with pytest.raises(PermissionError):
        files.patiently(Mock(side_effect=PermissionError), tmp_path / "a.json")
