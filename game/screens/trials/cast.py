"""The band before the answer: who is face down, and what each would do on the wrong side. It foretells nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine.analysis.deduction import on_wrong_side
from engine.model.cards import LEFT, Card, home_side
from engine.model.rule_set import Rules
from engine.view import View
from game.board.parts import Panel
from game.board.reference import draw_numbered_face
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_top
from game.ui.theme import Gap, Icon, Line
from game.words import card_text
from game.words.card_text import Effect
from game.words.i18n import t

FACE = 64
ROOMY = 280  # a card with this much width has larger words

Wording = Callable[[Card, Rules], Effect]


class Group(NamedTuple):
    title: str
    numbers: Sequence[Card]


def cast_panel(view: View, groups: Sequence[Group], wording: Wording) -> Panel:
    return partial(_draw_groups, view, [group for group in groups if group.numbers], wording)


def _draw_groups(view: View, groups: Sequence[Group], wording: Wording, canvas: Canvas, box: Box) -> None:
    width = box.w / sum(len(group.numbers) for group in groups)
    for index, (title, numbers) in enumerate(groups):
        room, box = split_left(box, width * len(numbers))
        if index:
            canvas.fill(Box(room.x, room.y + Gap.SNUG, 1, room.h - 2 * Gap.SNUG), theme.DIM_BRASS)
            room = split_left(room, Gap.WIDE)[1]
        top, cells = split_top(room, Line.LABEL, Gap.TIGHT)
        canvas.text(title, top, theme.SUBHEADING, theme.BRASS)
        for number, cell in zip(numbers, columns(cells, len(numbers)), strict=True):
            _draw_card(canvas, cell, view, number, wording(number, view.rules))


def _draw_card(canvas: Canvas, box: Box, view: View, number: Card, effect: Effect) -> None:
    if view.rules.fires(number):
        reach = box.union(box.move(0, -Line.LABEL - Gap.ROOMY))  # so that the tip lies clear of the title
        canvas.controls.add(Control(f"cast.{number}", reach, tip=effect.full))
    head, words = split_top(split_left(box, box.w - Gap.NORMAL)[0], FACE, Gap.TIGHT)
    face, head = split_left(head, FACE, Gap.CLOSE)
    draw_numbered_face(canvas, number, face)
    name, facts = split_top(inset(head, 0, Gap.TIGHT), Line.BODY)
    canvas.text(card_text.name(number), name, theme.PROMPT if box.w > ROOMY else theme.SUBHEADING)
    if view.rules.hidden_effects:
        sex, facts = split_left(facts, Icon.TINY, Gap.SNUG)
        canvas.icon(card_text.sex(number), centred_box(sex.center, Icon.TINY), theme.MUTED)
    if number in view.numbers:
        canvas.text(t("puzzles.cast.at", letter=card_text.letter(view.token_of(number))), facts, colour=theme.AID)
    key = _condition(view, number)
    condition, result = split_top(words, Line.SMALL)
    canvas.text(t(f"puzzles.cast.{key}"), condition, theme.COMPACT, theme.WARNING if key == "wrong" else theme.MUTED)
    style = theme.LEAD if box.w > ROOMY else theme.BODY
    if view.rules.fires(number):
        canvas.text(effect.short, result, style, theme.MUTED if key == "correct" else theme.HIDDEN, vertical="top")
    else:
        fate = "lines_up" if key == "safe" else "leaves"
        canvas.text(t(f"puzzles.cast.{fate}"), result, style, vertical="top")


def _condition(view: View, number: Card) -> str:
    """An effect is never worded without its condition, or it would be read as the rule."""
    assert view.victim_number
    if number not in view.numbers:
        return "if_right" if home_side(number, view.victim_number) == LEFT else "if_left"
    if on_wrong_side(view, view.token_of(number), number):
        return "wrong"
    return "correct" if view.rules.fires(number) else "safe"
