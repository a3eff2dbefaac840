"""The animations of dealing, taking turns and the three actions."""

import math
from functools import partial
from typing import assert_never

from engine.model import events as e
from engine.model.cards import POSITIONS
from game.board.animations.animation import FLIP, INSTANT, Animation, Frame, Timing
from game.board.animations.shapes import draw_number
from game.board.animations.signatures import draw_bell, draw_hearts, draw_siren
from game.board.pieces import draw_die
from game.ui import theme
from game.ui.easing import ease_out, toss
from game.ui.geometry import centred_box
from game.ui.theme import Gap

_SENT_BY = {"butler": draw_bell, "entertainer": draw_hearts, "cop": draw_siren}


def animate(event: e.TurnEvent) -> Animation:
    match event:
        case e.Dealt():
            return Animation(Timing(1.2, ((0, "deal"),)))
        case e.Rolled():
            return Animation(Timing(1.0, ((0, "roll"),), 0.7, reveal=0.8), draw=partial(_draw_roll, event))
        case e.VictimFound():
            return Animation(Timing(0.8, ((0, "flip"),), 0.3), cards_wait=0.45)
        case e.RoundBegan():
            return Animation(Timing(0.45))
        case e.Asked():
            return Animation(INSTANT)
        case e.Skipped():
            return Animation(Timing(0.1, rest=1.1))
        case e.CaseClosed():
            return Animation(Timing(0.1, rest=0.6), Timing(0.1, rest=0.7))
        case e.Interrogated():
            return Animation(FLIP)
        case e.Inspected():
            return Animation(Timing(1.4, ((0, "flip"), (0.95, "cube"))), peeks=(event.token,))
        case e.BetPlaced():
            return Animation(Timing(0.6, ((0.9, "die"),), 0.2))
        case e.LinedUp():
            slide = Animation(Timing(0.75, ((0, "slide"),), 0.1), Timing(0.45, ((0, "slide"),)))
            if event.cause not in _SENT_BY:
                return slide
            staged, draw = Timing(0.8, ((0, "slide"),)), partial(_draw_sender, event)
            return slide._replace(staged=staged, draw=draw, glow=(event.token, theme.HIDDEN))
    assert_never(event)


def _draw_roll(event: e.Rolled, frame: Frame) -> None:
    canvas, stage, poses, view, progress, _ = frame
    counts_cards = event.purpose != "salaryman_roll"
    for position, token in zip(POSITIONS, view.row if counts_cards else (), strict=False):
        colour = theme.BRASS if position == event.face and progress > 0.9 else theme.MUTED
        draw_number(canvas, poses[token].box.move(0, -Gap.ROOMY).midbottom, position, colour)
    end = poses[view.row[event.face - 1]].centre if counts_cards else stage.centre
    x, y = toss(stage.seats[event.seat], end, ease_out(progress))
    bounce = abs(math.sin(progress * math.pi * 3)) * 60 * (1 - progress) ** 2
    showing = event.face if progress > 0.7 else int(progress * 14) * 5 % 6 + 1
    canvas.halo(centred_box((x, y + 8), 62), (0, 0, 0), 16, 0.7)
    draw_die(canvas, None, showing, (x, y - bounce), 78, angle=900 * (1 - ease_out(progress)))


def _draw_sender(event: e.LinedUp, frame: Frame) -> None:
    """The picture of the hidden effect that made this card line up. Its size is steady, though the card's is not."""
    pose = frame.poses[event.token]._replace(height=frame.stage.card_height)
    _SENT_BY[event.cause](frame.canvas, pose, frame.progress)
