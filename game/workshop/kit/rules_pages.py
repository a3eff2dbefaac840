"""The rules, on two pages."""

from engine.model.cards import BUTLER
from engine.model.rule_set import Rules
from game.words.i18n import sentences, t
from game.workshop.kit import diagrams, examples, symbols, teaching, wording
from game.workshop.kit.colours import GREY, TEAL
from game.workshop.kit.example import example
from game.workshop.kit.figure import Figure, Style, beside, share, spread, stack
from game.workshop.kit.playing_time import usual_rounds
from game.workshop.kit.typesetting import SMALLEST, at_largest, listing, paragraph, pitch_of
from game.workshop.kit.wording import ROW_ACTIONS
from game.workshop.kit.worked_case import worked_case

GUTTER = 6
LEAST_GAP = 3.5
TALL_PAGE = 250


def rules_pages(rules: Rules, width: float, height: float) -> list[Figure]:
    def fits(parts: list[Figure]) -> bool:
        return stack(parts, LEAST_GAP).height <= height

    # The example's panels are larger, two to a row, unless the page is too short for that.
    setter = _Typesetter(rules, width, 3 if height < TALL_PAGE or usual_rounds(rules) > 4 else 2)
    return [spread(at_largest(10.5, page, fits), height, 12) for page in (setter.playing, setter.resolving)]


class _Typesetter:
    """Each page is a list of parts, set in type of the size that it is given."""

    def __init__(self, rules: Rules, width: float, per_row: int) -> None:
        self._abreast = per_row
        self._rules, self._width, self._half = rules, width, share(width, 2, GUTTER)
        self._victim, *self._actions = examples.opening(rules)
        self._turns = examples.turn_order(rules)

    def playing(self, size: float) -> list[Figure]:
        rules, width, half = self._rules, self._width, self._half
        body, small = Style("sans", size), _smaller(size)
        idea = paragraph(t("kit.idea"), Style("serif", size + 2, TEAL), width, "centre")
        pointer = t("kit.teaching.always" if rules.growing else "kit.teaching.at_first")
        story = sentences(t("kit.story", **rules.numbers), *[pointer] * teaching.is_needed(rules))
        setup = listing(wording.setup(rules), body, half, numbered=True)
        turns = listing(wording.rounds(rules), body, half)
        opening = [
            _section("setup", "cards", size, setup, *diagrams.framed([self._victim], half, small)),
            _section("rounds", "shuffle", size, turns, diagrams.turn_order(self._turns, half, small)),
        ]
        return [
            stack([idea, paragraph(story, body, width)], 2),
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
            name = wording.actions(rules)[-1]
            parts.append(_named(name, wording.action(name, rules), size, self._width))
        return parts

    def resolving(self, size: float) -> list[Figure]:
        rules, width, body = self._rules, self._width, Style("sans", size)
        wide = (width - GUTTER) * 0.58
        steps = listing(wording.resolution(rules), body, wide, numbered=True)
        points = listing(wording.scoring(rules), body, width - GUTTER - wide)
        return [
            beside([_section("resolution", "skull", size, steps), _section("scoring", "star", size, points)], GUTTER),
            _section("example", "bulb", size, example(worked_case(rules), width, size, _smaller(size), self._abreast)),
        ]


def _smaller(size: float) -> float:
    return max(SMALLEST, size - 1.25)


def _section(key: str, symbol: str, size: float, *parts: Figure) -> Figure:
    body = stack(parts, 2)
    return stack([symbols.heading(t(f"kit.{key}.title"), symbol, size + 3.5, body.width), body], 0.4)


def _named(name: str, words: str, size: float, width: float, margin: float = 0) -> Figure:
    style = Style("serif", size + 1, TEAL)
    pitch = pitch_of(style)
    figure = Figure(width, pitch)
    symbols.icon(figure, symbols.of_action(name), (pitch * 0.42, pitch / 2), pitch * 0.84, GREY)
    figure.text(t(f"kit.name.{name}"), (pitch * 1.15, pitch / 2), style, "left")
    figure.append(paragraph(words, Style("sans", size), width - margin), 0.4)
    return figure
