"""Dice, markers, seat emblems, the laurel and the stamp."""

import pygame
from pygame import Surface

from engine.model.cards import SEAT_NAMES, Seat
from game.ui import art, slow_art
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, centred_box

# These two are slow to rasterise, so each is made ahead at this width, and scaled down for its uses.
ORNATE = {"laurel": 150, "stamp": 280}

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    0: (),
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def draw_die(
    canvas: Canvas, seat: Seat | None, face: int, centre: Point, size: float, *, angle: float = 0, opacity: float = 1
) -> None:
    """`seat` None is the neutral die, and `face` 0 a die not yet placed."""
    image = _die("ivory" if seat is None else SEAT_NAMES[seat], face, max(4, canvas.pixels(size)))
    canvas.blit(pygame.transform.rotozoom(image, angle, 1) if angle else image, centre, opacity)


def draw_marker(canvas: Canvas, seat: Seat, centre: Point, size: float, opacity: float = 1) -> None:
    canvas.picture(f"pieces/marker-{SEAT_NAMES[seat]}", centred_box(centre, size), opacity=opacity)


def draw_emblem(canvas: Canvas, seat: Seat, box: Box) -> None:
    canvas.picture(f"pieces/seat-{SEAT_NAMES[seat]}", box)


def draw_ornate(canvas: Canvas, name: str, box: Box, opacity: float = 1) -> None:
    canvas.blit(art.fitted(ornate(canvas, name), canvas.rect(box).size), box.center, opacity)


def ornate(canvas: Canvas, name: str) -> Surface:
    side = canvas.pixels(ORNATE[name])
    return slow_art.get(f"pieces/{name}", (side, side))


@cached
def _die(colour: str, face: int, side: int) -> Surface:
    surface = art.picture(f"pieces/die-{colour}", (side, side)).copy()
    die = Canvas(surface, side / 100)
    for x, y in _PIPS[face]:
        die.picture(f"pieces/pip-{colour}", centred_box((50 + 22 * x, 46 + 23 * y), 32 if face == 1 else 22))
    return surface
