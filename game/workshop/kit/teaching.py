"""How to teach the game: a first match in which the characters join case by case."""

from dataclasses import replace

from engine.model.cards import Card
from engine.model.rule_set import JOINING, Rules
from game.words import card_text
from game.words.i18n import t
from game.workshop.kit import symbols, wording
from game.workshop.kit.colours import BRONZE, GREY, TEAL, tint
from game.workshop.kit.figure import Figure, Paint, Style, beside, stack
from game.workshop.kit.typesetting import paragraph

GAP = 2.5
PORTRAIT = 12
WIDEST_PLACE = 26  # of one character
OPENING_PLACES = 1.6  # the width of a case without any
_TITLE = Style("serif", 9.5, TEAL)


def joiners(rules: Rules) -> dict[int, list[Card]]:
    """By case, the first and those in which somebody joins. A card with no effect never does."""
    first, cases = rules.growing or 1, {1: list[Card]()}
    whole = replace(rules, growing=0)
    for stage, numbers in JOINING.items():
        for number in sorted(numbers):
            if card_text.kinds_in_play(number, whole):
                cases.setdefault(max(1, stage - first + 1), []).append(number)
    return cases


def is_needed(rules: Rules) -> bool:
    return len(joiners(rules)) > 1


def first_match(rules: Rules, width: float) -> Figure:
    cases = joiners(rules)
    places = {case: max(OPENING_PLACES, len(numbers)) for case, numbers in cases.items()}
    place = (width - GAP * (len(cases) - 1)) / sum(places.values())
    boxes = [_case(case, numbers, places[case] * place) for case, numbers in cases.items()]
    title = symbols.heading(t("kit.teaching.rule" if rules.growing else "kit.teaching.title"), "cap", 14, width)
    advice = paragraph(wording.teaching(rules), Style("sans", 9), width)
    return stack([stack([title, advice], 0.3), beside(boxes, GAP)], 2)


def _case(case: int, numbers: list[Card], width: float) -> Figure:
    box, name = Figure(width, 28), Style("sans", 7)
    box.plate(box.area, Paint(None, tint(BRONZE, 0.6), 0.3))
    box.text(t("kit.teaching.case" if numbers else "kit.teaching.opening", case=case), (width / 2, 3.8), _TITLE)
    if not numbers:
        words = paragraph(t("kit.teaching.none"), Style("sans", 8, GREY), width - 4, "centre")
        box.add(words, 2, 16 - words.height / 2)
    place = min(WIDEST_PLACE, width / max(1, len(numbers)))
    for index, number in enumerate(numbers):
        x = width / 2 + (index - (len(numbers) - 1) / 2) * place
        symbols.medallion(box, number, (x, 7.2 + PORTRAIT / 2), PORTRAIT)
        words = paragraph(card_text.name(number), name, place, "centre")
        box.add(words, x - place / 2, 23.4 - words.height / 2)
    return box
