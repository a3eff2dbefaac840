"""The Chinese has one term for each thing: the one in the table of docs/wording.md."""

from pathlib import Path

import pytest

import assets
from game.words import i18n

ROOT = Path(assets.__file__).parents[1]
AREAS = sorted(path.stem for path in (ROOT / "assets/locales/zh").glob("*.toml"))


def rejected_terms():
    lines = (ROOT / "docs/wording.md").read_text(encoding="utf-8").splitlines()
    _heading, _rule, *rows = (line.split("|") for line in lines if line.startswith("|"))
    return {term.strip() for row in rows for term in row[3].split(",")} - {""}


def test_the_table_is_read():
    assert {"标题画面", "先手", "一边", "左边", "右边", "颗", "假如", "出局"} <= rejected_terms()


@pytest.mark.parametrize("area", AREAS)
def test_no_rejected_term_is_used(area):
    sentences = i18n.catalogue("zh", area)
    assert [(key, term) for term in rejected_terms() for key, words in sentences.items() if term in words] == []
