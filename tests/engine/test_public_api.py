"""The names that other programs may rely on, and the examples that document them."""

import doctest
import importlib
from pathlib import Path
from typing import get_type_hints

import pytest

import engine

MANUAL = Path(__file__).parents[2] / "docs" / "command-line.md"
ROW = "2 3 [6] 1 8 9"


def test_the_public_names() -> None:
    errors = {"GameError", "IllegalMoveError", "NewerFormatError", "NotationError", "PositionError", "ReadError"}
    assert set(engine.__all__) == {"Outcome", "Record", "Summary", "replay", "resolve", "RecordError", *errors}
    manual = MANUAL.read_text(encoding="utf-8")
    assert [name for name in engine.__all__ if f"`{name}" not in manual] == []


@pytest.mark.parametrize("name", engine.__all__)
def test_no_public_annotation_uses_the_inner_number_types(name: str) -> None:
    assert "engine.model.cards" not in str(get_type_hints(getattr(engine, name)))


@pytest.mark.parametrize(
    "name", ["engine", "engine.api", "engine.formats.notation", "engine.formats.textio", "engine.formats.record"]
)
def test_docstring_examples(name: str) -> None:
    results = doctest.testmod(importlib.import_module(name))
    assert results.attempted and not results.failed


def test_examples_in_the_manual() -> None:
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: engine.replay("match.json"), '"record" must be a Record, from Record.read'),
        (lambda: engine.replay({"format": 1}), "not dict"),
        (lambda: engine.resolve(None), '"position" must be a str, not None'),
        (lambda: engine.resolve(ROW.encode()), "not bytes"),
        (lambda: engine.resolve(ROW, options=None), '"options" must be a list of str'),
        (lambda: engine.resolve(ROW, options=["no-aids", 3]), '"options[1]" must be a str, not int'),
        (lambda: engine.resolve(ROW, professor=0), '"professor" must be a seat'),
        (lambda: engine.Record.read(0), '"path" must be a str or a Path, not int'),
        (lambda: engine.Record.parse(MANUAL), '"data" must be JSON as str or bytes'),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, words: str) -> None:
    with pytest.raises(engine.GameError) as caught:
        call()
    assert words in str(caught.value) and isinstance(caught.value, TypeError)
