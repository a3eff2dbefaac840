"""The three seats along the top: who they are, their points, and what each has left."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.model.cards import DICE_PER_SEAT, SEATS, Seat
from engine.view import SeatView, View
from game.board.card_images import draw_face
from game.board.pieces import draw_die
from game.board.playback import Playback
from game.board.players import draw_player
from game.board.targets import SeatPlaque
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.words import card_text
from game.words.i18n import sentences, t

FACE, DIE = 64, 24
_SEAT = theme.PANEL._replace(opacity=0.8, edge=theme.GROOVE)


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
        _draw_hand(canvas, centred_box(face_on(box).move(8, 12).topleft, Icon.BADGE), view.seats[seat])
        if peek:
            eye = face_on(box).move(8, -8).bottomleft
            canvas.disc(eye, 12, theme.BRASS)
            canvas.icon("eye", centred_box(eye, Icon.TINY + Gap.HAIR), theme.INK)


def draw_seat(canvas: Canvas, box: Box, view: View, seat: Seat, seated: Seated, *, lit: bool = False) -> Box:
    """The face, the name and the points. Returns the line that is left under the name."""
    state, colour = view.seats[seat], theme.SEAT_COLOURS[seat]
    if lit:
        canvas.halo(inset(box, Gap.HAIR), colour, 10, 0.6)
    canvas.plate(box, theme.PANEL._replace(opacity=1, edge=colour) if lit else _SEAT)
    draw_player(canvas, seat, seated.portraits[seat], face_on(box))
    points, inner = split_right(split_left(inset(box, Gap.CLOSE, Gap.TIGHT), FACE - Gap.TIGHT)[1], 48, Gap.HAIR)
    if seated.racing and all(other.score < view.rules.target for other in view.seats):
        points, goal = split_top(points, points.h - 19)
        canvas.text(f"/{view.rules.target}", goal, theme.SMALL, theme.MUTED, "centre")
    canvas.text(str(state.score), points.inflate(0, Gap.ROOMY), theme.TITLE, theme.IVORY, "centre")
    title, line = split_top(inner, Line.HEADING)
    canvas.text(seated.names[seat], title, theme.PROMPT, colour)
    return line


def face_on(plaque: Box) -> Box:
    """It stands a little proud of the edge, which leaves the plaque its room."""
    return centred_box((plaque.x + FACE / 2 - Gap.TIGHT, plaque.centery), FACE)


def describe_seat(view: View, seat: Seat) -> str:
    state = view.seats[seat]
    facts = {"is_sitting_out": state.sitting_out, "is_banned": state.banned}
    return sentences(
        t("table.plaque.summary", count=state.dice_left, budget=state.budget_left),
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
    """A die that has not been placed shows no number yet."""
    if state.sitting_out:
        canvas.text(t("table.plaque.sitting_out"), box, theme.BODY, theme.WARNING)
        return
    dice, budget = split_left(box, DIE * DICE_PER_SEAT, Gap.TIGHT)
    for index, cell in enumerate(columns(dice, DICE_PER_SEAT)):
        if index < state.dice_left:
            draw_die(canvas, seat, 0, cell.center, DIE)
        else:
            canvas.outline(centred_box(cell.center, DIE - Gap.SNUG), theme.GROOVE, 1.5, Gap.TIGHT)
    if state.dice_left:
        colour = theme.IVORY if state.budget_left else theme.WARNING
        canvas.text(t("table.plaque.budget", count=state.budget_left), budget, theme.BODY, colour)


def _draw_hand(canvas: Canvas, box: Box, state: SeatView) -> None:
    """As much as is known of it."""
    if state.hand or state.male is not None:
        canvas.disc(box.center, box.w / 2 + 1.5, theme.INK)
    if state.hand:
        draw_face(canvas, state.hand, box)
    elif state.male is not None:
        canvas.icon("male" if state.male else "female", inset(box, Gap.TIGHT), theme.IVORY)
    if state.banned or state.aid_uses:
        corner = centred_box(box.move(-2, -4).bottomright, 13)
        canvas.disc(corner.center, 8, theme.INK)
        canvas.icon("ban" if state.banned else "check", corner, theme.WARNING if state.banned else theme.AID)
