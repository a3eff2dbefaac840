"""The names that other programs may rely on, and the examples that document them."""

import doctest
import importlib
from pathlib import Path
from typing import get_type_hints

import pytest

import engine

MANUAL = Path(__file__).parents[2] / "docs" / "command-line.md"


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
