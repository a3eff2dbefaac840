"""The still pictures: the four steps of a case, the order of turns, and the cards of the simpler games."""

from typing import NamedTuple

from engine.formats.modes import MODES
from engine.model.cards import COP, LEFT, RIGHT, SEATS, Token, home_side
from engine.model.rule_set import STANDARD, Rules
from engine.view import Step
from game.board.card_images import draw_card, face
from game.board.pieces import draw_die, draw_emblem
from game.board.playback import Playback
from game.board.poses import DICE_HEIGHT, SIGNS_HEIGHT, Pose, Stage
from game.board.sprites import draw_sprite, sprites
from game.board.stage import die_centre, draw_event
from game.screens.rulebook.examples import steps_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_top
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import tag
from game.words.i18n import t
from game.words.names import seat_name

ACTIONS = ("interrogate", "inspect", "bet", "aid")


class Illustrated(NamedTuple):
    """What the pictures show. The engine plays the examples once, before any is drawn."""

    rules: Rules
    deal: tuple[Step, ...]
    resolution: tuple[Step, ...]

    @classmethod
    def under(cls, rules: Rules) -> "Illustrated":
        return cls(rules, steps_of("deal"), steps_of("overview", Rules(first_bonus=rules.first_bonus)))


def _draw_row(canvas: Canvas, box: Box, playback: Playback) -> dict[Token, Pose]:
    """The table's cards and dice without its signs, which need a wider stage."""
    roomy = Box(box.x, box.y + 28 - SIGNS_HEIGHT, box.w, box.h - 58 + SIGNS_HEIGHT + DICE_HEIGHT)
    stage = Stage(roomy, roomy, (box.center,) * len(SEATS))
    poses = stage.poses(playback.view)
    for sprite in sprites(stage, playback):
        if sprite.token not in playback.view.row:
            continue
        number = sprite.look.number
        if number:
            sprite.look = face(number, STANDARD)
        draw_sprite(canvas, sprite)
        if number:
            # The printed number is too small to read at this size.
            corner = sprite.pose.box.move(11, 12).topleft
            canvas.disc(corner, 15, theme.BRASS)
            canvas.disc(corner, 13.5, theme.INK)
            canvas.text(str(number), centred_box(corner, Icon.BADGE), theme.SUBHEADING, theme.IVORY, "centre")
        dice = playback.view.cards[sprite.token].dice
        for index, (seat, bet) in enumerate(dice if playback.at_end else ()):
            x, y = die_centre(stage, sprite.pose, index, len(dice))
            draw_die(canvas, seat, bet, (x + (index - (len(dice) - 1) / 2) * 8, y + 4), 27)
    draw_event(canvas, stage, playback, poses)
    if playback.view.victim is not None:
        victim = poses[playback.view.victim].box
        tag(canvas, (victim.centerx, victim.top - 16), t("common.victim"), theme.IVORY)
    return poses


def deal(canvas: Canvas, box: Box, shown: Illustrated) -> None:
    _draw_row(canvas, box, Playback(shown.deal))


def investigate(canvas: Canvas, box: Box, shown: Illustrated) -> None:
    cells = [cell for row in rows(inset(box, 0, Gap.CLOSE), 2, Gap.CLOSE) for cell in columns(row, 2, Gap.CLOSE)]
    for action, cell in zip(ACTIONS if shown.rules.aids else ACTIONS[:-1], cells, strict=False):
        canvas.plate(cell, theme.HIGHLIGHT)
        icon, words = split_left(inset(cell, Gap.ROOMY, Gap.CLOSE), 38, Gap.NORMAL)
        name, note = rows(words, 2)
        canvas.icon(action, centred_box(icon.center, 38))
        canvas.text(t(f"table.action.{action}"), name, theme.SUBHEADING)
        canvas.text(t(f"table.note.{action}"), note, theme.SMALL, theme.MUTED)


