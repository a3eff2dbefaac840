"""The animations of the aids."""

from functools import partial
from typing import assert_never

import pygame

from engine.model import events as e
from game.board import pieces
from game.board.animations.animation import FLIP, INSTANT, Animation, Frame, Timing
from game.board.animations.shapes import draw_coins, draw_emblem, draw_flash, draw_light
from game.board.card_images import card_image, face
from game.ui import theme
from game.ui.cache import cached
from game.ui.easing import ease_out, lerp, smooth, span, toss
from game.ui.geometry import centred_box, inset
from game.ui.theme import Gap, Icon

TILT = 6  # degrees


def animate(event: e.AidEvent) -> Animation:
    match event:
        case e.AidUsed():
            return Animation(Timing(0.55, ((0, "aid"),), 2.6), draw=partial(_draw_hand_card, event))
        case e.AidFizzled():
            return Animation(Timing(0.1, rest=1.1))
        case e.AidStopped():
            return Animation(INSTANT)
        case e.Locked():
            return Animation(Timing(0.6, ((0.9, "lock"),)))
        case e.HandsChecked():
            return Animation(Timing(0.9, ((0, "flip"),), 0.8), draw=partial(_draw_bans, event))
        case e.SatOut():
            return Animation(Timing(1.0, ((0.6, "points"),), 0.5), draw=partial(_draw_wages, event))
        case e.Photographed():
            return Animation(Timing(1.4, ((0, "flash"),)), draw=partial(_draw_flashes, event), peeks=event.tokens)
        case e.Flipped():
            return Animation(FLIP)
        case e.DiceRaised():
            return Animation(Timing(0.9, ((0, "roll"),)), tossed_dice=event.seats)
    assert_never(event)


def _draw_hand_card(event: e.AidUsed, frame: Frame) -> None:
    """Over a faded row, askew and with its holder's badge, so that it is not taken for a suspect."""
    canvas, stage = frame.canvas, frame.stage
    amount, held = ease_out(frame.progress), stage.held(1.12)
    centre = toss(stage.seats[event.seat], held.centre, amount)
    draw_light(canvas, "glow", held.centre, held.height * 1.9, theme.INK, amount)
    draw_light(canvas, "glow", held.centre, held.height * 1.6, theme.AID, span(amount, 0.7, 1))
    image = card_image(canvas, face(event.number, frame.view.rules), held.height)
    canvas.covered(held.box)
    canvas.blit(_askew(image) if amount == 1 else pygame.transform.rotozoom(image, TILT, lerp(0.2, 1, amount)), centre)
    if amount > 0.95:
        badge = centred_box(held.box.move(0, Gap.SNUG).midtop, Icon.HUGE)
        canvas.disc(badge.center, badge.w / 2, theme.AID)
        canvas.disc(badge.center, badge.w / 2 - 2.5, theme.INK)
        pieces.draw_emblem(canvas, event.seat, inset(badge, Gap.CLOSE))


@cached
def _askew(card: pygame.Surface) -> pygame.Surface:
    return pygame.transform.rotozoom(card, TILT, 1)


def _draw_bans(event: e.HandsChecked, frame: Frame) -> None:
    seats = frame.stage.seats
    for seat in event.males:
        draw_emblem(frame.canvas, "ban", toss(seats[event.seat], seats[seat], smooth(frame.progress), -70), 1)


def _draw_wages(event: e.SatOut, frame: Frame) -> None:
    draw_coins(frame, frame.stage.centre, event.seat, event.points)


def _draw_flashes(event: e.Photographed, frame: Frame) -> None:
    for token in event.tokens:
        draw_flash(frame.canvas, frame.poses[token], frame.progress)
