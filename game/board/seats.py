"""The three seats along the top: who they are, their points, and what each has left."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.model import events as e
from engine.model.cards import DICE_PER_SEAT, SEATS, Seat
from engine.view import SeatView, View
from game.board.card_images import draw_face
from game.board.pieces import draw_die, draw_marker
from game.board.playback import Playback
from game.board.players import draw_player
from game.board.targets import SeatPlaque
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.easing import smooth, toss
from game.ui.geometry import Box, centred_box, inset, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.words import card_text
from game.words.i18n import sentences, t

_SEAT = theme.PANEL._replace(opacity=0.55, edge=theme.GROOVE)


class Seated(NamedTuple):
    """Who has the seats."""

    names: Sequence[str]
    portraits: Sequence[str]
    racing: bool  # their points count towards winning a match


def draw_seats(
    canvas: Canvas,
    boxes: Sequence[Box],
    playback: Playback,
    seated: Seated,
    lit: Seat | None,
    peek_of: Callable[[Seat], Action | None],
) -> None:
    """`peek_of` gives a seat's way to its own cards, if it has one now."""
    view = playback.settled
    for seat, box in zip(SEATS, boxes, strict=True):
        peek = peek_of(seat)
        tip = t("table.plaque.peek", name=seated.names[seat]) if peek else ""
        canvas.controls.add(Control(SeatPlaque(seat), box, peek, tip=tip))
        pieces = draw_seat(canvas, box, view, seat, seated, lit=seat == lit)
        _draw_pieces(canvas, pieces, view.seats[seat], seat)
        if peek:
            eye = face_on(box).move(6, -6).bottomleft
            canvas.disc(eye, 11, theme.BRASS)
            canvas.icon("eye", centred_box(eye, Icon.TINY), theme.INK)
    if view.to_move is not None:
        moving = isinstance(playback.step.event, e.RoundBegan) and playback.view.round > 1
        start, end = (boxes[each.starter].move(0, 6).topleft for each in (playback.before, playback.view))
        canvas.picture(
            "pieces/starter", centred_box(toss(start, end, smooth(playback.progress) if moving else 1), Icon.BADGE)
        )


def draw_seat(canvas: Canvas, box: Box, view: View, seat: Seat, seated: Seated, *, lit: bool = False) -> Box:
    """The face, the name and the points. Returns the line that is left under the name."""
    state, colour = view.seats[seat], theme.SEAT_COLOURS[seat]
    if lit:
        canvas.halo(inset(box, Gap.HAIR), colour, 10, 0.6)
    canvas.plate(box, theme.PANEL._replace(opacity=1, edge=colour) if lit else _SEAT)
    inner = split_left(inset(box, Gap.CLOSE, Gap.TIGHT), Icon.HUGE, Gap.TIGHT)[1]
    title, line = split_top(inner, Line.BODY + Gap.HAIR)
    goal, title = split_right(title, 28 if seated.racing else Gap.TIGHT)
    score, title = split_right(title, 34, Gap.HAIR)
    draw_player(canvas, seat, seated.portraits[seat], face_on(box))
    canvas.text(seated.names[seat], title, theme.SUBHEADING, colour)
    canvas.text(str(state.score), score, theme.HEADING, theme.IVORY, "right")
    if seated.racing:
        canvas.text(f"/{view.rules.target}", goal.move(1, 3), theme.TINY, theme.MUTED)
    return line


def face_on(plaque: Box) -> Box:
    """It stands a little proud of the edge, which leaves the plaque its room."""
    return centred_box((plaque.x + 23, plaque.centery), 54)


def describe_seat(view: View, seat: Seat, name: str) -> str:
    state = view.seats[seat]
    pieces = {"dice": state.dice_left, "markers": state.markers_left, "budget": state.budget_left}
    facts = {
        "starter": view.starter == seat,
        "is_next": view.to_move is not None and view.up_next == seat,
        "is_sitting_out": state.sitting_out,
        "is_banned": state.banned,
    }
    return sentences(
        t("table.plaque.summary", name=name, **pieces),
        _describe_hand(state),
        *(t(f"table.plaque.{fact}") for fact, true in facts.items() if true),
    )


def _describe_hand(state: SeatView) -> str:
    if state.hand:
        return t(
            "table.plaque.hand_used" if state.aid_uses else "table.plaque.hand", card=card_text.mention(state.hand)
        )
    return "" if state.male is None else t("table.plaque.hand_male" if state.male else "table.plaque.hand_female")


def _draw_pieces(canvas: Canvas, box: Box, state: SeatView, seat: Seat) -> None:
    hand, box = split_right(box, Icon.NORMAL, Gap.TIGHT)
    _draw_hand(canvas, centred_box(hand.center, Icon.NORMAL), state)
    if state.sitting_out:
        canvas.text(t("table.plaque.sitting_out"), box, theme.TINY, theme.WARNING)
        return
    for index in range(DICE_PER_SEAT):
        draw_die(
            canvas, seat, 1, (box.x + 8 + 16 * index, box.centery), 16, opacity=1 if index < state.dice_left else 0.16
        )
    marker, box = split_left(split_left(box, 54)[1], Icon.TINY)
    markers, budget = split_left(box, 24, Gap.HAIR)
    draw_marker(canvas, seat, marker.center, Icon.TINY)
    canvas.text(f"×{state.markers_left}", markers, theme.TINY, theme.MUTED)
    colour = theme.WARNING if not state.budget_left else theme.MUTED
    canvas.text(t("table.plaque.budget", count=state.budget_left), budget, theme.TINY, colour)


def _draw_hand(canvas: Canvas, box: Box, state: SeatView) -> None:
    """As much as is known of it."""
    if state.hand:
        draw_face(canvas, state.hand, box)
    elif state.male is not None:
        canvas.icon("male" if state.male else "female", inset(box, Gap.TIGHT), theme.IVORY)
    if state.banned or state.aid_uses:
        corner = centred_box(box.move(-2, -4).bottomright, 13)
        canvas.disc(corner.center, 8, theme.INK)
        canvas.icon("ban" if state.banned else "check", corner, theme.WARNING if state.banned else theme.AID)