def resolve(canvas: Canvas, box: Box, shown: Illustrated) -> None:
    playback = Playback(shown.resolution, 0)
    view = playback.view
    for token, pose in _draw_row(canvas, box, playback).items():
        number = view.cards[token].number
        if token == view.victim or number is None or view.victim_number is None:
            continue
        below = (pose.x, pose.box.bottom + 17)
        if view.side(token) == home_side(number, view.victim_number):
            canvas.icon("check", centred_box(below, Icon.MEDIUM), theme.AID)
        else:
            canvas.outline(inset(pose.box, -3), theme.HIDDEN, 2.5, 6)
            tag(canvas, below, t("rulebook.figure.wrong_side"), theme.HIDDEN)
    left, right = columns(Box(box.x, box.y + 2, box.w, 22), 2, box.w * 0.5)
    canvas.text(t("rulebook.figure.lower"), left, theme.SMALL, theme.BRASS)
    canvas.text(t("rulebook.figure.higher"), right, theme.SMALL, theme.BRASS, "right")


def score(canvas: Canvas, box: Box, shown: Illustrated) -> None:
    """The same row once it is resolved, with each side measured."""
    playback = Playback(shown.resolution)
    poses, view = _draw_row(canvas, box, playback), playback.view
    for side in (LEFT, RIGHT):
        boxes = [poses[token].box for token in view.row if token != view.victim and view.side(token) == side]
        span = boxes[0].unionall(boxes)
        colour = theme.WARNING if view.murderer is not None and view.side(view.murderer) == side else theme.MUTED
        canvas.fill(Box(span.x, span.top - 9, span.w, 3), colour, 1.5)
        words = t("rulebook.figure.cards", count=len(boxes))
        canvas.text(words, centred_box((span.centerx, span.top - 21), span.w + 10, 22), theme.SMALL, colour, "centre")


def turns(canvas: Canvas, box: Box, shown: Illustrated) -> None:
    """Three rounds opened by Red."""
    for index, row in enumerate(rows(centred_box(box.center, min(box.w, 860), min(box.h, 210)), len(SEATS), Gap.ROOMY)):
        label, row = split_left(row, 130, Gap.NORMAL)
        canvas.text(t("rulebook.figure.round", round=index + 1), label, theme.HEADING, theme.BRASS)
        for place, cell in enumerate(columns(row, len(SEATS), 50)):
            seat = SEATS[(place - index) % len(SEATS)]
            colour = theme.SEAT_COLOURS[seat]
            canvas.plate(cell, theme.PANEL._replace(edge=theme.DIM_BRASS if place else colour))
            emblem, name = split_left(inset(cell, Gap.GUTTER, Gap.SNUG), Icon.LARGER, Gap.ROOMY)
            draw_emblem(canvas, seat, centred_box(emblem.center, Icon.LARGER))
            canvas.text(seat_name(seat), name, theme.SUBHEADING, colour)
            if place:
                canvas.icon("arrow-right", centred_box((cell.x - 25, cell.centery), Icon.NORMAL), theme.MUTED)
            else:
                canvas.picture("pieces/starter", centred_box((cell.right - 26, cell.centery), Icon.FACE))


def options(canvas: Canvas, box: Box, shown: Illustrated) -> None:
    """One card as it looks in each kind of game."""
    for (mode, in_force), cell in zip(MODES.items(), columns(box, len(MODES), Gap.NORMAL), strict=True):
        card, words = split_top(cell, cell.h - 104, Gap.CLOSE)
        name, note = split_top(words, Line.BODY, Gap.HAIR)
        draw_card(canvas, face(COP, in_force), card)
        canvas.text(t(f"app.mode.{mode}"), name, theme.SUBHEADING, theme.BRASS, "centre")
        canvas.text(t(f"app.mode_note.{mode}"), note, theme.SMALL, align="centre", vertical="top")


FIGURES = {figure.__name__: figure for figure in (deal, investigate, resolve, score, turns, options)}
