"""Each card's picture at one instant between two views."""

import math
from dataclasses import dataclass

import pygame

from engine.model import events as e
from engine.model.cards import Token
from game.board.animations.resolution import BURIED, IMPACT, STAMP_LANDS
from game.board.card_images import CardLook, card_image, face, look_of
from game.board.playback import Playback
from game.board.poses import Pose, Stage
from game.board.spotlight import poses_at, travel
from game.ui.canvas import Canvas
from game.ui.easing import arch, ease_out, smooth, span
from game.ui.geometry import centred_box


@dataclass
class Sprite:
    token: Token
    pose: Pose
    look: CardLook
    width: float = 1  # below 1 while it is being flipped
    lift: float = 0  # 0 on the table, 1 held above it
    opacity: float = 1
    drawn_at: float = 0  # while its size changes, the height from which it is scaled

    @property
    def resting(self) -> bool:
        return not self.drawn_at

    @property
    def shown_pose(self) -> Pose:
        """Raised and enlarged by its lift."""
        return self.pose._replace(y=self.pose.y - 10 * self.lift, height=self.pose.height * (1 + 0.1 * self.lift))


def sprites(stage: Stage, playback: Playback) -> list[Sprite]:
    """In drawing order."""
    event, progress = playback.step.event, playback.progress
    targets = poses_at(stage, playback, playback.index)
    result = [Sprite(token, pose, look_of(playback.view, token)) for token, pose in targets.items()]
    if progress == 1:
        return result
    origins = poses_at(stage, playback, playback.index - 1)
    for sprite in result:
        if isinstance(event, e.Dealt):
            _deal(sprite, stage, progress)
        elif sprite.token in playback.animation.peeks:
            _peek(sprite, playback)
        else:
            _move(sprite, origins[sprite.token], playback, stage)
            _shake(sprite, playback)
    return sorted(result, key=lambda sprite: (sprite.pose.height > stage.card_height, sprite.lift))


def _deal(sprite: Sprite, stage: Stage, progress: float) -> None:
    own = span(progress, sprite.token * 0.11, sprite.token * 0.11 + 0.44)
    deck = sprite.pose._replace(x=stage.box.centerx, y=stage.box.bottom + 40)
    sprite.pose = deck.towards(sprite.pose, ease_out(own))
    sprite.opacity, sprite.lift = span(own, 0, 0.15), arch(own) * 0.5


def _peek(sprite: Sprite, playback: Playback) -> None:
    """Lifted for a look. It turns over only for a viewer who now knows it."""
    progress, number = playback.progress, playback.view.cards[sprite.token].number
    sprite.lift = smooth(span(progress, 0, 0.2)) - smooth(span(progress, 0.8, 1))
    if number is None:
        return
    shown = face(number, playback.view.rules)
    if progress < 0.5:
        _flip(sprite, look_of(playback.before, sprite.token), shown, span(progress, 0, 0.28))
    else:
        _flip(sprite, shown, sprite.look, span(progress, 0.72, 1))


def _move(sprite: Sprite, origin: Pose, playback: Playback, stage: Stage) -> None:
    event, progress, target = playback.step.event, playback.progress, sprite.pose
    was = look_of(playback.before, sprite.token)
    if was != sprite.look:
        reveal = playback.timing.reveal
        flipped = span(progress, 0, 0.5) if origin.angle != target.angle else span(progress, 2 * reveal - 1, 1)
        _flip(sprite, was, sprite.look, flipped)
        sprite.lift = arch(flipped if playback.pace == "staged" else progress)
    progress = travel(playback)
    if origin.height > target.height == stage.card_height and not isinstance(event, e.LinedUp):
        progress = span(progress, 0, 0.4)  # back in its place before its effect is seen
    progress = span(progress, playback.animation.cards_wait, 1)
    sprite.pose = origin.towards(target, smooth(progress))
    if origin.height != target.height and 0 < progress < 1:
        sprite.drawn_at = max(origin.height, target.height)
        return
    named = getattr(event, "token", None) == sprite.token
    far = abs(origin.x - target.x) > stage.card_height * 1.2
    if origin != target and (far or named):
        sprite.lift = max(sprite.lift, arch(progress) * (1 if named else 0.8))
        swerve = 1 if target.x < origin.x and playback.animation.cards_cross else -1
        sprite.pose = sprite.pose._replace(y=sprite.pose.y + swerve * 26 * arch(progress))


def _shake(sprite: Sprite, playback: Playback) -> None:
    """The deciding card trembles before it turns. One that fires is slammed down, and jolts the whole row."""
    event, progress, pose = playback.step.event, playback.progress, sprite.pose
    named = getattr(event, "token", None) == sprite.token
    if named and playback.index == playback.drumroll and sprite.width == 1:
        sprite.pose = pose._replace(x=pose.x + math.sin(progress * 110) * 4 * progress)
    elif isinstance(event, e.WrongSide) and not event.fires:
        sprite.pose = pose._replace(x=pose.x + named * math.sin(progress * 28) * 7 * (1 - progress))
    elif (blow := _blow(event)) and sprite.token in playback.view.row:
        if named and isinstance(event, e.WrongSide):
            sprite.lift = 1.6 * arch(span(progress, 0, blow) ** 2)
        after = span(progress, blow, min(1, blow + 0.25))
        sprite.pose = pose._replace(y=pose.y + math.sin(after * 3 * math.pi) * (1 - after) * (12 if named else -9))


def _blow(event: e.Event) -> float:
    """The progress at which something hits the table, or 0."""
    match event:
        case e.WrongSide():
            return IMPACT
        case e.Covered():
            return BURIED
        case e.Verdict(suicide=False):
            return STAMP_LANDS
    return 0


def _flip(sprite: Sprite, start: CardLook, end: CardLook, progress: float) -> None:
    sprite.look = start if progress < 0.5 else end
    sprite.width = abs(math.cos(math.pi * smooth(progress)))


def draw_sprite(canvas: Canvas, sprite: Sprite, shade: float = 0) -> None:
    """With `shade` it fades into the dark."""
    pose = sprite.pose
    height = sprite.drawn_at or pose.height
    zoom = sprite.shown_pose.height / height
    image = card_image(canvas, sprite.look, height, sideways=pose.angle == 90)
    if 0 < pose.angle < 90:
        image = pygame.transform.rotozoom(image, pose.angle, zoom)
    elif zoom != 1 or sprite.width != 1:
        size = (max(1, round(image.width * zoom * sprite.width)), round(image.height * zoom))
        image = pygame.transform.smoothscale(image, size)
    if pose.angle in (0, 90) and sprite.resting:
        # Widths come in steps, so that a flip needs only a few cached shadows.
        shadow = centred_box(
            (pose.x, pose.y + 5 + 14 * sprite.lift), pose.box.w * round(sprite.width * 5) / 5, pose.box.h
        )
        canvas.halo(shadow, (0, 0, 0), 14, 0.65 * sprite.opacity)
    canvas.blit(image, sprite.shown_pose.centre, sprite.opacity * (1 - shade))
