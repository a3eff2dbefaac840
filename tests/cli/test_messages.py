"""Every error and refusal can be told in every language."""

from collections.abc import Iterator
from string import Formatter

import pytest

from engine.errors import GameError, IllegalMoveError, InputError, NotationError, Refusal, located
from engine.model.moves import AID
from engine.model.rule_set import STANDARD
from game.words import i18n
from game.words.errors import explain, refusal


@pytest.fixture(autouse=True)
def restore_language() -> Iterator[None]:
    before = i18n.language()
    yield
    i18n.set_language(before)


def fields(sentence: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def every_error() -> Iterator[GameError]:
    yield GameError("something else")
    yield from (IllegalMoveError(AID, reason) for reason in Refusal)
    for kind in InputError.__subclasses__():
        for code, cause in kind.CAUSES.items():
            yield kind(code, **{name: "red" if name == "seat" else f"<{name}>" for name in fields(cause)})


def test_english_is_the_errors_own_text() -> None:
    i18n.set_language("en")
    for error in every_error():
        error.source, error.line, error.move_number = "a.json", 2, 3
        assert explain(error).replace("Red", "red") == str(error)


@pytest.mark.parametrize("area", ["errors", "cli"])
def test_chinese_has_the_same_sentences_and_fields(area: str) -> None:
    english, chinese = i18n.catalogue("en", area), i18n.catalogue("zh", area)
    assert {key: fields(text) for key, text in chinese.items()} == {
        key: fields(text) for key, text in english.items() if not key.endswith("_one")
    }


def test_an_error_in_chinese() -> None:
    i18n.set_language("zh")
    with pytest.raises(GameError) as caught, located(source="a.json", move_number=3):
        raise IllegalMoveError(AID, Refusal.AID_USED)
    assert explain(caught.value) == "a.json：第 3 步：“aid”不合规则：该玩家的外援已经用过"


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_refusals_are_whole_sentences(language: str) -> None:
    i18n.set_language(language)
    assert all(refusal(reason, STANDARD).endswith((".", "。")) for reason in Refusal)


def test_quoted_input_stays_short_and_on_one_line() -> None:
    message = explain(NotationError("not_a_seat", text="{0}\n\x1b[2J\ud800" * 1000))
    assert message.isprintable()
    assert len(message) < 400
