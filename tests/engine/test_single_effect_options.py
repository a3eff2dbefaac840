"""Options that switch off one hidden effect or one aid."""

from dataclasses import replace

import pytest

import engine
from engine.formats.options import NO_AID_OF, NO_HIDDEN_OF
from engine.model.cards import CARDS
from engine.model.moves import AID
from game.match.cautions import cautions
from game.words import card_text, i18n
from game.words.narration import narrate
from tests.support.engine import dealt, play, vectors


def holding(number, moves="", options=()):
    """Red holds that card."""
    a, b, c, d, e, f, *hands = (card for card in CARDS if card != number)
    return dealt(f"({a}) ({b}) [{c}] ({d}) ({e}) ({f})", f"{number} {hands[0]} {hands[1]}", moves, options=options)


def test_the_names_never_change():
    who = ["student", "butler", "entertainer", "salaryman", "professor", "photographer", "cop", "medium", "assistant"]
    assert list(NO_HIDDEN_OF.values()) == [f"no-{name}-hidden" for name in who]
    assert list(NO_AID_OF.values()) == [f"no-{name}-aid" for name in who]


@pytest.mark.parametrize("number", CARDS)
def test_a_cut_matters_only_where_that_effect_would_fire(number):
    for vector in vectors("resolutions")[:150]:
        full, cut = (engine.resolve(vector["position"], options=options) for options in ([], [NO_HIDDEN_OF[number]]))
        assert number not in cut.fired
        assert number in full.fired or replace(cut, decisive=()) == replace(full, decisive=())


def test_all_nine_cuts_are_the_game_without_hidden_effects():
    for vector in vectors("resolutions")[:150]:
        position = vector["position"]
        expected = engine.resolve(position, options=["no-hidden-effects"])
        assert engine.resolve(position, options=NO_HIDDEN_OF.values()) == expected


@pytest.mark.parametrize("number", CARDS)
def test_a_switched_off_aid_is_legal_and_only_shows_the_card(number, monkeypatch):
    monkeypatch.setattr(i18n, "_language", "en")
    match = holding(number, options=[NO_AID_OF[number]])
    assert match.legal_moves() == holding(number).legal_moves()
    assert "for nothing" in cautions(match.view(0), AID)[0]
    before = len(match.history)
    match.play(AID)
    assert [type(moment.event).__name__ for moment in match.history[before:]] == ["AidUsed", "Asked"]
    assert match.to_move == 1 and match.view(None).seats[0].hand == number
    assert "no aid in this match" in narrate(match.step(before, None), "ABC")
    assert [effect.kind for effect in card_text.effects(number, match.state.rules)] == ["hidden"]


def test_a_switched_off_butler_has_no_second_use():
    match = holding(2, "inspect 1, bet 1 1, bet 1 1; bet 2 1, aid, bet 2 1; bet 3 1, bet 3 1", ["no-butler-aid"])
    assert match.to_move == 0 and AID not in match.legal_moves()


@pytest.mark.parametrize(("options", "points"), [([], 11), (["no-professor-aid"], 7)])
def test_a_switched_off_professor_counts_no_ten(options, points):
    match = dealt("(1) (2) [4] (6) (7) (3)", "5 8 9", options=["no-hidden-effects", *options])
    play(match, "aid, inspect 1, inspect 1; inspect 2, bet 3 6, inspect 2; inspect 4, inspect 4, bet 1 4")
    assert match.outcomes[0].points["red"] == points
