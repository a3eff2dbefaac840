"""The faces of people and rivals."""

from engine.model.cards import Seat
from game.board.card_images import Crop, draw_art, draw_medallion
from game.board.pieces import draw_emblem
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset
from game.ui.theme import Icon

HEAD: Crop = (45, 52, 210, 210)
CLOSE_UP: Crop = (62, 72, 176, 176)
LARGEST_CLOSE_UP = 100


def draw_player(canvas: Canvas, seat: Seat, portrait: str, box: Box, *, dim: bool = False) -> None:
    """A round face, ringed in the seat's colour and badged with its shape. Without a portrait, the emblem alone."""
    if not portrait:
        draw_emblem(canvas, seat, centred_box(box.center, box.w * 0.6))
        return
    draw_ringed(canvas, portrait, box, theme.mix(theme.SEAT_COLOURS[seat], theme.INK, 0.45 * dim), 0.5 if dim else 1)
    corner = (box.centerx + box.w * 0.34, box.centery + box.w * 0.35)
    draw_emblem(canvas, seat, centred_box(corner, min(Icon.HUGE, 8 + box.w * 0.2)))


def draw_ringed(canvas: Canvas, portrait: str, box: Box, colour: theme.Colour, opacity: float = 1) -> None:
    ring = 1.5 + box.w / 50
    canvas.disc(box.center, box.w / 2, colour)
    canvas.disc(box.center, box.w / 2 - ring, theme.INK)  # or the ring would run into a backdrop of its colour
    crop = CLOSE_UP if box.w <= LARGEST_CLOSE_UP else HEAD
    draw_medallion(canvas, f"faces/{portrait}", inset(box, ring * 1.5), crop, opacity)


def draw_portrait(canvas: Canvas, portrait: str, box: Box, opacity: float = 1) -> None:
    """The whole picture. `box` has the shape of a card."""
    draw_art(canvas, f"faces/{portrait}", box, opacity)
    canvas.outline(inset(box, -1), theme.DIM_BRASS, 2, 2)
