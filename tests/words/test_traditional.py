"""The Traditional Chinese is what its tool makes of the Simplified, and is chosen where it is read."""

import ctypes
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.words import i18n
from tools.build_traditional import OUTPUT, files, traditional


def test_the_generated_files_are_current():
    written = {path.name: path.read_text(encoding="utf-8") for path in OUTPUT.glob("*.toml")}
    made = files()
    stale = sorted(name for name in made.keys() | written.keys() if made.get(name) != written.get(name))
    assert stale == [], "run: python -m tools.build_traditional"


@pytest.mark.parametrize(
    ("simplified", "expected"),
    [
        ("设置文件在“{name}”文件夹里", "設定檔在「{name}」資料夾裡"),
        ("计算进程和别的程序", "運算程序和別的程式"),
        ("磁盘是只读的，这只碟子", "磁碟是唯讀的，這隻碟子"),
        ("查看检视指示物：审讯、暗访、猜想、外援", "查看檢視指示物：審訊、暗訪、猜想、外援"),
    ],
)
def test_terms_are_replaced_once_and_the_designers_are_kept(simplified, expected):
    assert traditional(simplified) == expected


def test_a_traditional_windows_console_can_show_the_commands():
    for area in ("cli", "errors", "narration", "cards", "advice", "common"):
        for sentence in i18n.catalogue("zh-Hant", area).values():
            assert sentence.encode("cp950", errors="replace").decode("cp950") == sentence


def test_a_latin_name_is_set_off(monkeypatch):
    monkeypatch.setattr(i18n, "_language", "zh-Hant")
    assert i18n.t("table.hidden.pass", name="Ada") == "請把電腦交給 Ada"


@pytest.fixture
def no_variables(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("zh-Hant", ["zh_TW.UTF-8", "zh_HK", "zh_MO.Big5", "zh-Hant", "zh_Hant_CN", "zh_TW:zh:en", "zh_TW@radical"]),
        ("zh", ["zh", "zh_CN.GBK", "zh_SG", "zh-Hans-HK", "zh_CN:zh_TW", "zh:en"]),
        ("en", ["en_HK.UTF-8", "C", "C.UTF-8", "ja_JP", "en:zh_TW"]),
    ],
)
def test_the_environment_chooses(monkeypatch, no_variables, language, names):
    for name in names:
        monkeypatch.setenv("LANG", name)
        assert i18n.system_language() == language, name


@pytest.mark.parametrize(
    ("identifier", "language"),
    [(0x404, "zh-Hant"), (0xC04, "zh-Hant"), (0x1404, "zh-Hant"), (0x7C04, "zh-Hant"), (0x804, "zh"), (0x409, "en")],
)
def test_windows_chooses(monkeypatch, no_variables, identifier, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        chosen = i18n.system_language()
    assert chosen == language


@pytest.mark.parametrize(
    ("first", "language"), [('"zh-Hant-TW"', "zh-Hant"), ('"zh-HK"', "zh-Hant"), ('"zh-Hans-TW"', "zh"), ("en", "en")]
)
def test_macos_chooses(monkeypatch, no_variables, first, language):
    answer = SimpleNamespace(stdout=f'(\n    {first},\n    "zh-Hant-HK"\n)\n')
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "run", lambda *_, **__: answer)
        patch.setattr(sys, "platform", "darwin")
        chosen = i18n.system_language()
    assert chosen == language
