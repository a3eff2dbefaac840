"""The manual's links lead somewhere, and its Chinese pages name what the screens show."""

import re
from pathlib import Path

import pytest

from game.words import i18n

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
# These two use bold for emphasis. In the other Chinese pages it marks a label.
GUIDES = sorted(set(ROOT.glob("docs/*.zh.md")) - {ROOT / "docs/rules.zh.md", ROOT / "docs/balance.zh.md"})


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        # GitHub reads a link that climbs out of the repository, such as ../../releases, as one to its own pages.
        if target.resolve().is_relative_to(ROOT.resolve()):
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", GUIDES, ids=lambda page: page.name)
def test_every_label_in_a_chinese_page_is_on_a_screen(page):
    areas = (path.stem for path in ROOT.glob("assets/locales/zh/*.toml"))
    labels = {words for area in areas for words in i18n.catalogue("zh", area).values()}
    named = re.findall(r"\*\*(.+?)\*\*", page.read_text(encoding="utf-8"))
    assert {step for path in named for step in path.split(" → ")} - labels == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_file_that_a_page_names_exists(page):
    named = re.findall(r"`([\w/]+\.py)`", page.read_text(encoding="utf-8"))
    files = [f"/{path.relative_to(ROOT).as_posix()}" for path in (*ROOT.glob("*.py"), *ROOT.glob("[!.]*/**/*.py"))]
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
