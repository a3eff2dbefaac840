"""The small pictures that several events share."""

import pygame

from engine.model.cards import Seat
from game.board.animations.animation import Frame
from game.board.poses import Pose
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.easing import arch, ease_out, smooth, span, toss
from game.ui.geometry import Point, centred_box
from game.ui.theme import Colour

LIGHT_PIXELS = 256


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


def draw_light(canvas: Canvas, name: str, centre: Point, size: float, colour: Colour, opacity: float) -> None:
    """Light has no sharp edges, so it is rasterised small, which is quick, and then scaled."""
    if opacity > 0:
        small = art.picture(f"effects/{name}", (LIGHT_PIXELS, LIGHT_PIXELS), colour)
        canvas.blit(art.fitted(small, (canvas.pixels(size),) * 2), centre, opacity)


def draw_turned(canvas: Canvas, name: str, centre: Point, size: float, angle: float, opacity: float) -> None:
    if opacity > 0:
        image = art.picture(name, (canvas.pixels(size),) * 2)
        canvas.blit(pygame.transform.rotozoom(image, angle, 1), centre, opacity)


def draw_flash(canvas: Canvas, pose: Pose, progress: float) -> None:
    """A flashbulb: a star that is gone at once, and a glow that lingers."""
    bulb, lit = (pose.x + pose.height * 0.12, pose.y - pose.height * 0.05), span(progress, 0, 0.04)
    draw_light(canvas, "glow", bulb, pose.height * 1.6, (214, 232, 255), lit * (1 - span(progress, 0.1, 0.9)))
    draw_light(canvas, "burst", bulb, pose.height * 1.6, (255, 252, 240), lit * (1 - span(progress, 0.2, 0.6)))


def draw_coins(frame: Frame, start: Point, seat: Seat, count: int) -> None:
    """Points, flying to a seat."""
    for index in range(count):
        delay = 0.35 * index / count
        if 0 < (flown := span(frame.progress, delay, delay + 0.6)) < 1:
            x, y = toss(start, frame.stage.seats[seat], smooth(flown), 30)
            frame.canvas.picture("pieces/coin", centred_box((x + (index % 3 - 1) * 34 * arch(flown), y), 32))
