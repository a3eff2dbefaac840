"""The rules, on two pages."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from engine.model.cards import BUTLER, CARDS, Card
from engine.model.rule_set import Rules
from game.words import card_text
from game.words.i18n import t
from game.workshop.kit import colours, diagrams, examples, symbols, wording
from game.workshop.kit.colours import GREY, TEAL
from game.workshop.kit.figure import Figure, Style, beside, share, spread, stack
from game.workshop.kit.typesetting import SMALLEST, at_largest, listing, paragraph, pitch_of

GUTTER = 6
LEAST_GAP = 3.5
TALL_PAGE = 250
ROW_ACTIONS = ("interrogate", "inspect", "bet")


def rules_pages(rules: Rules, width: float, height: float) -> list[Figure]:
    def fits(parts: list[Figure]) -> bool:
        return stack(parts, LEAST_GAP).height <= height

    # The example's panels are larger, two to a row, unless the page is too short for that.
    crowded = height < TALL_PAGE and rules.hidden_effects and rules.aids
    setter = _Typesetter(rules, width, 3 if crowded else 2)
    return [spread(at_largest(10.5, page, fits), height, 12) for page in (setter.playing, setter.resolving)]


class _Typesetter:
    """Each page is a list of parts, set in type of the size that it is given."""

    def __init__(self, rules: Rules, width: float, per_row: int) -> None:
        self._abreast = per_row
        self._rules, self._width, self._half = rules, width, share(width, 2, GUTTER)
        self._victim, *self._actions = examples.opening(rules)
        self._turns, self._resolution = examples.turn_order(rules), examples.resolution(rules)

    def playing(self, size: float) -> list[Figure]:
        rules, width, half = self._rules, self._width, self._half
        body, small = Style("sans", size), _smaller(size)
        idea = paragraph(t("kit.idea"), Style("serif", size + 2, TEAL), width, "centre")
        setup = listing(wording.setup(rules), body, half, numbered=True)
        turns = listing(wording.rounds(rules), body, half)
        opening = [
            _section("setup", "cards", size, setup, *diagrams.framed([self._victim], half, small)),
            _section("rounds", "shuffle", size, turns, diagrams.turn_order(self._turns, half, small)),
        ]
        return [
            stack([idea, paragraph(t("kit.story", **rules.numbers), body, width)], 2),
            beside(opening, GUTTER),
            _section("action", "person", size, *self._action_parts(size)),
            _section("closing", "door", size, listing(wording.closing(rules), body, width)),
        ]

    def _action_parts(self, size: float) -> list[Figure]:
        rules, third = self._rules, share(self._width, 3, diagrams.GAP)
        texts = [_named(name, wording.action(name, rules), size, third, 2) for name in ROW_ACTIONS]
        parts = [
            beside(texts, diagrams.GAP),
            beside(diagrams.framed(self._actions, third, _smaller(size)), diagrams.GAP),
        ]
        if rules.has_aid(BUTLER):
            aid = _named("aid", wording.action("aid", rules), size, third, 2)
            lock = _named("lock", wording.lock(rules), size, self._width - third - diagrams.GAP)
            parts.append(beside([aid, lock], diagrams.GAP))
        elif rules.aids:
            parts.append(_named("aid", wording.action("aid", rules), size, self._width))
        return parts

    def resolving(self, size: float) -> list[Figure]:
        rules, width, body = self._rules, self._width, Style("sans", size)
        wide = (width - GUTTER) * 0.58
        steps = listing(wording.resolution(rules), body, wide, numbered=True)
        points = listing(wording.scoring(rules), body, width - GUTTER - wide)
        lead = t("kit.example.title"), Style("serif", size, TEAL)
        example = [
            paragraph(t("kit.example.body"), body, width, lead=lead),
            diagrams.strip(self._resolution, width, _smaller(size), self._abreast),
        ]
        parts = [
            beside([_section("resolution", "skull", size, steps), _section("scoring", "star", size, points)], GUTTER),
            stack(example, 1.2),
        ]
        if notes := [self._note(number, _smaller(size)) for number in CARDS if card_text.kinds_in_play(number, rules)]:
            parts.append(_section("fine", "book", size, _columns(notes, width)))
        return parts

    def _note(self, number: Card, size: float) -> Figure:
        width, style = share(self._width, 3, 4), Style("sans", size)
        pitch = pitch_of(style)
        note = Figure(width, pitch)
        title = f"{number}  {card_text.name(number)}"
        note.text(title, (0, pitch / 2), Style("serif", size + 0.5, TEAL), "left")
        for kind in card_text.kinds_in_play(number, self._rules):
            lead = t(f"kit.card.{kind}"), Style("serif", size, colours.EFFECTS[kind])
            note.append(paragraph(wording.fine_print(kind, number, self._rules), style, width, lead=lead))
        return note


def _smaller(size: float) -> float:
    return max(SMALLEST, size - 1.25)


def _section(key: str, symbol: str, size: float, *parts: Figure) -> Figure:
    body = stack(parts, 2)
    return stack([symbols.heading(t(f"kit.{key}.title"), symbol, size + 3.5, body.width), body], 0.4)


def _named(name: str, words: str, size: float, width: float, margin: float = 0) -> Figure:
    style = Style("serif", size + 1, TEAL)
    pitch = pitch_of(style)
    figure = Figure(width, pitch)
    symbols.icon(figure, "aid-2" if name == "lock" else name, (pitch * 0.42, pitch / 2), pitch * 0.84, GREY)
    figure.text(t(f"kit.name.{name}"), (pitch * 1.15, pitch / 2), style, "left")
    figure.append(paragraph(words, Style("sans", size), width - margin), 0.4)
    return figure


def _columns(parts: Sequence[Figure], width: float) -> Figure:
    """In their order, down up to three columns that are as nearly equal as can be."""
    ways = (
        beside([stack(parts[start:end], 1.3) for start, end in pairwise((0, *cuts, len(parts)))], 4)
        for cuts in combinations(range(1, len(parts)), min(2, len(parts) - 1))
    )
    best = min(ways, key=lambda way: way.height)
    best.width = width
    return best
