"""The small pictures that several events share."""

from engine.model.cards import Seat
from game.board.animations.animation import Frame
from game.board.poses import Pose
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.easing import arch, ease_out, smooth, span, toss
from game.ui.geometry import Point, centred_box
from game.ui.theme import Colour


def emblem_place(pose: Pose) -> Point:
    return pose.x, pose.y + pose.box.h * 0.16


def draw_emblem(canvas: Canvas, icon: str, centre: Point, progress: float) -> None:
    """An effect's icon, popping up."""
    radius = round(30 * ease_out(min(1, progress)) / 3) * 3
    if radius:
        canvas.disc(centre, radius, theme.HIDDEN)
        canvas.disc(centre, radius - 2.5, theme.INK)
        canvas.icon(icon, centred_box(centre, radius * 1.3), theme.HIDDEN)


def draw_number(canvas: Canvas, centre: Point, number: int, colour: Colour) -> None:
    canvas.disc(centre, 19, colour)
    canvas.disc(centre, 17, theme.INK)
    canvas.text(str(number), centred_box(centre, 34), theme.PROMPT, colour, "centre")


def draw_flash(canvas: Canvas, pose: Pose, progress: float) -> None:
    canvas.halo(centred_box(pose.box.center, 150, 190), (255, 250, 235), 60, 1 - span(progress, 0.05, 0.5))


def draw_coins(frame: Frame, start: Point, seat: Seat, count: int) -> None:
    """Points, flying to a seat."""
    for index in range(count):
        delay = 0.35 * index / count
        if 0 < (flown := span(frame.progress, delay, delay + 0.6)) < 1:
            x, y = toss(start, frame.stage.seats[seat], smooth(flown), 30)
            frame.canvas.picture("pieces/coin", centred_box((x + (index % 3 - 1) * 34 * arch(flown), y), 32))
