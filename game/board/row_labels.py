"""What the row says of how the murderer is found: the two sides, the order of turning, and who is on the wrong side."""

from collections.abc import Collection, Mapping, Sequence

from engine.analysis.deduction import on_wrong_side
from engine.model.cards import CARDS, LEFT, RIGHT, Card, Token
from engine.view import View
from game.board.layout import Pose, Stage
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import tag
from game.words.i18n import t


def draw_sides(
    canvas: Canvas, stage: Stage, view: View, heading: Collection[int], just_turned: Token | None, speech: Box | None
) -> None:
    """A bracket over each side, with its length. `heading` are the ends that a chosen card may go to."""
    assert view.victim is not None and view.victim_number is not None
    poses, y = stage.poses(view), stage.centre[1] - stage.card_height / 2 - 24
    centre = view.row.index(view.victim)
    sides = {LEFT: view.row[:centre], RIGHT: view.row[centre + 1 :]}
    for side, tokens in sides.items():
        longer = len(tokens) > len(sides[-side])
        colour = theme.WARNING if side in heading else theme.BRASS if longer else theme.MUTED
        boxes = [poses[token].box for token in tokens or [view.victim]]
        span = boxes[0].unionall(boxes)
        room, rule = Box(span.x, y - Line.BODY, span.w, Line.BODY - Gap.HAIR), _belonging(side, view.victim_number)
        if not tokens:
            _draw_empty_side(canvas, room, side, rule if len(view.row) > 1 else "", colour, speech)
            continue
        _draw_bracket(canvas, span, y, colour if longer or side in heading else theme.DIM_BRASS)
        words = t("table.side_length", side=rule, count=len(tokens))
        if _has_strays(view, set(tokens) - {just_turned}) or canvas.measure(words, theme.TINY)[0] > room.w:
            words = t("table.side_length", side=t(f"table.{_NAMES[side]}_side"), count=len(tokens))
        style = theme.LABEL if longer else theme.SMALL
        if not _is_spoken_over(speech, centred_box(room.center, canvas.measure(words, style)[0], Line.SMALL)):
            canvas.text(words, room, style, colour, "centre")


def _is_spoken_over(speech: Box | None, box: Box) -> bool:
    """In a low window a rival's remark lies where the label would."""
    return bool(speech and speech.colliderect(box))


def _has_strays(view: View, tokens: Collection[Token | None]) -> bool:
    """The Cop's aid or a new victim can leave face-up cards on a side whose rule would contradict them."""
    showing = (card for card in view.cards if card.face_up and card.token in tokens)
    return any(card.number and on_wrong_side(view, card.token, card.number) for card in showing)


def _draw_empty_side(canvas: Canvas, box: Box, side: int, words: str, colour: theme.Colour, speech: Box | None) -> None:
    """Its sign stands over the victim, pointing at where the side would be."""
    if _is_spoken_over(speech, box):
        return
    arrow = centred_box((box.centerx + side * (box.w / 2 - 8), box.centery), Icon.TINY)
    canvas.icon(f"arrow-{_NAMES[side]}", arrow, colour)
    canvas.text(words, box.inflate(-2 * Icon.SMALL, 0), theme.SMALL, colour, "left" if side == LEFT else "right")


def draw_turning_order(canvas: Canvas, order: Sequence[Token], poses: Mapping[Token, Pose]) -> None:
    for place, token in enumerate(order, 1):
        _draw_turn(canvas, poses[token].box, place)


def draw_wrong_sides(canvas: Canvas, view: View, face_down: Sequence[Token], poses: Mapping[Token, Pose]) -> None:
    """Marks the face-down cards that the viewer knows to lie there."""
    for token in face_down:
        box, number = poses[token].box, view.cards[token].number
        if number and on_wrong_side(view, token, number):
            fires = view.rules.fires(number)
            key = "table.wrong_side.fires" if fires else "table.wrong_side.leaves"
            words = t(key) if canvas.measure(t(key), theme.TINY)[0] < box.w - Gap.GUTTER else t(f"{key}_short")
            tag(canvas, (box.centerx, box.top + box.h * 0.7), words, theme.HIDDEN if fires else theme.WARNING)


_NAMES = {LEFT: "left", RIGHT: "right"}


def _belonging(side: int, victim: Card) -> str:
    if victim == (min(CARDS) if side == LEFT else max(CARDS)):
        return t("table.none_belongs")
    return t("table.lower" if side == LEFT else "table.higher", number=victim)


def _draw_bracket(canvas: Canvas, span: Box, y: float, colour: theme.Colour) -> None:
    canvas.fill(Box(span.x, y, span.w, 1.5), colour)
    for x in (span.left, span.right - 1.5):
        canvas.fill(Box(x, y, 1.5, Gap.CLOSE), colour)


def _draw_turn(canvas: Canvas, card: Box, place: int) -> None:
    """A word beside a picture, on a tab: a bare figure would be taken for the card's number."""
    words = t(f"table.turns.{place}")
    width, height = canvas.measure(words, theme.TINY)
    tab = centred_box((card.centerx, card.top - 2), width + Icon.TINY + Gap.SECTION, height + Gap.TIGHT)
    canvas.label_plate(tab, theme.TAG._replace(edge=theme.DIM_BRASS))
    canvas.icon("turn", centred_box((tab.x + Gap.WIDE, tab.centery), Icon.TINY), theme.MUTED)
    canvas.text(words, Box(tab.right - width - Gap.SNUG, tab.y, width + Gap.HAIR, tab.h), theme.TINY, theme.IVORY)
