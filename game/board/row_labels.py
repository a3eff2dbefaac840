"""What the row says of how the murderer is found: the two sides, the order of turning, and where cards will land."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from engine.analysis.deduction import on_wrong_side, turning_order
from engine.model import events as e
from engine.model.cards import CARDS, LEFT, RIGHT, Card, Token
from engine.view import View
from game.board.marks import Marks
from game.board.playback import Playback
from game.board.poses import Pose, Stage
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.easing import toss
from game.ui.geometry import Box, Point, centred_box, split_left, split_right
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import tag
from game.words import card_text
from game.words.i18n import t

SLOT_WIDTH = 12
DASH = 9

_NAMES = {LEFT: "left", RIGHT: "right"}


def draw_sides(canvas: Canvas, stage: Stage, playback: Playback, marks: Marks) -> None:
    """The rule stands over the victim. Over the other cards it would be read as a clue to what they are."""
    view = playback.settled
    if view.victim is None or view.victim_number is None or playback.index + playback.progress < 1:
        return
    victim = stage.poses(view)[view.victim].box
    for side, lines_up in ((LEFT, 2), (RIGHT, 1)):
        line = Box(victim.x, victim.top - Gap.MARGIN - Gap.TIGHT - lines_up * Line.SMALL, victim.w, Line.SMALL)
        arrow, words = (split_left if side == LEFT else split_right)(line, Icon.SMALL, Gap.SNUG)
        colour = theme.WARNING if side in marks.heading else theme.IVORY
        canvas.icon(f"arrow-{_NAMES[side]}", centred_box(arrow.center, Icon.SMALL), colour)
        rule = _belonging(side, view.victim_number)
        canvas.text(rule, words, theme.COMPACT, colour, "left" if side == LEFT else "right")


def draw_forecast(canvas: Canvas, playback: Playback, poses: Mapping[Token, Pose], marks: Marks) -> None:
    """What the face-down cards will do, while the row is at rest."""
    view, settled = playback.view, playback.settled
    unresolved = view.to_move is not None or isinstance(playback.step.event, e.CaseClosed | e.Asked)
    lining_up = isinstance(playback.steps[playback.landed].event, e.Interrogated | e.Flipped)
    if unresolved and settled.victim is not None and settled.row == view.row and not lining_up:
        order = turning_order(settled)
        _draw_wrong_sides(canvas, settled, order, poses, marks)
        if marks.landings:
            staying = [token for token in order if token not in marks.caught]
            for side in (LEFT, RIGHT):
                token = last_to_land(settled, staying, side)
                # An arc is read as pointing at the murderer, so it must agree with the band.
                if token is not None and (not marks.forecast or (token, side) in marks.forecast.contenders):
                    _draw_landing(canvas, settled, token, poses, side)
        for place, turned in enumerate(order, 1):
            _draw_turn(canvas, poses[turned].box, place)
    for token, words in marks.labels.items():
        tag(canvas, poses[token].box.move(0, -Gap.TIGHT).midbottom, words)


def _belonging(side: int, victim: Card) -> str:
    if victim == (min(CARDS) if side == LEFT else max(CARDS)):
        return t(f"table.none_belongs.{_NAMES[side]}")
    return t("table.lower" if side == LEFT else "table.higher", number=victim)


def _draw_wrong_sides(
    canvas: Canvas, view: View, face_down: Sequence[Token], poses: Mapping[Token, Pose], marks: Marks
) -> None:
    """An earlier effect may spare a card on the wrong side, so its fate is named only if it is certain."""
    for token in face_down:
        box, number = poses[token].box, view.cards[token].number
        if number is None:
            continue
        if token in marks.caught:
            fires = view.rules.fires(number)
            words, colour = t("table.wrong_side.fires" if fires else "table.wrong_side.leaves"), theme.HIDDEN
        elif on_wrong_side(view, token, number):
            spared = marks.forecast and token in marks.forecast.spared
            words, colour = t("table.wrong_side.spared" if spared else "table.wrong_side.maybe"), theme.WARNING
        else:
            continue
        tag(canvas, (box.centerx, box.top + box.h * 0.7), words, colour)


def last_to_land(view: View, order: Sequence[Token], side: int) -> Token | None:
    """The last card to turn on a side, of those that may belong there."""
    return next(
        (
            token
            for token in reversed(order)
            if view.side(token) == side
            and any(not on_wrong_side(view, token, number) for number in _may_be(view, token))
        ),
        None,
    )


def _may_be(view: View, token: Token) -> Sequence[Card]:
    number = view.cards[token].number
    return view.unseen if number is None else [number]


def _draw_landing(canvas: Canvas, view: View, token: Token, poses: Mapping[Token, Pose], side: int) -> None:
    """An arc from that card, over any that lie outside it, to an empty place at the end of the row."""
    end = view.row[0 if side == LEFT else -1]
    if token not in poses or end not in poses:
        return
    card, last = poses[token].box, poses[end].box
    # A card that is pointed at rises, and neither the arc nor its words may follow it towards the header.
    resting = max(poses[other].box.top for other in view.row if other != view.victim and other in poses)
    slot = centred_box(
        (last.centerx + side * (last.w / 2 + Gap.SNUG + SLOT_WIDTH / 2), last.centery), SLOT_WIDTH, last.h
    ).move(0, max(0, resting - last.top))
    canvas.outline(slot, theme.BRASS, 1.5, Gap.TIGHT)
    start, tip = (card.centerx + side * 50, resting - Gap.CLOSE), slot.move(0, -Gap.SNUG).midtop
    height = min(20, abs(tip[0] - start[0]) / 4)
    count = max(2, round(abs(tip[0] - start[0]) / DASH / 2)) * 2
    points: list[Point] = [toss(start, tip, step / count, height) for step in range(count)]
    for one, other in list(pairwise(points))[::2]:
        canvas.line(one, other, theme.BRASS, 2)
    x, y = tip
    canvas.polygon([(x + side * 3, y + 4), (x - side * 10, y + 1), (x - side * 1, y - 9)], theme.BRASS)
    words = t("table.lands", letter=card_text.letter(token))
    room = card.union(slot)
    room = Box(room.x, resting - 30 - Line.SMALL, room.w, Line.SMALL)
    canvas.text(words, room, theme.SMALL, theme.BRASS, "left" if side == LEFT else "right")


def _draw_turn(canvas: Canvas, card: Box, place: int) -> None:
    """A word beside a picture, on a tab: a bare figure would be taken for the card's number."""
    words = t(f"table.turns.{place}")
    width, height = canvas.measure(words, theme.TINY)
    tab = centred_box((card.centerx, card.top - 2), width + Icon.TINY + Gap.SECTION, height + Gap.TIGHT)
    canvas.label_plate(tab, theme.TAG._replace(edge=theme.DIM_BRASS))
    canvas.icon("turn", centred_box((tab.x + Gap.WIDE, tab.centery), Icon.TINY), theme.MUTED)
    canvas.text(words, Box(tab.right - width - Gap.SNUG, tab.y, width + Gap.HAIR, tab.h), theme.TINY, theme.IVORY)
