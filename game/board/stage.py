"""Draws the row at the playback's present instant: cards, the pieces that travel with them, and the signs above."""

from collections.abc import Mapping

from engine.model import events as e
from engine.model.cards import PROFESSOR, SEATS, Token
from game.board.animations.animation import Frame
from game.board.animations.resolution import BURIED
from game.board.card_images import ASPECT
from game.board.marks import Marks
from game.board.pieces import draw_die, draw_marker
from game.board.playback import Playback
from game.board.poses import DICE_HEIGHT, Pose, Stage
from game.board.row_labels import draw_forecast, draw_sides
from game.board.spotlight import shade
from game.board.sprites import Sprite, draw_sprite, sprites
from game.board.stamp import draw_stamp, stamp_progress
from game.board.targets import RowCard
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.easing import ease_out, smooth, span, toss
from game.ui.geometry import Point, centred_box, inset
from game.ui.theme import Colour, Gap
from game.ui.widgets import tag
from game.words.i18n import t

GUILT = (235, 60, 70)
LOST = 0.42  # the opacity of a die that is out of the running


def draw_stage(canvas: Canvas, stage: Stage, playback: Playback, marks: Marks | None = None) -> None:
    marks = marks or Marks()
    cards = sprites(stage, playback)
    poses = {sprite.token: sprite.pose for sprite in cards}
    if playback.settled.murderer is None:
        draw_sides(canvas, stage, playback, marks)
    held_up = [sprite for sprite in cards if sprite.pose.height > stage.card_height + 1]
    on_table = sorted((sprite for sprite in cards if sprite not in held_up), key=lambda sprite: sprite.lift)
    _draw_cards(canvas, stage, playback, on_table, marks, 1 - shade(playback))
    _draw_labels(canvas, playback, {sprite.token: sprite.shown_pose for sprite in on_table}, marks)
    for sprite in held_up:
        canvas.covered(sprite.pose.box.inflate(0, 2 * DICE_HEIGHT))
    _draw_cards(canvas, stage, playback, held_up, marks, 1)
    draw_event(canvas, stage, playback, poses)


def draw_event(canvas: Canvas, stage: Stage, playback: Playback, poses: Mapping[Token, Pose]) -> None:
    """What lies over the row: the present event's picture, and the murderer's stamp."""
    view = playback.view
    playback.animation.draw(Frame(canvas, stage, poses, view, playback.progress, playback.pace == "staged"))
    if view.murderer is not None and view.murderer != view.victim:
        draw_stamp(canvas, poses[view.murderer], stamp_progress(playback))


def _glows(playback: Playback) -> dict[Token, Colour]:
    view, glow = playback.view, playback.animation.glow
    if view.murderer is not None and stamp_progress(playback) == 1:
        return {view.murderer: theme.MUTED if view.murderer == view.victim else GUILT}
    return dict([glow]) if glow else {}


def _draw_cards(
    canvas: Canvas, stage: Stage, playback: Playback, cards: list[Sprite], marks: Marks, opacity: float
) -> None:
    glows = {**_glows(playback), **marks.glows}
    for sprite in cards:
        pointed = canvas.controls.hover_amount(RowCard(sprite.token))
        colour, strength = (glows[sprite.token], 1) if sprite.token in glows else (theme.IVORY, 0.8 * pointed)
        if strength and sprite.width == 1 and sprite.resting and sprite.pose.angle in (0, 90):
            canvas.halo(sprite.shown_pose.box.inflate(5, 5), colour, 15, opacity * strength)
    for sprite in cards:
        draw_sprite(canvas, sprite, 1 - opacity)
        if sprite.token == marks.chosen:
            canvas.outline(inset(sprite.pose.box, -Gap.TIGHT), theme.BRASS, 3, 14)
    for sprite in cards:
        if sprite.token not in playback.view.covered:
            _draw_dice(canvas, stage, playback, sprite, marks, opacity)
            _draw_markers(canvas, stage, playback, sprite, opacity)
        elif isinstance(playback.step.event, e.Covered):
            _draw_buried_dice(canvas, stage, playback, sprite)


def _draw_labels(canvas: Canvas, playback: Playback, poses: Mapping[Token, Pose], marks: Marks) -> None:
    view = playback.view
    if view.victim is not None and view.victim in poses and poses[view.victim].angle == 90:
        spot = poses[view.victim].box.move(0, -16).midtop
        if view.murderer == view.victim and stamp_progress(playback) == 1:
            tag(canvas, (spot[0], spot[1] - Gap.SNUG), t("common.suicide"), theme.IVORY, theme.PROMPT)
        elif not any(pose.box.collidepoint(spot) for pose in poses.values()):  # or it would label a passing card
            tag(canvas, spot, t("common.victim"), theme.IVORY)
    if not isinstance(playback.step.event, e.AidUsed):  # the row has faded
        draw_forecast(canvas, playback, poses, marks)


def die_size(stage: Stage, pose: Pose) -> float:
    """Three dice are never much wider than their card, or those of removed cards would run together."""
    size = min(44, stage.card_height * 0.225) * min(1, max(0.5, pose.height / stage.card_height))
    return min(size, (pose.height * ASPECT + Gap.TIGHT) / 3)


