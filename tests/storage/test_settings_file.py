"""Settings survive damage, loose typing, newer versions and a second copy of the game."""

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


@pytest.mark.parametrize("key", [key for key in SAMPLE if key not in CLEAN.unknown])
@pytest.mark.parametrize("bad", [-7, "\ud800", {"a": 1}, [[]], 1e99])
def test_a_bad_value_falls_back_alone(path, key, bad):
    path.write_text(json.dumps(SAMPLE | {key: bad}))
    assert SettingsFile(path.parent).settings == CLEAN.changed({key: getattr(Settings(), key)})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "gb18030"])
def test_settings_as_people_type_them_load_like_clean_ones(path, encoding):
    text = """｛“Language”：“ZH”，\r\n" Large Text ": "True", "VOLUME": ４０, "speed": " Ｓlow",
        "window-size": ["１３６６", 768], "Bots": [NULL, null, "Master"], "Names": [" Ｍei", "ADA", "王"],｝"""
    path.write_bytes(text.encode(encoding))
    same = {key: SAMPLE[key] for key in ("language", "large_text", "volume", "speed", "window_size", "bots")}
    assert SettingsFile(path.parent).settings == Settings().changed(same | {"names": [" Ｍei", "ADA", "王"]})


def test_odd_names_and_further_keys_are_written_back_as_they_were(path):
    odd = {"names": ["\ud800", "\0\n{0}", "א" * 200], "Later": {"A": 1}, "\udc00": 1}
    path.write_text(json.dumps(odd))
    SettingsFile(path.parent).change({"volume": 10})
    assert odd.items() <= json.loads(path.read_bytes()).items()


def test_a_name_over_the_limit_falls_back(path):
    path.write_text(json.dumps(SAMPLE | {"names": ["x" * 201, "", ""]}))
    assert SettingsFile(path.parent).settings == CLEAN.changed({"names": ("", "", "")})


@pytest.mark.parametrize("text", ['{"volume": 5, "format": 2}', '{"Format": "２"}'])
def test_a_newer_file_is_neither_used_nor_touched(path, text):
    path.write_bytes(text.encode())
    file = SettingsFile(path.parent)
    assert file.settings == Settings()
    file.change({"muted": True})
    assert file.settings.muted and isinstance(file.failure, NewerFormatError)
    assert path.read_bytes() == text.encode()


def test_each_damaged_file_is_kept_and_the_backup_used(path):
    SettingsFile(path.parent).change(SAMPLE)
    damages = [b'{"volume": 4', b"", b"[1]", b"\xff\x00\x80"]
    for number, damage in enumerate(damages, 1):
        SettingsFile(path.parent).change({"muted": True})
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


@pytest.mark.parametrize("names", [("王喆", "李玥", "张三"), ("陆平", "", "")])
def test_chinese_ansi_is_read_and_written_back_as_the_same_names(path, names):
    path.write_bytes(json.dumps({"names": names}, ensure_ascii=False).encode("gbk"))
    file = SettingsFile(path.parent)
    file.change({"volume": 10})
    assert not file.damage and tuple(json.loads(path.read_bytes())["names"]) == file.settings.names == names


def test_a_key_spelt_in_many_ways_is_checked_once(path, monkeypatch):
    path.write_text(json.dumps({"volume" + " " * count: count for count in range(100)}))
    changes, changed = [], Settings.changed
    monkeypatch.setattr(Settings, "changed", lambda self, update: changes.append(update) or changed(self, update))
    assert SettingsFile(path.parent).settings.volume == 99
    assert [update for update in changes if update] == [{"volume": 99}]
