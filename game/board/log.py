"""Events as a list of sentences."""

from collections.abc import Sequence

from engine.events import RoundBegan
from engine.view import Step
from game.board.pieces import draw_emblem
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, split_left
from game.ui.scroll_list import ScrollList
from game.ui.theme import Type
from game.words.narration import actor, is_narrated, narrate

BULLET = 20


def draw_log(
    canvas: Canvas, id: str, box: Box, scroll: ScrollList, steps: Sequence[Step], names: Sequence[str], style: Type
) -> None:
    steps = [step for step in steps if is_narrated(step)]

    def height_of(index: int, width: float) -> float:
        return canvas.measure(narrate(steps[index], names), style, width - BULLET)[1] + 3

    for index, row in scroll.entries(canvas, id, box, len(steps), height_of):
        event = steps[index].event
        bullet, words = split_left(row, BULLET)
        spot = (bullet.x + 7, bullet.y + style.size * canvas.text_scale * 0.68)
        if (seat := actor(event)) is not None:
            draw_emblem(canvas, seat, around(spot, 15))
        else:
            canvas.disc(spot, 2, theme.BRASS)
        colour = theme.BRASS if isinstance(event, RoundBegan) else theme.IVORY
        canvas.text(narrate(steps[index], names), words, style, colour, vertical="top")
