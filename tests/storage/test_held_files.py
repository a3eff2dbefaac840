"""Another program, such as a virus scanner, holds a file open. Windows does this for real; elsewhere it is imitated."""

import errno
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from engine.errors import ReadError
from game.storage import disk
from game.storage.match_format import SavedMatch
from game.storage.model_file import backup_of, is_damage
from game.storage.profile import Profile
from game.storage.profile_file import ProfileFile
from game.storage.settings import SettingsFile
from game.storage.trouble import cause_of
from tests.support.saves import version

BUSY = "another program is using it"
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
        for name in ("replace", "unlink") if readable else ("replace", "unlink", "open"):
            patch.setattr(Path, name, refusing(getattr(Path, name)))
        yield


held = really_held if sys.platform == "win32" else seemingly_held


def test_a_short_hold_is_waited_out(store, file, monkeypatch):
    with ExitStack() as hold:
        hold.enter_context(held(file.path, readable=True))
        monkeypatch.setattr(disk.time, "sleep", lambda seconds: hold.close())
        store.autosave(file, version(3))
    assert (store.failure, store.paths(), SavedMatch.read(file.path).watched) == (None, [file.path], 3)


@either_way
def test_a_long_hold_is_named_and_loses_nothing(store, file, readable):
    with held(file.path, readable):
        store.autosave(file, version(3))
        store.autosave(file, version(4))
        assert BUSY in cause_of(store.failure) and not store.saved_as_copy
        assert not list(store.folder.glob("*.tmp"))
    store.flush()
    assert (store.failure, store.paths(), SavedMatch.read(file.path).watched) == (None, [file.path], 4)


@either_way
def test_holding_the_backup_does_not_stop_a_save(store, file, readable):
    with held(backup_of(file.path), readable):
        store.autosave(file, version(3))
    assert (store.failure, SavedMatch.read(file.path).watched, list(store.folder.glob("*.tmp"))) == (None, 3, [])


def test_a_held_match_is_not_called_damaged(store, file):
    with held(file.path, readable=False):
        assert store.unfinished() == file.path
        with pytest.raises(ReadError, match=BUSY) as caught:
            store.open(file.path)
    assert not is_damage(caught.value)


@either_way
def test_deleting_a_held_match_keeps_its_backup(store, file, readable):
    with held(file.path, readable), pytest.raises(OSError) as caught:
        store.delete(file.path)
    assert BUSY in cause_of(caught.value) and file.path.exists() and backup_of(file.path).exists()


def test_settings_that_are_held_at_the_start_come_into_use_later(tmp_path):
    for volume in (10, 20):
        SettingsFile(tmp_path).change({"volume": volume})
    with held(tmp_path / "settings.json", readable=False):
        file = SettingsFile(tmp_path)
        file.change({"muted": True})
        assert BUSY in cause_of(file.failure) and (file.damage, file.settings.volume) == (None, 10)
    file.flush()
    assert (file.failure, file.settings.volume, file.settings.muted) == (None, 20, True)
    assert SettingsFile(tmp_path).settings == file.settings and not list(tmp_path.glob("*.damaged*"))


def test_a_profile_that_is_held_at_the_start_comes_into_use_later(tmp_path):
    for card in (1, 2):
        ProfileFile(tmp_path).update(lambda profile, card=card: profile.with_met(card))
    with held(tmp_path / "profile.json", readable=False):
        file = ProfileFile(tmp_path)
        file.update(lambda profile: profile.with_met(3))
        assert file.failure and (file.damage, file.profile.met) == (None, {1, 3})
    file.flush()
    assert (file.failure, file.profile) == (None, Profile(met={1, 2, 3}))
    assert ProfileFile(tmp_path).profile == file.profile and not list(tmp_path.glob("*.damaged*"))
