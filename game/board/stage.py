"""Draws the row at the reel's present instant: cards, the pieces that travel with them, and the signs above."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine import events as e
from engine.cards import CARDS, LEFT, RIGHT
from engine.state import Die
from engine.view import View
from game.board import flourishes
from game.board.layout import Pose, Stage
from game.board.pieces import draw_die, draw_marker
from game.board.reel import Reel
from game.board.sprites import Sprite, draw_sprite, sprites
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.easing import ease_out, smooth, span, toss
from game.ui.geometry import Point, around
from game.ui.theme import Colour, Icon
from game.ui.widgets import tag
from game.words.i18n import t


@dataclass
class Marks:
    """What a scene adds to the row while the player is choosing."""

    glows: Mapping[int, Colour] = field(default_factory=dict)
    lifts: Mapping[int, float] = field(default_factory=dict)
    ghost: tuple[int, Die] | None = None  # the bet being chosen, by token
    heading: tuple[int, ...] = ()  # the sides that the chosen card may go to
    labels: Mapping[int, str] = field(default_factory=dict)  # a word or figure above a card


def draw_stage(canvas: Canvas, stage: Stage, reel: Reel, marks: Marks | None = None) -> None:
    marks = marks or Marks()
    view = reel.view
    cards = sprites(stage, reel)
    poses = {sprite.token: sprite.pose for sprite in cards}
    if reel.settled.victim is not None and reel.index + reel.progress >= 1:
        _draw_signs(canvas, stage, reel.settled, marks)
    glows = {**flourishes.glows(reel), **marks.glows}
    for sprite in cards:
        if sprite.token in glows and sprite.width == 1 and sprite.resting and sprite.pose.angle in (0, 90):
            canvas.halo(sprite.pose.box.inflate(5, 5), glows[sprite.token], 15)
    for sprite in cards:
        sprite.lift = max(sprite.lift, marks.lifts.get(sprite.token, 0))
        draw_sprite(canvas, stage, sprite)
    for sprite in cards:
        if sprite.token not in view.covered:
            _draw_dice(canvas, stage, reel, sprite, marks)
            _draw_markers(canvas, stage, reel, sprite)
    if view.victim is not None and poses[view.victim].angle == 90:
        box = poses[view.victim].box
        words = (t("table.victim", number=view.victim_number), marks.labels.get(view.victim, ""))
        tag(canvas, (box.centerx, box.top - 17), " · ".join(filter(None, words)), theme.IVORY)
    for token, words_above in marks.labels.items():
        if token != view.victim:
            tag(canvas, poses[token].box.move(0, -5).midtop, words_above)
    flourishes.draw(canvas, stage, reel, poses)


def _draw_signs(canvas: Canvas, stage: Stage, view: View, marks: Marks) -> None:
    """Low cards belong on the left, high cards on the right."""
    y = stage.centre[1] - stage.card_height / 2 - 32
    lower = "table.none_lower" if view.victim_number == min(CARDS) else "table.lower"
    higher = "table.none_higher" if view.victim_number == max(CARDS) else "table.higher"
    for side, key, icon in ((LEFT, lower, "arrow-left"), (RIGHT, higher, "arrow-right")):
        colour = theme.WARNING if side in marks.heading else theme.MUTED
        edge = stage.box.centerx + side * (stage.box.w / 2 - 12)
        canvas.icon(icon, around((edge, y), Icon.SMALL), colour)
        room = around((edge - side * (stage.box.w * 0.2 + 16), y), stage.box.w * 0.4, 24)
        canvas.text(t(key, number=view.victim_number), room, theme.SMALL, colour, "left" if side == LEFT else "right")


def die_size(stage: Stage, pose: Pose) -> float:
    return min(44, stage.card_height * 0.225) * max(0.5, pose.height / stage.card_height)


def die_centre(stage: Stage, pose: Pose, index: int, count: int) -> Point:
    """Dice lie under their card from left to right in the order placed."""
    size = die_size(stage, pose)
    return pose.x + (index - (count - 1) / 2) * size * 1.02, pose.box.bottom + size / 2 + 4


def _draw_dice(canvas: Canvas, stage: Stage, reel: Reel, sprite: Sprite, marks: Marks) -> None:
    event, progress, pose = reel.step.event, reel.progress, sprite.pose
    dice = reel.view.cards[sprite.token].dice
    ghost = marks.ghost[1] if marks.ghost and marks.ghost[0] == sprite.token else None
    count, size = len(dice) + bool(ghost), die_size(stage, pose)
    size = size if sprite.resting else round(size / 4) * 4
    mine = progress < 1 and getattr(event, "token", None) == sprite.token
    for index, (seat, bet) in enumerate(dice):
        centre, angle = die_centre(stage, pose, index, count), 0.0
        if mine and isinstance(event, e.BetPlaced):
            if seat == event.seat:
                centre, angle = toss(stage.seats[seat], centre, smooth(progress), 30), 360 * (1 - ease_out(progress))
            else:
                centre = toss(die_centre(stage, pose, index, count - 1), centre, smooth(progress))
        elif mine and isinstance(event, e.DiceRaised) and seat in event.seats:
            centre, angle = toss(centre, centre, progress, 46), 720 * (1 - ease_out(progress))
            bet = reel.before.cards[sprite.token].dice[index].bet if progress < 0.4 else bet
        draw_die(canvas, seat, bet, centre, size, angle=angle)
    if ghost:
        draw_die(canvas, *ghost, die_centre(stage, pose, count - 1, count), size, opacity=0.6)
    may_score = pose.height == stage.card_height and reel.settled.murderer in (None, sprite.token)
    if dice and may_score and not (mine and isinstance(event, e.BetPlaced)):
        # The first die on a card earns one more point.
        x, y = die_centre(stage, pose, 0, count)
        canvas.text("+1", around((x, y + size / 2 + 7), 34, 17), theme.TINY, theme.BRASS, "centre")


def _draw_markers(canvas: Canvas, stage: Stage, reel: Reel, sprite: Sprite) -> None:
    """Markers and the lock fly in from their seat, and markers fly home when the card is turned over."""
    event, progress, box = reel.step.event, reel.progress, sprite.pose.box
    card = reel.view.cards[sprite.token]
    was = card if progress == 1 or isinstance(event, e.Dealt) else reel.before.cards[sprite.token]
    size = stage.card_height * 0.17
    for index, seat in enumerate(sorted({*card.markers, *was.markers})):
        spot = (box.left + size * (0.45 + 0.62 * index), box.top + size * (0.72 - 0.5 * index))
        if seat not in was.markers:
            arrived = smooth(span(progress, 0.6, 1))
        else:
            arrived = 1 if seat in card.markers else 1 - smooth(progress)
        draw_marker(canvas, seat, toss(stage.seats[seat], spot, arrived, 20), size, span(arrived, 0, 0.15))
    if card.locked:
        spot = (box.right - size * 0.62, box.top + size * 0.66)
        centre = spot if was.locked else toss(stage.seats[reel.view.seat], spot, smooth(progress), 20)
        canvas.picture("pieces/lock", around(centre, size * 1.5))
