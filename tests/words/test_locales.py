"""Every language says everything, and every event can be told."""

import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import assets
from engine.formats.options import HOUSE_RULES
from engine.model.events import Event
from game.storage.settings import Language
from game.words import i18n
from game.words.narration import is_narrated, narrate
from tests.support.engine import random_match

ROOT = Path(assets.__file__).parents[1]
LOCALES = ROOT / "assets/locales"
FOLDERS = sorted({path.parent.name for path in LOCALES.glob("*/*.toml")})
AREAS = sorted(path.stem for path in (LOCALES / "en").glob("*.toml"))


def placeholders(sentence):
    return {name.lower() for _, name, _, _ in Formatter().parse(sentence) if name} - {"count"}


def test_every_language_is_offered_and_has_every_file():
    assert set(FOLDERS) == set(i18n.LANGUAGES) == set(get_args(Language))
    for language in FOLDERS:
        assert sorted(path.stem for path in (LOCALES / language).glob("*.toml")) == AREAS, language


@pytest.mark.parametrize("language", FOLDERS)
@pytest.mark.parametrize("area", AREAS)
def test_every_language_has_the_same_keys_and_placeholders(area, language):
    english, other = i18n.catalogue("en", area), i18n.catalogue(language, area)
    assert {key.removesuffix("_one") for key in english} == {key.removesuffix("_one") for key in other}
    for key, sentence in other.items():
        plural = key.removesuffix("_one")
        assert plural in other or plural not in english, key
        assert placeholders(sentence) == placeholders(english.get(key) or english[plural]), key


def test_every_key_that_the_source_spells_out_exists():
    pattern = re.compile(rf'"({"|".join(AREAS)})\.([a-z_0-9.-]+)"')
    for path in (ROOT / "game").rglob("*.py"):
        for line in path.read_text(encoding="utf-8").splitlines():
            for area, key in pattern.findall(line) if re.search(r"\bt\(", line) else ():
                assert key in i18n.catalogue("en", area), f"{path.name}: {area}.{key}"


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_kind_of_event_has_a_sentence(language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    told = set()
    for seed in range(12):
        match = random_match(seed, options=HOUSE_RULES if seed % 2 else ())
        for index in range(len(match.history)):
            step = match.step(index, seed % 3)
            assert bool(narrate(step, ("A", "B", "C"))) == is_narrated(step)
            told.add(type(step.event))
    assert told == set(get_args(Event))


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("Ada", "请把电脑交给 Ada"),
        ("阿岚", "请把电脑交给阿岚"),
        ("老K{0}", "请把电脑交给老K{0}"),
        ("Émile", "请把电脑交给 Émile"),
    ],
)
def test_chinese_sets_a_latin_name_off_and_leaves_it_as_typed(monkeypatch, name, sentence):
    monkeypatch.setattr(i18n, "_language", "zh")
    assert i18n.t("table.hidden.pass", name=name) == sentence
