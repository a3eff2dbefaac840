"""What a card says follows the rules in play, and fits its place."""

import pytest

from engine.formats.options import HOUSE_RULES, STARTER_TRAVELS, rules_of
from engine.model.cards import CARDS
from game.words import card_text, i18n
from tests.support.engine import dealt
from tests.support.legibility import watch

every_language = pytest.mark.parametrize("language", i18n.LANGUAGES)


@every_language
@pytest.mark.parametrize("rule", [rule for rule in HOUSE_RULES if rule != STARTER_TRAVELS])
def test_a_house_rule_rewords_one_effect_both_short_and_full(rule, language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    standard, house = (
        [effect for number in CARDS for effect in card_text.effects(number, rules_of(options))]
        for options in ((), (rule,))
    )
    [(before, after)] = [(one, other) for one, other in zip(standard, house, strict=True) if one != other]
    assert before.short != after.short
    assert before.full != after.full


@every_language
@pytest.mark.parametrize("options", [(), HOUSE_RULES], ids=["standard", "house"])
def test_every_summary_fits_the_smallest_window(launch, language, options):
    player = launch(language=language, size=(1024, 640), large_text=True)
    player.load(dealt("(1) (6) (9) [5] (7) (8)", "2 3 4", options=options))
    player.take_turn()
    found = watch(player)
    for number in CARDS:
        player.point(f"reference.{number}")
        for effect in card_text.effects(number, rules_of(options)):
            assert player.sees(effect.full)
    assert not found
