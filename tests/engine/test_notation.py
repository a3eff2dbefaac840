"""Moves and positions as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.errors import GameError, NotationError, PositionError
from engine.formats.notation import PlacedCard, WrittenPosition, parse_move, parse_options
from engine.model.moves import Move
from engine.model.state import Die

CLEAN = "(3):R6,B4 (4) (9) [1] (5):Y5 6"
fuzz = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize("text", ["bet 1 6", " BET  1\t6 ", "ｂｅｔ　１　６", "bet 1，6", "bet1 6", "bet\u200b 1 6\r"])
def test_a_move_may_be_typed_loosely(text: str) -> None:
    assert parse_move(text) == Move("bet", (1, 6))


@pytest.mark.parametrize("text", ["", "jump 1", "bet 16", "bet 1 6 2", "bet 1 x", "bet 1.6", "roll -1", "aid 1", "3"])
def test_a_miswritten_move_is_quoted(text: str) -> None:
    with pytest.raises(NotationError, match=f'^"{text}" '):
        parse_move(text)


def test_options_come_out_exact_and_in_order() -> None:
    assert parse_options(["Professor Shared", "NO_AIDS", "ｎｏ－ａｉｄｓ"]) == ("no-aids", "professor-shared")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.lower(),
        f"'{CLEAN}'",
        "  ( 3 ) : R6 , B4   (4)\t(9) [ 1 ] (5): Y 5  6 ",
        "(3):R6B4(4)(9)[1](5):Y5 6",
        "(3):R6,B4, (4), (9), [1], (5):Y5, 6",
        "（３）：Ｒ６、Ｂ４　（４）　（９）　【１】　（５）：Ｙ５　６",
    ],
)
def test_a_position_may_be_typed_loosely(text: str) -> None:
    assert str(WrittenPosition.parse(text)) == CLEAN


@pytest.mark.parametrize(
    ("text", "code", "token"),
    [
        ("", "card_count", None),
        ("1 2 3 [4] 5 6 7", "card_count", None),
        ("1 2 3 [4] 56", "card_number", "56"),
        ("0 2 3 [4] 5 6", "card_number", "0"),
        ("1 2 (3] [4] 5 6", "not_a_card", "(3]"),
        ("1 2 (3 [4] 5 6", "not_a_card", "(3"),
        ("1 2 3.5 [4] 5 6", "not_a_card", "3.5"),
        ("3 3 hello", "not_a_card", "hello"),
        ("1:R1 (2) Bye 4", "not_a_card", "Bye"),
        ("1 2nd 3", "not_a_card", "2nd"),
        ("1 2 ｈｉ", "not_a_card", "hi"),
        ("1:r7 2 3 [4] 5 6", "not_a_die", "1:r7"),
        ("1 2 (1) [4] 5 6", "repeated_card", "(1)"),
        ("1 2 3 4 5 6", "no_victim", None),
        ("1 2 [3] [4] 5 6", "second_victim", "[4]"),
        ("(1) 2 3 [4] 5 6", "face_down_outside", "(1)"),
        ("1 2 3 [4] 5 (6)", "face_down_outside", "(6)"),
        ("1:R7 2 3 [4] 5 6", "not_a_die", "1:R7"),
        ("1:R12 3 [4] 5 6", "not_a_die", "1:R12"),
        ("1:R1,G2 2 3 [4] 5 6", "not_a_die", "1:R1,G2"),
        ("1 2 3 [4] 5 6:", "not_a_die", "6:"),
        ("1 2 3 [4]R1 5 6", "not_a_die", "[4]R1"),
        ("1:R1,R2 2 3 [4] 5 6", "second_die", "1:R1,R2"),
        ("1:R1 2:R1 3:R1 [4]:R1 5 6", "fourth_die", "[4]:R1"),
        ("1 " * 600, "long_position", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_position_names_the_token_and_the_cause(text: str, code: str, token: str | None) -> None:
    with pytest.raises(PositionError) as caught:
        WrittenPosition.parse(text)
    assert (caught.value.code, caught.value.details.get("token")) == (code, token)


def test_bets_may_total_more_than_ten() -> None:
    assert WrittenPosition.parse("1:R6 2:R6 3:R6 [4] 5 6").to_state().staked == [18, 0, 0]


def test_an_edited_position_is_checked_too() -> None:
    cards = WrittenPosition.parse(CLEAN).cards
    with pytest.raises(PositionError):
        WrittenPosition((*cards[:5], PlacedCard(6, "up", (Die(3, 1),))))


def test_the_professors_aid_must_be_possible() -> None:
    with pytest.raises(PositionError, match="5 is in the row"):
        engine.resolve(CLEAN, professor="red")
    with pytest.raises(PositionError, match="without aids"):
        engine.resolve("1 2 3 [4] 6 7", options=["no-aids"], professor="red")


@fuzz
@given(st.sampled_from(["", "bet", "deal ", "roll ", "aid"]), st.text() | st.text("0123456789 ,-²٣"))
def test_any_text_is_a_move_or_a_one_line_error(verb: str, rest: str) -> None:
    try:
        move = parse_move(verb + rest)
    except NotationError as error:
        assert str(error).isprintable()
    else:
        assert parse_move(str(move)) == move


@fuzz
@given(st.integers(0, len(CLEAN)), st.integers(0, 4), st.text(max_size=4) | st.text("()[]:, RYB0123456789", max_size=4))
def test_any_edit_of_a_position_resolves_or_is_a_one_line_error(start: int, length: int, insert: str) -> None:
    text = CLEAN[:start] + insert + CLEAN[start + length :]
    try:
        position = WrittenPosition.parse(text)
    except PositionError as error:
        assert str(error).isprintable()
    else:
        assert WrittenPosition.parse(str(position)) == position
        assert engine.resolve(text).row


@fuzz
@given(st.text())
def test_any_text_as_a_position_raises_only_game_errors(text: str) -> None:
    with suppress(GameError):
        engine.resolve(text)
