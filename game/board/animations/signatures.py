"""The picture by which each of the nine hidden effects is known. Each has gone when its progress reaches 1."""

import math
from collections.abc import Callable

import pygame

from engine.model import cards
from engine.model.cards import LEFT, RIGHT, Card
from game.board.animations.shapes import draw_flash, draw_light, draw_turned
from game.board.poses import Pose
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.easing import arch, ease_out, smooth, span
from game.ui.geometry import Point, centred_box

SIREN = ((255, 60, 60), (70, 140, 255))
GLASS = (170, 236, 240)


def draw_signature(canvas: Canvas, number: Card, pose: Pose, progress: float) -> None:
    if 0 < progress < 1:
        _SIGNATURES[number](canvas, pose, progress)


def draw_pages(canvas: Canvas, pose: Pose, progress: float) -> None:
    for index in range(10):
        angle, reach = index * math.tau / 10 + 0.3, 0.3 + (0.3 + index % 3 * 0.1) * ease_out(progress)
        spot = _at(pose, math.cos(angle) * reach, math.sin(angle) * reach * 0.75 + 0.18 * progress**2)
        tilt = index * 47 + 40 * math.sin(progress * 7 + index)
        draw_turned(canvas, "effects/page", spot, pose.height * 0.17, tilt, _presence(progress))


def draw_bell(canvas: Canvas, pose: Pose, progress: float) -> None:
    spot, swing = _at(pose, 0, 0.2), 28 * math.sin(progress * 20) * (1 - progress)
    for wave in range(3):
        _draw_ripple(canvas, spot, pose.height * 0.5, theme.BRASS, span(progress, wave * 0.16, 0.55 + wave * 0.16))
    draw_turned(canvas, "effects/bell", spot, pose.height * 0.36, swing, _presence(progress))


def draw_hearts(canvas: Canvas, pose: Pose, progress: float) -> None:
    for index in range(8):
        risen = span(progress, index * 0.05, 0.65 + index * 0.05)
        across = (-1) ** index * (0.26 + index % 3 * 0.09) + 0.04 * math.sin(risen * 7 + index)
        box = centred_box(_at(pose, across, 0.35 - 0.7 * risen), pose.height * (0.1 + index % 3 * 0.03))
        canvas.picture("effects/heart", box, opacity=_presence(risen))


def draw_siren(canvas: Canvas, pose: Pose, progress: float) -> None:
    for side, colour in zip((LEFT, RIGHT), SIREN, strict=True):
        strength = _presence(progress) * (0.55 + 0.45 * side * math.sin(progress * 2 * math.tau))
        spot = _at(pose, side * 0.34, -0.1)
        draw_light(canvas, "glow", spot, pose.height * 1.1, colour, strength)
        draw_light(canvas, "siren", spot, pose.height * 1.9, colour, strength)


def _draw_limelight(canvas: Canvas, pose: Pose, progress: float) -> None:
    draw_light(canvas, "limelight", _at(pose, 0, -0.06), pose.height * 1.5, (255, 226, 190), _presence(progress))
    draw_hearts(canvas, pose, progress)


def _draw_clock(canvas: Canvas, pose: Pose, progress: float) -> None:
    """His hours race by."""
    (x, y), size = _at(pose, 0, 0.17), pose.height * 0.32
    grown = ease_out(span(progress, 0, 0.12)) * (1 - smooth(span(progress, 0.85, 1)))
    draw_light(canvas, "glow", (x, y), size * 2.4, SIREN[1], grown)
    canvas.blit(
        pygame.transform.smoothscale_by(art.picture("effects/clock", (canvas.pixels(size),) * 2), grown), (x, y)
    )
    for turns, length, colour in ((0.75, 0.22, theme.INK), (3, 0.33, theme.CRIMSON)):
        angle, reach = turns * math.tau * smooth(progress), size * length * grown
        canvas.line((x, y), (x + math.sin(angle) * reach, y - math.cos(angle) * reach), colour, size * 0.04 * grown)


def _draw_halved_coin(canvas: Canvas, pose: Pose, progress: float) -> None:
    (x, y), size = _at(pose, 0, 0.2), pose.height * 0.36
    coin, apart = art.picture("pieces/coin", (canvas.pixels(size),) * 2), ease_out(span(progress, 0.3, 0.7))
    draw_light(canvas, "glow", (x, y), size * 2.6, theme.BRASS, _presence(progress))
    for side, left in ((LEFT, 0), (RIGHT, coin.width // 2)):
        half = pygame.transform.rotozoom(coin.subsurface(left, 0, coin.width // 2, coin.height), -side * 18 * apart, 1)
        canvas.blit(half, (x + side * size * (0.245 + 0.3 * apart), y), _presence(progress))
    draw_light(canvas, "burst", (x, y), size * 1.6, theme.IVORY, arch(span(progress, 0.22, 0.5)))


def _draw_spirits(canvas: Canvas, pose: Pose, progress: float) -> None:
    draw_light(canvas, "glow", _at(pose, 0, 0.2), pose.height * 1.1, theme.HIDDEN, 0.8 * arch(progress))
    for index in range(5):
        angle, reach = index * math.tau / 5 + progress * 2.6, 0.2 + 0.32 * ease_out(progress)
        spot = _at(pose, math.cos(angle) * reach, 0.2 - 0.2 * progress + math.sin(angle) * reach * 0.7)
        draw_turned(canvas, "effects/spirit", spot, pose.height * 0.2, 14 * math.sin(angle), 0.9 * _presence(progress))


def _draw_crossing_arrows(canvas: Canvas, pose: Pose, progress: float) -> None:
    draw_light(canvas, "glow", _at(pose, 0, 0.22), pose.height * 1.1, GLASS, 0.6 * arch(progress))
    for side, name in ((LEFT, "left"), (RIGHT, "right")):
        for index in range(3):
            flown = span(progress, index * 0.14, 0.72 + index * 0.14)
            box = centred_box(_at(pose, side * (1.3 * smooth(flown) - 0.6), 0.2 + side * 0.09), pose.height * 0.22)
            canvas.icon(f"arrow-{name}", box.move(0, 3), theme.INK, _presence(flown))
            canvas.icon(f"arrow-{name}", box, GLASS, _presence(flown))


def _draw_ripple(canvas: Canvas, centre: Point, reach: float, colour: theme.Colour, progress: float) -> None:
    if 0 < progress < 1:
        canvas.disc(centre, reach * (0.35 + 0.65 * ease_out(progress)), colour, 5 * (1 - progress))


def _at(pose: Pose, across: float, down: float) -> Point:
    """From the card's centre, in card heights."""
    return pose.x + across * pose.height, pose.y + down * pose.height


def _presence(progress: float) -> float:
    return span(progress, 0, 0.1) * (1 - span(progress, 0.75, 1))


_SIGNATURES: dict[Card, Callable[[Canvas, Pose, float], None]] = {
    cards.STUDENT: draw_pages,
    cards.BUTLER: draw_bell,
    cards.ENTERTAINER: _draw_limelight,
    cards.SALARYMAN: _draw_clock,
    cards.PROFESSOR: _draw_halved_coin,
    cards.PHOTOGRAPHER: draw_flash,
    cards.COP: draw_siren,
    cards.MEDIUM: _draw_spirits,
    cards.ASSISTANT: _draw_crossing_arrows,
}
