"""A row at rest with its dice, and beside it the cards that have left it."""

from engine.model.cards import Token
from engine.view import View
from game.board.card_images import card_image, look_of
from game.board.pieces import draw_die
from game.board.poses import GAP, Pose
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset
from game.ui.theme import Gap
from game.ui.widgets import tag
from game.words.i18n import t

CARD_HEIGHT = 168
DIE = 36
TAGS_HEIGHT = 35
GONE_SIZE = 0.68  # of a card that has left, and of its dice
GONE_OPACITY = 0.55
APART = 26


def draw_pictured_row(canvas: Canvas, box: Box, view: View) -> None:
    gone = (*view.covered, *view.removed)
    poses = {token: Pose(0, 0, CARD_HEIGHT, 90 if token == view.victim else 0) for token in view.row}
    poses |= {token: Pose(0, 0, CARD_HEIGHT * GONE_SIZE) for token in gone}
    width = sum(pose.box.w + GAP for pose in poses.values()) - GAP + APART * bool(gone)
    x, y = box.centerx - width / 2, box.y + TAGS_HEIGHT + CARD_HEIGHT / 2
    for token, pose in poses.items():
        if gone and token == gone[0]:
            line = x + (APART - GAP) / 2
            canvas.line((line, y - CARD_HEIGHT / 2), (line, y + CARD_HEIGHT / 2), theme.DIM_BRASS)
            x += APART
        _draw_card(canvas, pose._replace(x=x + pose.box.w / 2, y=y), view, token)
        x += pose.box.w + GAP


def _draw_card(canvas: Canvas, pose: Pose, view: View, token: Token) -> None:
    box, guilty = pose.box, token == view.murderer
    opacity = 1 if token in view.row or guilty else GONE_OPACITY
    if guilty:
        canvas.halo(inset(box, -Gap.HAIR), theme.BRASS, 15)
    canvas.blit(card_image(canvas, look_of(view, token), pose.height, sideways=pose.angle == 90), pose.centre, opacity)
    dice = view.cards[token].dice
    size = DIE * pose.height / CARD_HEIGHT
    for index, (seat, bet) in enumerate(dice):
        centre = (pose.x + (index - (len(dice) - 1) / 2) * size * 1.04, box.bottom + Gap.NORMAL + size / 2)
        draw_die(canvas, seat, bet, centre, size, opacity=opacity)
    if role := _role(view, token):
        colour = theme.BRASS if guilty else theme.IVORY if token == view.victim else theme.MUTED
        tag(canvas, (pose.x, box.top - Gap.WIDE), role, colour, theme.TINY if colour == theme.MUTED else theme.SMALL)


def _role(view: View, token: Token) -> str:
    if token == view.murderer:
        return t("common.suicide" if token == view.victim else "common.murderer")
    if token == view.victim:
        return t("common.victim")
    if token not in view.row:
        return t("share.picture.covered" if token in view.covered else "resolution.removed")
    return "" if view.cards[token].face_up else t("share.picture.face_down")
