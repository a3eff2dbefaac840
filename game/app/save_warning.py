"""The strip for a warning about saving. It has room of its own, so that it covers no control."""

from game.ui import theme
from game.ui.canvas import LAYOUT_SIZE, Canvas
from game.ui.geometry import Box, centred_box, inset
from game.ui.theme import Gap, Icon

HEIGHT = 32


def with_room(whole: Canvas) -> Canvas:
    """The same surface, with an area that stops above the strip."""
    scale = min(whole.scale, whole.surface.height / (LAYOUT_SIZE[1] + HEIGHT))
    canvas = Canvas(whole.surface, scale, whole.text_scale, whole.frame)
    canvas.area.h -= HEIGHT
    return canvas


def draw(canvas: Canvas, words: str) -> None:
    strip = Box(0, canvas.area.bottom, canvas.area.w, HEIGHT)
    canvas.fill(Box(strip.topleft, (strip.w + 1, strip.h + 1)), theme.WARNING)
    taken = canvas.text(words, inset(strip, 44, Gap.HAIR), theme.SMALL, theme.INK, "centre")
    canvas.icon("warning", centred_box((taken.left - 18, strip.centery), Icon.SMALL), theme.INK)
