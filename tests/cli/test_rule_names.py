"""`--option` takes the name of a rule set, and says what a slip may have meant."""

import json

import pytest

from engine.model.rule_set import Rules
from game.cli import main
from game.match.named_rules import PRESETS
from game.storage.settings import SettingsFile
from game.workshop.kit.kit_options import KitOptions

FRIDAY = Rules(hidden_effects=False, target=6)
SAVED = ["Twin: no-hidden-effects target-6", "Friday night: no-hidden-effects target-6", "no-aids: rounds-4", 7]


@pytest.fixture(autouse=True)
def kits(tmp_path, monkeypatch):
    SettingsFile(tmp_path).change({"rule_sets": SAVED})
    monkeypatch.setenv("DETECTIVE_GAME_HOME", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)
    asked = []
    monkeypatch.setattr("game.workshop.kit.document.make_kit", lambda options: asked.append(options) or b"%PDF")
    return asked


@pytest.mark.parametrize(
    ("flags", "kit"),
    [
        (["--option", "FRIDAY-night", "--language", "ZH_hant"], KitOptions("zh-Hant", FRIDAY, name="Friday night")),
        (["--option", "Twin", "--option", "no-aids"], KitOptions("en", Rules(False, False, target=6))),
        (["--option", "As written"], KitOptions("en", PRESETS["as_written"])),
        (["--option", "no-aids", "--option", "full"], KitOptions("en", Rules(aids=False))),
    ],
)
def test_print_takes_a_rule_set_and_a_language(kits, flags, kit):
    assert main(["print", "kit.pdf", *flags]) == 0
    assert kits == [kit]


def test_resolve_and_simulate_take_a_name_too(capsys):
    assert main(["resolve", "1 2 3 [6] (5) 9", "--option", "Friday night", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["fired"] == []
    run = ["simulate", "--bots", "random,random,random", "--matches", "1", "--workers", "1", "--no-side-matches"]
    assert main([*run, "--option", "twin", "--versus", "as-written"]) == 0
    out = capsys.readouterr().out
    assert "Rules A: Twin (no-hidden-effects, target-6)." in out and "Rules B: As written (" in out


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("starter-travel", 'did you mean "starter-travels"?'),
        ("no-asistant-aid", 'did you mean "no-assistant-aid"?'),
        ("traget-12", 'did you mean "target-12"?'),
        ("Fridy night", 'did you mean "Friday night"?'),
        ("lock", 'did you mean "lock-stops-bets"?'),
        ("quick", "first-bonus-N\n"),
    ],
)
def test_a_slip_is_shown_the_right_name(capsys, typed, words):
    assert main(["print", "kit.pdf", "--option", typed]) == 2
    assert words in capsys.readouterr().err
