"""Settings survive damage, newer versions and a second copy of the game."""

import json
from pathlib import Path

import pytest

from engine.errors import NewerFormatError
from game.storage.settings import Settings, SettingsFile

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/settings-format-1.json").read_bytes())
CLEAN = Settings().changed(SAMPLE)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize("key", [key for key in SAMPLE if key not in CLEAN.model_extra])
@pytest.mark.parametrize("bad", [-7, "\ud800", {"a": 1}, [[]], 1e99])
def test_a_bad_value_falls_back_alone(path, key, bad):
    path.write_text(json.dumps(SAMPLE | {key: bad}))
    assert SettingsFile(path.parent).settings == CLEAN.changed({key: getattr(Settings(), key)})


def test_odd_names_and_further_keys_are_written_back_as_they_were(path):
    odd = {"names": ["½\ud800", "\0\n{0}", "א" * 200], "Later": {"A": 1}}
    path.write_text(json.dumps(odd))
    SettingsFile(path.parent).change({"volume": 10})
    assert odd.items() <= json.loads(path.read_bytes()).items()


def test_a_name_over_the_limit_falls_back(path):
    path.write_text(json.dumps(SAMPLE | {"names": ["x" * 201, "", ""]}))
    assert SettingsFile(path.parent).settings == CLEAN.changed({"names": ("", "", "")})


@pytest.mark.parametrize("text", ['{"volume": 5, "format": 2}', '{"format": 2, "volume": "loud"}'])
def test_a_newer_file_is_neither_used_nor_touched(path, text):
    path.write_bytes(text.encode())
    file = SettingsFile(path.parent)
    assert file.settings == Settings()
    file.change({"muted": True})
    assert file.settings.muted and isinstance(file.failure, NewerFormatError)
    assert path.read_bytes() == text.encode()


def test_each_damaged_file_is_kept_and_the_backup_used(path):
    SettingsFile(path.parent).change(SAMPLE)
    damages = [b'{"volume": 4', b"", b"[1]", b"\xff\x00\x80", '{"names": ["王喆", "", ""]}'.encode("gbk")]
    for number, damage in enumerate(damages, 1):
        SettingsFile(path.parent).change({"muted": False})
        path.write_bytes(damage)
        file = SettingsFile(path.parent)
        assert file.damage and file.settings == CLEAN
        file.change({"muted": True})
        assert SettingsFile(path.parent).settings == CLEAN
        assert path.with_name(f"settings.json.damaged-{number}").read_bytes() == damage


def test_two_copies_keep_each_others_changes(tmp_path):
    one, other = SettingsFile(tmp_path), SettingsFile(tmp_path)
    one.change({"volume": 10, "tutorial_done": ("a",)})
    other.change({"language": "zh"})
    one.change({"muted": True})
    both = Settings(volume=10, language="zh", muted=True, tutorial_done=("a",))
    assert SettingsFile(tmp_path).settings == both
    assert (one.settings.language, other.settings.volume) == (None, 70), "until the next start"


def test_changes_that_could_not_be_written_are_written_later(tmp_path):
    folder = tmp_path / "home"
    folder.touch()
    file = SettingsFile(folder)
    file.change({"volume": 10})
    assert (file.settings.volume, bool(file.failure)) == (10, True)
    folder.unlink()
    file.flush()
    assert (SettingsFile(folder).settings.volume, file.failure) == (10, None)


def test_maximised_is_remembered_and_older_files_do_without_it(path):
    path.write_text(json.dumps(SAMPLE))
    file = SettingsFile(path.parent)
    assert (file.settings, file.settings.maximised) == (CLEAN, False)
    file.change({"maximised": True})
    assert SettingsFile(path.parent).settings == CLEAN.changed({"maximised": True})
    assert json.loads(path.read_bytes())["format"] == 1
