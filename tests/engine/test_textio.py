"""Files as people save or type them."""

import io
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import ReadError
from engine.formats.textio import (
    MAX_BYTES,
    MAX_DEPTH,
    decode,
    fold,
    parse_json,
    read_bytes,
    read_json,
    read_lines,
    write_json,
)

NAME = "梅 “Ｍ”，２：【x】"
TEXT = f'{{\n"name": "{NAME}",\n"list": [1, true]\n}}\n'
VALUE = {"name": NAME, "list": [1, True]}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_and_line_ends(tmp_path: Path, encoding: str, line_end: str) -> None:
    path = tmp_path / "存档.json"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_json(path) == VALUE
    lines = read_lines(io.BytesIO(f"（1） 2{line_end}{line_end}3 4{line_end}".encode(encoding)))
    assert list(lines) == ["（1） 2", "", "3 4"]


@pytest.mark.parametrize(
    "text",
    [
        f'｛"name"："{NAME}"，　"list"：［１，ｔｒｕｅ］｝',
        f'{{“name”："{NAME}"，“list”：【1、TRUE】}}',
        f'{{"name”: "{NAME}",\u00a0＂list＂: [1, true,],}}',
    ],
)
def test_structure_is_repaired_and_strings_are_left_alone(text: str) -> None:
    assert parse_json(text) == VALUE


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b'{"a": [1, 2', "cut_short"),
        (b'{"a": "b', "cut_short"),
        (b'{"a": 1 "b": 2}', "not_json"),
        (b'{"a": 1, "a": 2}', "repeated_key"),
        ('"Renée"'.encode("cp1252"), "encoding"),
        (b"\x89PNG\r\n\x1a\n\xff", "encoding"),
        (b"9" * 5000, "long_number"),
        (b"[" * (MAX_DEPTH + 1) + b"]" * (MAX_DEPTH + 1), "too_deep"),
        (b"[" * 100_000, "too_deep"),
        (b" " * (MAX_BYTES + 1), "too_large"),
        ("“x" * 100_000, "not_json"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_broken_input_is_named(data: bytes | str, code: str) -> None:
    with pytest.raises(ReadError) as caught:
        parse_json(data)
    assert caught.value.code == code


def test_the_deepest_nesting_allowed() -> None:
    assert parse_json("[" * MAX_DEPTH + "1" + "]" * MAX_DEPTH)


def test_broken_json_names_the_file_and_the_line(tmp_path: Path) -> None:
    path = tmp_path / "a.json"
    path.write_bytes(b'{\r\n"a": 1,\r\n"b": oops\r\n}')
    with pytest.raises(ReadError) as caught:
        read_json(path)
    assert str(caught.value) == f"{path}: line 3: the JSON is broken at: oops"


@pytest.mark.parametrize(("name", "code"), [("absent.json", "no_file"), (".", "folder")])
def test_a_file_that_cannot_be_opened(tmp_path: Path, name: str, code: str) -> None:
    with pytest.raises(ReadError) as caught:
        read_json(tmp_path / name)
    assert caught.value.code == code


def test_an_oversized_stream_is_not_read_to_its_end() -> None:
    stream = io.BytesIO(b" " * 2 * MAX_BYTES)
    with pytest.raises(ReadError):
        read_bytes(stream)
    assert stream.tell() == MAX_BYTES + 1


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.binary() | st.text('{}[]":,\\ \n1a“”｛｝，：'))
def test_any_input_is_json_or_a_read_error(data: bytes | str) -> None:
    with suppress(ReadError):
        parse_json(data)


def named(name: str) -> str:
    return f'{{"names": ["{name}", "", ""]}}'


RARE = ["王喆", "李玥", "陈頔", "刘䶮", "𠮷田", "堃", "珺", "王麗娟"]
ALSO_UTF8 = ["陆平", "魏伟", "谢强", "叶莹", "毛毛", "小谢", "郑志强", "志强", "卢梅", "梅", "窦丹", "叶2", "詹Sir"]
WESTERN = ["José", "Zoë", "Renée", "Müller", "Åsa", "Öz", "Conceição", "CONCEIÇÃO", "Süß", "ŽÁK", "Þór", "It’s", "20°C"]
ELSEWHERE = ["Иван", "Ян", "Ия", "ФЦ", "Ελένη", "Łukasz", "Nguyễn", "Đỗ", "Şü", "Արամ", "דן", "علي", "미경", "渡辺"]
SIGNS = ["😀", "👨‍👩‍👧", "é", "Ω", "£5", "©", "«Иван»", "O´Brien", "(°ω°)", "Ивaн", "a ½ b", "лукʼян"]


@pytest.mark.parametrize("name", [*RARE, *ALSO_UTF8, "小A", "周A", "Tom王", "王怡萱"])
def test_chinese_ansi_is_read(name: str) -> None:
    assert decode(named(name).encode("gb18030")) == named(name)


@pytest.mark.parametrize("name", [*RARE, *ALSO_UTF8, *WESTERN, *ELSEWHERE, *SIGNS])
def test_utf8_stays_as_it_is_in_a_file_and_on_its_own(name: str) -> None:
    assert (decode(named(name).encode()), decode(name.encode())) == (named(name), name)


def test_one_word_that_is_surely_utf8_decides_for_the_file() -> None:
    assert decode("½ƽ José".encode()) == "½ƽ José"


@pytest.mark.parametrize(
    "data",
    [
        *(named(name).encode("cp1252") for name in WESTERN),
        *(named(name).encode("cp1250") for name in ("Łukasz", "Małgorzata", "Róża", "Jiří")),
        named("Владимир").encode("cp1251"),
        named("王喆").encode() + b" \xe9e",
        b"\xef\xbb\xbf " + "王喆".encode("gbk"),
    ],
    ids=ascii,
)
def test_other_ansi_and_damaged_utf8_never_become_chinese(data: bytes) -> None:
    with pytest.raises(ReadError, match="save it as UTF-8"):
        decode(data)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(st.characters(max_codepoint=0x7FF), max_size=3) | st.text("½ƽ÷κΰ"), max_size=3))
def test_what_the_game_writes_reads_back_exactly(names: list[str]) -> None:
    assert parse_json(write_json(names, indent=1).encode()) == names


def test_writing_does_not_take_a_large_file_over_the_limit() -> None:
    value = parse_json("[" * 30 + "0," * (MAX_BYTES // 30) + "0" + "]" * 30)
    assert parse_json(write_json(value, indent=1).encode()) == value


@pytest.mark.parametrize(
    "text", ["ﷺ" * 1000, "㌖" * 1000, "a" + "\u0301\u0316" * 1000], ids=lambda text: ascii(text[1])
)
def test_folding_neither_spells_out_signs_nor_sorts_accents(text: str) -> None:
    """Either would make a file of them take minutes."""
    assert fold(text) == text
