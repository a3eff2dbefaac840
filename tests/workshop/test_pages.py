"""What the pages say and where, under many rules. No file is needed for that."""

import re
from itertools import combinations

import pytest

from engine.formats.notation import parse_rules
from engine.formats.options import HOUSE_RULES, NO_AID_OF, NO_HIDDEN_OF
from engine.model.cards import CARDS
from game.words import card_text, i18n
from game.workshop.kit import colours, examples, playing_time, teaching, tokens
from game.workshop.kit.cards import card_faces
from game.workshop.kit.cutting import DRIFT
from game.workshop.kit.document import pages
from game.workshop.kit.figure import MM_PER_POINT, Area, Label, Picture, Shape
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


def text_of(figure):
    return ("" if i18n.language().startswith("zh") else " ").join(label.text for label, _ in labels(figure))


def words(*options):
    return [text_of(page) for _, page in pages(KitOptions(i18n.language(), parse_rules(options)))]


def apart(a, b):
    return a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("name", RULE_SETS)
def test_all_text_is_legible_inside_the_margins_and_clear_of_other_text(name, language):
    i18n.set_language(language)
    for paper in ("letter", "a4") if name in ("standard", "wordiest") else ("letter",):
        for number, (title, page) in enumerate(pages(KitOptions(language, parse_rules(RULE_SETS[name]), paper)), 1):
            found = list(labels(page))
            assert found[-1][0].text == str(number)
            for label, area in found:
                # The number of a sheet that is cut up lies outside the bleed, a quarter inch from the paper's edge.
                safe = page.area.inset(6.35 if number > 4 and label is found[-1][0] else 8)
                assert label.style.size >= 7
                assert safe.x <= area.x <= area.right <= safe.right and safe.y <= area.y <= area.bottom <= safe.bottom
                assert not re.search("[†§<>|{}]", label.text)
            for (one, a), (other, b) in combinations(found, 2):
                assert apart(a, b), (title, one, other)
            portraits = [
                mark.window._replace(x=x + mark.window.x, y=y + mark.window.y)
                for (x, y), mark in page.marks()
                if isinstance(mark, Picture)
            ]
            assert all(apart(a, b) for a, b in combinations(portraits, 2)), title


def test_the_first_page_has_the_premise_the_components_and_an_estimate_of_the_time():
    cover = words()[0]
    assert all(part in cover for part in ("a murder", "9 character cards", "2 locks", "3 players · about 30 minutes"))
    short, long = (playing_time.minutes(parse_rules([name])) for name in ("target-10", "rounds-6"))
    assert short < 30 < long


def test_each_page_that_is_cited_has_what_it_is_cited_for():
    said = words()
    cited = {int(number) for page in said for number in re.findall(r"(?:pages?|3 and) (\d)", page)}
    found = {2: "Your first match", 3: "Setting up", 4: "The resolution", 5: "Student", 7: "Starter"}
    assert cited == set(found)
    assert all(part in said[number - 1] for number, part in found.items())


@pytest.mark.parametrize(
    ("language", "tie", "down", "up"), [("en", "tie", "rounded down", "rounded up"), ("zh", "并列", "向下", "向上")]
)
@pytest.mark.parametrize("options", [[], HOUSE_RULES])
def test_tie_breaks_and_rounding_are_on_the_cards(options, language, tie, down, up):
    i18n.set_language(language)
    faces = dict(zip(CARDS, map(text_of, card_faces(KitOptions(language, parse_rules(options)))), strict=True))
    assert [number for number, text in faces.items() if tie in text] == [2, 6, 8]
    assert down in faces[5] and up in faces[5]


@pytest.mark.parametrize("options", [[], ["growing"], ["growing-from-3"], ["growing", *CUTS[2:8], *CUTS[10:]]])
def test_the_characters_join_as_in_the_engines_growing_match(options):
    joiners, growing = teaching.joiners(parse_rules(options)), parse_rules(options or ["growing"])
    for case in range(1, 6):
        joined = {number for first, numbers in joiners.items() if first <= case for number in numbers}
        assert joined == {number for number in CARDS if card_text.kinds_in_play(number, growing.in_case(case))}


