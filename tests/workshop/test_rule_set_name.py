"""The kit's first page names its rule set."""

import pytest

from engine.formats.options import HOUSE_RULES, rules_of
from game.match.named_rules import PRESETS, WIDEST_NAME
from game.words import i18n
from game.workshop.kit.figure import Label
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.title_page import cover

WORDIEST = rules_of(["growing", *HOUSE_RULES, "target-40", "bet-cap-18", "rounds-6", "first-bonus-3", "no-cop-aid"])


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        (KitOptions("zh", PRESETS["as_written"]), "按原文"),
        (KitOptions("en", WORDIEST, name="W" * WIDEST_NAME), "W" * WIDEST_NAME),
        (KitOptions("zh-Hant", name="周五\n*Bo* 🙂"), "周五 *Bo* ◇"),
    ],
)
def test_the_name_is_in_the_kits_language_or_as_it_was_typed(options, shown, monkeypatch):
    monkeypatch.setattr(i18n, "_language", options.language)
    labels = [mark.text for _, mark in cover(options, 193.9, 257.4).marks() if isinstance(mark, Label)]
    assert shown in [label.partition("（")[0] for label in labels]
