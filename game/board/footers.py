"""The foot of the board: the viewer's hand during a case, and the removed cards after it."""

from collections.abc import Callable

from engine.view import View
from game.board.board import Part
from game.board.card_images import CardLook, draw_card, face
from game.board.layout import Regions
from game.board.targets import HandCard
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, inset, split_top
from game.ui.theme import Gap, Line
from game.words.i18n import t


def hand_footer(view: View, console: Callable[[Canvas, Box, Box], None]) -> Part:
    """`console` is given a line for its prompt, and the room beneath that."""

    def draw(canvas: Canvas, regions: Regions) -> None:
        _draw_hand(canvas, regions.hand, view)
        canvas.plate(regions.console)
        console(canvas, *split_top(inset(regions.console, Gap.WIDE, 9), Line.HEADING, 5))

    return draw


def _draw_hand(canvas: Canvas, box: Box, view: View) -> None:
    hand = None if view.viewer is None else view.seats[view.viewer].hand
    label, card = split_top(box, 20, Gap.HAIR)
    draw_card(canvas, face(hand, view.options) if hand else CardLook(), card)
    if hand:
        canvas.controls.add(Control(HandCard(), box))
        canvas.text(t("table.your_hand"), label, theme.TINY, theme.BRASS, "centre")


def draw_pile(canvas: Canvas, regions: Regions, *, label: bool = True) -> None:
    """The place where removed cards go."""
    canvas.plate(regions.pile, theme.WELL._replace(chamfer=12, edge=theme.DIM_BRASS))
    if label:
        canvas.text(t("table.removed"), split_top(regions.stage.pile, 22)[0], theme.SMALL, theme.MUTED)