def test_the_numbers_are_followed_on_every_page():
    _, board, playing, resolving, _, _, aids, _ = words("target-31", "bet-cap-14", "rounds-5", "first-bonus-2")
    assert "31 points to win" in board and " 41 " in board and "total 14" in board
    assert "From round 5" in playing and "total 14" in playing and "reaches 31 points" in playing
    assert "scores 2 more" in resolving and "includes 2 for the first die" in resolving and "reached 31" in resolving
    assert all(aids.count(part) == 3 for part in ("to 14 in all", "From round 5", "gets 2 more", "At 31 points"))
    assert re.findall(r"\b(?:19|10)\b", playing + resolving + aids) == []


SWITCHED_OFF = r"(?-i:None\.)|\boff\b|no hidden|no aid(?! for)|In this match|关闭|无效果|这张牌没有"
BONUS = r"first die|order placed|再加 \d|抢先|先后"
LOCKS = r"\b(?:un)?lock|锁"
HIDDEN = r"hidden|\bfir(?:es?|ing)\b|暗牌效果|发动"
AIDS = r"\baids?\b|外援"


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("options", "gone"),
    [
        (
            ["no-aids", "no-hidden-effects", "first-bonus-0"],
            f"{HIDDEN}|{AIDS}|{LOCKS}|{BONUS}|join|登场",
        ),
        (CUTS, f"{HIDDEN}|{AIDS}|{LOCKS}|join|登场"),
        (["no-aids"], f"{AIDS}|{LOCKS}|sitting out|收工"),
        (["no-hidden-effects"], HIDDEN),
        # The Butler's example needs another card on the wrong side, and here none has an effect.
        ([*HOUSE_RULES, CUTS[0], *CUTS[2:-1]], f"{LOCKS}|sitting out|收工|add up highest|赌注合计最高|half|一半"),
    ],
)
def test_what_was_cut_leaves_no_trace(options, gone, language):
    i18n.set_language(language)
    assert re.findall(f"(?i){gone}|{SWITCHED_OFF}", " ".join(words(*options))) == []
    rules = parse_rules(options)
    for number, face in zip(CARDS, card_faces(KitOptions(language, rules)), strict=True):
        if not card_text.kinds_in_play(number, rules):
            assert [label.text for label, _ in labels(face)] == [card_text.name(number), str(number)]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_those_traces_would_be_found(language):
    i18n.set_language(language)
    said = " ".join(words())
    assert all(re.search(f"(?i){pattern}", said) for pattern in (LOCKS, HIDDEN, AIDS, BONUS))
    assert re.search(SWITCHED_OFF, i18n.template("narration.hidden_off"))


def test_an_effect_that_is_read_the_other_way_says_so():
    *_, faces, _, _, backs = words("professor-shared")
    assert "half of all the bets" in faces and "Pays everyone" in backs


def test_a_token_records_who_opened_the_case():
    _, _, playing, resolving, _, _, fronts, backs = words()
    assert "opener token" in playing and "pass the opener token" in resolving
    assert "Opener" in fronts and "Opener" in backs


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("back", [False, True])
def test_the_art_of_a_token_is_clear_of_the_cut_by_the_printers_drift(back, language):
    i18n.set_language(language)
    for token in (token for line in tokens.lines(KitOptions(language), back=back) for token in line):
        points = [point for _, area in labels(token) for point in (area[:2], (area.right, area.bottom))]
        for (x, y), mark in token.marks():
            if isinstance(mark, Shape) and mark.contours[0][0][0] != (0, 0):  # not the ground or the cut itself
                points += [(x + piece[-1][0], y + piece[-1][1]) for run in mark.contours for piece in run]
        assert min(min(x, y, token.width - x, token.height - y) for x, y in points) >= DRIFT == 4


def test_the_seats_differ_in_grey():
    greys = [0.299 * red + 0.587 * green + 0.114 * blue for red, green, blue in colours.SEATS]
    assert min(abs(a - b) for a, b in combinations(greys, 2)) > 50


def test_the_turn_order_comes_from_the_engine():
    assert examples.turn_order(parse_rules(["rounds-1", "bet-cap-6"])) == [[0, 1, 2], [2, 0, 1], [1, 2, 0]]
