"""A seat's plaque: name, score track, pieces left, hand, and place in the turn."""

from collections.abc import Sequence

from engine import events as e
from engine.cards import BUDGET, DICE_PER_SEAT, WINNING_SCORE
from engine.view import SeatView, View
from game.board.card_images import CardLook, card_image, draw_face
from game.board.pieces import draw_die, draw_emblem, draw_marker
from game.board.reel import Reel
from game.board.targets import SeatPlaque
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.easing import smooth, toss
from game.ui.geometry import Box, around, columns, inset, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import tag
from game.words import card_text
from game.words.i18n import sentences, t


def draw_plaques(
    canvas: Canvas, boxes: Sequence[Box], reel: Reel, names: Sequence[str], *, passing: bool = False
) -> None:
    """While the laptop is `passing`, the seat to move is only next: lighting it up would invite a look."""
    view = reel.settled
    for seat, box in enumerate(boxes):
        _draw_plaque(canvas, box, view, seat, names[seat], passing)
    if view.round and view.phase not in ("resolution", "deal", "over"):
        moving = isinstance(reel.step.event, e.RoundBegan) and reel.view.round > 1
        start, end = (boxes[each.starter].move(9, 2).topleft for each in (reel.before, reel.view))
        canvas.picture(
            "pieces/starter", around(toss(start, end, smooth(reel.progress) if moving else 1, 22), Icon.LARGE)
        )


def _draw_plaque(canvas: Canvas, box: Box, view: View, seat: int, name: str, passing: bool) -> None:
    state, colour = view.seats[seat], theme.SEAT_COLOURS[seat]
    active = view.to_move == seat and not passing
    canvas.controls.add(Control(SeatPlaque(seat), box, tip=_summary(view, seat, name)))
    if active:
        canvas.halo(inset(box, Gap.HAIR), colour, 12, 0.7)
    canvas.plate(box, theme.PANEL._replace(opacity=1, edge=colour if active else theme.DIM_BRASS))
    hand, inner = split_right(inset(box, Gap.ROOMY, Gap.CLOSE), 46, Gap.CLOSE)
    title, inner = split_top(inner, Line.HEADING, 3)
    track, pieces = split_top(inner, 9, 7)

    emblem, title = split_left(title, Icon.BADGE, Gap.SNUG)
    score, title = split_right(title, 66, Gap.HAIR)
    draw_emblem(canvas, seat, around(emblem.center, Icon.BADGE))
    canvas.text(name, title, theme.SUBHEADING, colour)
    goal, score = split_right(score, 27, 1)
    canvas.text(str(state.score), score, theme.HEADING, theme.IVORY, "right")
    canvas.text(f"/{WINNING_SCORE}", goal.move(0, 3), theme.TINY, theme.MUTED)
    for point, cell in enumerate(columns(track, WINNING_SCORE, Gap.HAIR)):
        canvas.fill(cell, colour if point < state.score else theme.GROOVE, 1.5)

    y = pieces.y + 12
    for index in range(DICE_PER_SEAT):
        spot = (pieces.x + 10 + index * 21, y)
        draw_die(canvas, seat, 1, spot, 21, opacity=1 if index < state.dice_left else 0.16)
    draw_marker(canvas, seat, (pieces.x + 80, y), 21)
    canvas.text(f"×{state.markers_left}", Box(pieces.x + 91, y - 11, 22, 22), theme.TINY, theme.MUTED)
    budget = t("table.plaque.bets", staked=state.staked, budget=BUDGET)
    budget_colour = theme.WARNING if state.staked >= BUDGET else theme.IVORY
    canvas.text(budget, Box(pieces.x + 112, y - 11, pieces.w - 112, 22), theme.SMALL, budget_colour, "right")

    _draw_hand(canvas, hand, state)
    if status := _status(view, seat, passing):
        tag(canvas, (box.centerx, box.bottom), status, colour if active else theme.MUTED)


def _draw_hand(canvas: Canvas, box: Box, state: SeatView) -> None:
    centre = (box.centerx, box.centery - 2)
    canvas.blit(card_image(canvas, CardLook(), 64), centre)
    if state.hand:
        draw_face(canvas, state.hand, around(centre, Icon.HUGE))
    corner = (box.right - 6, box.bottom - 14)
    if state.banned or state.aid_uses:
        canvas.disc(corner, 12, theme.INK)
        canvas.icon(
            "ban" if state.banned else "check", around(corner, 18), theme.WARNING if state.banned else theme.AID
        )
    corner = (box.right - 4, box.top + 10)
    if state.hand:
        canvas.disc(corner, 11, theme.INK)
        canvas.text(str(state.hand), around(corner, Icon.MEDIUM), theme.SMALL, theme.IVORY, "centre")
    elif state.male is not None:
        canvas.disc(corner, 11, theme.INK)
        canvas.icon("male" if state.male else "female", around(corner, Icon.TINY), theme.IVORY)


def _status(view: View, seat: int, passing: bool) -> str:
    state = view.seats[seat]
    parts = []
    if view.to_move is not None:
        if state.sitting_out:
            parts.append("sitting_out")
        elif passing:
            parts += ["next"] * (view.to_move == seat)
        elif view.to_move == seat:
            parts.append("twice" if view.up_next == seat else "to_move")
        elif view.up_next == seat:
            parts.append("next")
        if state.banned:
            parts.append("banned")
    return " · ".join(t(f"table.plaque.{part}") for part in parts)


def _summary(view: View, seat: int, name: str) -> str:
    state = view.seats[seat]
    if state.hand:
        hand = t(
            "table.plaque.hand_used" if state.aid_uses else "table.plaque.hand", card=card_text.mention(state.hand)
        )
    else:
        hand = "" if state.male is None else t("table.plaque.hand_male" if state.male else "table.plaque.hand_female")
    values = {"dice": state.dice_left, "markers": state.markers_left, "budget": state.budget_left}
    return sentences(
        t("table.plaque.summary", name=name, **values),
        hand,
        t("table.plaque.starter") if view.starter == seat else "",
    )
