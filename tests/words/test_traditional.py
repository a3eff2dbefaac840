"""The Traditional Chinese is what its tool makes of the Simplified, and is chosen where it is read."""

import locale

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
        ("六张扣着排成一列，向下取整，自定义规则", "六張蓋著排成一排，無條件捨去，自訂規則"),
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


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("zh-Hant", ["zh_TW.UTF-8", "zh_HK", "zh_MO.Big5", "zh-Hant", "zh_Hant_CN", "zh_TW:zh:en", "zh_TW@radical"]),
        ("zh", ["zh", "zh_CN.GBK", "zh_SG", "zh-Hans-HK", "zh_CN:zh_TW", "zh:en"]),
        ("en", ["en_HK.UTF-8", "C", "C.UTF-8", "ja_JP", "en:zh_TW"]),
    ],
)
def test_the_variable_chooses(monkeypatch, language, names):
    for name in names:
        monkeypatch.setenv("LANGUAGE", name)
        assert i18n.system_language() == language, name


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("zh_CN.UTF-8", "zh"),
        ("Chinese (Simplified)_China.936", "zh"),
        ("Chinese (Traditional)_Hong Kong SAR.950", "zh-Hant"),
        ("English_United States.1252", "en"),
    ],
)
def test_without_it_the_locale_chooses_for_the_terminal(monkeypatch, name, language):
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setattr(locale, "setlocale", lambda category: name)
    assert i18n.system_language() == language


@pytest.mark.parametrize(
    ("preferred", "language"),
    [([("zh", "TW"), ("en", None)], "zh-Hant"), ([("zh", None)], "zh"), ([("fr", "FR")], "en"), ([], "en")],
)
def test_and_the_desktop_for_the_window(launch, monkeypatch, preferred, language):
    monkeypatch.delenv("LANGUAGE", raising=False)
    locales = [{"language": code, "country": country} for code, country in preferred]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: locales)
    launch(language=None)
    assert i18n.language() == language
