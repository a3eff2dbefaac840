"""Reading JSON, and what is said when it cannot be read."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import NotationError, ReadError
from engine.formats.json_model import JsonModel, read_file
from engine.formats.textio import MAX_BYTES, MAX_DEPTH, fold, parse_json

NAMES = ["梅 “Ｍ”，２：【x】", "½", "½ƽ", "陆平", "José", "👨‍👩‍👧"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_name_is_read_as_written_in_any_unicode_encoding(encoding: str, name: str) -> None:
    assert parse_json(f'{{\r\n"name": "{name}"}}'.encode(encoding)) == {"name": name}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b'{"a": [1, 2', "not_json"),
        (b'{"a": 1,}', "not_json"),
        ("｛“a”：1｝".encode(), "not_json"),
        ('"王喆"'.encode("gbk"), "encoding"),
        ('"Renée"'.encode("cp1252"), "encoding"),
        (b"\x89PNG\r\n\x1a\n\xff", "encoding"),
        (b"9" * 5000, "long_number"),
        (b"[" * (MAX_DEPTH + 1) + b"]" * (MAX_DEPTH + 1), "too_deep"),
        (b"[" * 100_000, "too_deep"),
        (b" " * (MAX_BYTES + 1), "too_large"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_broken_input_is_named(data: bytes, code: str) -> None:
    with pytest.raises(ReadError) as caught:
        parse_json(data)
    assert caught.value.code == code


def test_the_deepest_nesting_allowed() -> None:
    assert parse_json("[" * MAX_DEPTH + "1" + "]" * MAX_DEPTH)


def test_broken_json_names_the_file_line_and_column_and_quotes_nothing(tmp_path: Path) -> None:
    path = tmp_path / "a.json"
    path.write_bytes(b'{\r\n"a": 1,\r\n"b": deal 3 4 9\r\n}')
    with pytest.raises(ReadError) as caught:
        JsonModel.read(path)
    assert str(caught.value) == f"{path}: line 3: the JSON is broken at column 6"


@pytest.mark.parametrize(("name", "codes"), [("absent.json", ["no_file"]), (".", ["folder", "no_permission"])])
def test_a_file_that_cannot_be_opened(tmp_path: Path, name: str, codes: list[str]) -> None:
    """Windows reports a folder as a lack of permission."""
    with pytest.raises(ReadError) as caught:
        JsonModel.read(tmp_path / name)
    assert caught.value.code in codes


def test_an_oversized_file_is_not_read_to_its_end(tmp_path: Path) -> None:
    (path := tmp_path / "a.json").write_bytes(b" " * 2 * MAX_BYTES)
    assert len(read_file(path)) == MAX_BYTES + 1


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.binary() | st.text('{}[]":,\\ \n1a“”｛｝，：'))
def test_any_input_is_json_or_a_read_error(data: bytes | str) -> None:
    with suppress(ReadError):
        parse_json(data)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text() | st.text("½ƽ÷κΰ"), max_size=3))
def test_what_the_game_writes_reads_back_exactly(names: list[str]) -> None:
    model = JsonModel.from_data({"format": 1, "names": names})
    assert JsonModel.parse(model.to_json().encode()) == model


def test_writing_does_not_take_a_large_file_over_the_limit() -> None:
    model = JsonModel.parse('{"format": 1, "a": ' + "[" * 30 + "0," * (MAX_BYTES // 30) + "0" + "]" * 30 + "}")
    assert JsonModel.parse(model.to_json().encode()) == model


def test_a_long_text_is_refused_before_it_is_normalised() -> None:
    """Normalising this one would take minutes."""
    with pytest.raises(NotationError, match="longer than 1000 characters"):
        fold("a" + "\u0301\u0316" * 500_000)