def die_centre(stage: Stage, pose: Pose, index: int, count: int) -> Point:
    """Dice lie under their card from left to right in the order placed."""
    size = die_size(stage, pose)
    return pose.x + (index - (count - 1) / 2) * size * 1.02, pose.box.bottom + size * 0.72


def _draw_dice(canvas: Canvas, stage: Stage, playback: Playback, sprite: Sprite, marks: Marks, opacity: float) -> None:
    event, progress = playback.step.event, playback.progress
    pose = sprite.shown_pose
    dice = playback.view.cards[sprite.token].dice
    ghost = marks.ghost[1] if marks.ghost and marks.ghost[0] == sprite.token else None
    count, size = len(dice) + bool(ghost), die_size(stage, pose)
    size = size if sprite.resting else round(size / 4) * 4
    paid, settled = _paid_on(playback, sprite.token), playback.settled
    lost = sprite.token in settled.removed if settled.murderer is None else sprite.token != settled.murderer
    mine = progress < 1 and getattr(event, "token", None) == sprite.token
    for index, (seat, bet) in enumerate(dice):
        centre, angle = die_centre(stage, pose, index, count), 0.0
        if mine and isinstance(event, e.BetPlaced):
            if seat == event.seat:
                centre, angle = toss(stage.seats[seat], centre, smooth(progress), 30), 360 * (1 - ease_out(progress))
            else:
                centre = toss(die_centre(stage, pose, index, count - 1), centre, smooth(progress))
        elif mine and seat in playback.animation.tossed_dice:
            centre, angle = toss(centre, centre, progress, 46), 720 * (1 - ease_out(progress))
            bet = playback.before.cards[sprite.token].dice[index].bet if progress < 0.4 else bet
        draw_die(
            canvas, seat, bet, centre, size, angle=angle, opacity=opacity * (LOST if lost and not paid[seat] else 1)
        )
        if paid[seat]:
            coin = centred_box((centre[0] + size * 0.3, centre[1] + size * 0.42), size * 0.75)
            canvas.picture("pieces/coin", coin, opacity=opacity)
    if ghost:
        canvas.halo(centred_box(die_centre(stage, pose, count - 1, count), size), theme.IVORY, 9, 0.8)
        draw_die(canvas, *ghost, die_centre(stage, pose, count - 1, count), size, opacity=0.85)
    may_score = pose.height == stage.card_height and opacity == 1 and playback.settled.murderer in (None, sprite.token)
    bonus = playback.view.rules.first_bonus
    if dice and bonus and may_score and not (mine and isinstance(event, e.BetPlaced)):
        x, y = die_centre(stage, pose, 0, count)
        canvas.disc((x - size / 2 - 11, y), 11, theme.INK)  # a place's backdrop can be light there
        canvas.text(f"+{bonus}", centred_box((x - size / 2 - 15, y), 26, 20), theme.SMALL, theme.BRASS, "right")


def _paid_on(playback: Playback, token: Token) -> tuple[int, ...]:
    """By seat, what the Professor has paid for the dice on this card."""
    if PROFESSOR in playback.view.fired:
        for event, _ in playback.steps[: playback.landed + 1]:
            if isinstance(event, e.PaidOut) and event.token == token:
                return event.points
    return (0,) * len(SEATS)


def _draw_buried_dice(canvas: Canvas, stage: Stage, playback: Playback, sprite: Sprite) -> None:
    """Knocked from under the old victim, clear of the Student's own, and struck out."""
    dice, fallen = playback.view.cards[sprite.token].dice, ease_out(span(playback.progress, BURIED * 0.8, 0.8))
    size = die_size(stage, sprite.pose)
    for index, (seat, bet) in enumerate(dice):
        x, y = die_centre(stage, sprite.pose, index, len(dice))
        centre = (x + (x - sprite.pose.x) * 0.3 * fallen, y + size * 1.1 * fallen)
        draw_die(canvas, seat, bet, centre, size, angle=(-1) ** index * 20 * fallen, opacity=1 - (1 - LOST) * fallen)
        canvas.icon("cross", centred_box(centre, size), theme.WARNING, span(fallen, 0.8, 1))


def _draw_markers(canvas: Canvas, stage: Stage, playback: Playback, sprite: Sprite, opacity: float) -> None:
    """Markers and the lock fly in from their seat, and markers fly home when the card is turned over."""
    event, progress, box = playback.step.event, playback.progress, sprite.shown_pose.box
    card = playback.view.cards[sprite.token]
    was = card if progress == 1 or isinstance(event, e.Dealt) else playback.before.cards[sprite.token]
    size = stage.card_height * 0.15
    for index, seat in enumerate(sorted({*card.markers, *was.markers})):
        spot = (box.left + size * (0.45 + 0.62 * index), box.top + size * (0.72 - 0.5 * index))
        if seat not in was.markers:
            arrived = smooth(span(progress, 0.6, 1))
        else:
            arrived = 1 if seat in card.markers else 1 - smooth(progress)
        draw_marker(canvas, seat, toss(stage.seats[seat], spot, arrived, 20), size, opacity * span(arrived, 0, 0.15))
    if card.locked:
        spot = (box.right - size * 0.62, box.top + size * 0.66)
        centre = spot if was.locked else toss(stage.seats[playback.view.seat], spot, smooth(progress), 20)
        canvas.picture("pieces/lock", centred_box(centre, size * 1.5), opacity=opacity)
