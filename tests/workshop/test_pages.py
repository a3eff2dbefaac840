"""What the pages say and where, under many rules. No file is needed for that."""

import re
from itertools import combinations

import pytest

from engine.formats.notation import parse_rules
from engine.formats.options import HOUSE_RULES, NO_AID_OF, NO_HIDDEN_OF
from game.words import i18n
from game.workshop.kit import examples
from game.workshop.kit.document import pages
from game.workshop.kit.figure import MM_PER_POINT, Area, Label
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.typesetting import width_of

NUMBERS = ["target-40", "bet-cap-18", "rounds-6", "first-bonus-3"]
CUTS = [*NO_HIDDEN_OF.values(), *NO_AID_OF.values()]
RULE_SETS = {
    "standard": [],
    "basic and short": ["no-aids", "no-hidden-effects", "target-5", "bet-cap-6", "rounds-1", "first-bonus-0"],
    "hidden": ["no-aids"],
    "aids": ["no-hidden-effects"],
    "wordiest": [*HOUSE_RULES, *NUMBERS, "no-student-hidden", "no-cop-aid"],
    "one effect": [*HOUSE_RULES, *NUMBERS, *CUTS[1:]],
    "all cut": CUTS,
    "growing": ["growing", *HOUSE_RULES, *NUMBERS, "no-student-hidden", "no-cop-aid"],
}


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(i18n, "_language", "en")


def labels(page):
    for (x, y), mark in page.marks():
        if isinstance(mark, Label):
            width, size = width_of(mark.text, mark.style), mark.style.size * MM_PER_POINT
            left = x + mark.at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[mark.align]
            yield mark, Area(left, y + mark.at[1] - size * 0.8, width, size * 0.9)


def words(*options):
    return [
        " ".join(label.text for label, _ in labels(page)) for _, page in pages(KitOptions("en", parse_rules(options)))
    ]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("name", RULE_SETS)
def test_all_text_is_legible_inside_the_margins_and_clear_of_other_text(name, language):
    i18n.set_language(language)
    for paper in ("letter", "a4") if name in ("standard", "wordiest") else ("letter",):
        for title, page in pages(KitOptions(language, parse_rules(RULE_SETS[name]), paper)):
            found, safe = list(labels(page)), page.area.inset(8)
            for label, area in found:
                assert label.style.size >= 7
                assert safe.x <= area.x <= area.right <= safe.right and safe.y <= area.y <= area.bottom <= safe.bottom
            for (one, a), (other, b) in combinations(found, 2):
                assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y, (title, one, other)


def test_the_numbers_are_followed_on_every_page():
    _, board, playing, resolving, _, _, aids, _ = words("target-31", "bet-cap-14", "rounds-5", "first-bonus-2")
    assert "31 points to win" in board and " 41 " in board and "total 14" in board
    assert "From round 5" in playing and "total 14" in playing and "reaches 31 points" in playing
    assert "scores 2 more" in resolving and "Blue scores 4" in resolving and "reached 31" in resolving
    assert all(aids.count(part) == 3 for part in ("14 in all", "From round 5", "gets 2 more", "At 31 points"))
    assert re.findall(r"\b(?:19|10)\b", playing + resolving + aids) == []


def test_the_basic_game_mentions_no_effect_and_no_bonus():
    _, *rest = words("no-aids", "no-hidden-effects", "first-bonus-0")
    assert re.findall(r"(?i)hidden|fires|\block|\baid\b(?!,)|first die placed|\d more", " ".join(rest)) == []


def test_an_effect_that_is_cut_or_read_the_other_way_says_so():
    cover, _, playing, resolving, faces, _, aids, backs = words("no-butler-aid", "no-medium-hidden", "professor-shared")
    assert "pays everyone half" in cover
    assert "lock" not in playing.replace("clockwise", "") and "Lock" not in faces + aids + backs
    assert faces.count("None.") == 2 and "add up highest" not in faces and "names the victim" not in resolving
    assert "half of all the bets" in faces and "no die there is paid" in resolving and "Pays everyone" in backs


def test_the_diagrams_come_from_the_engine():
    assert examples.turn_order(parse_rules(["rounds-1", "bet-cap-6"])) == [[0, 1, 2], [2, 0, 1], [1, 2, 0]]
    with_charm, without = (examples.resolution(parse_rules(names)) for names in ([], ["no-entertainer-hidden"]))
    assert (with_charm[2].event.cause, without[2].event.cause) == ("entertainer", "belongs")
    view = with_charm[-1].view
    assert [view.cards[token].number for token in view.row] == [1, 2, 4, 5, 9]
