"""Events as a list of sentences."""

from collections.abc import Sequence

from engine.model.cards import Seat
from engine.model.events import RoundBegan
from engine.view import Step
from game.board.pieces import draw_emblem
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, split_left
from game.ui.scroll_list import ScrollList
from game.ui.theme import Colour, Gap, Type
from game.words.narration import actor, is_narrated, narrate

BULLET = 20

# A change at the table: the index of the step that it followed, its sentence, and the players' names until then.
Note = tuple[int, str, Sequence[str]]


def draw_log(
    canvas: Canvas,
    id: str,
    box: Box,
    scroll: ScrollList,
    steps: Sequence[Step],
    names: Sequence[str],
    style: Type,
    notes: Sequence[Note] = (),
) -> None:
    lines: list[tuple[str, Seat | None, Colour]] = []
    for index, step in enumerate(steps):
        if is_narrated(step):
            colour = theme.BRASS if isinstance(step.event, RoundBegan) else theme.IVORY
            names_then = next((until for after, _, until in notes if after >= index), names)
            lines.append((narrate(step, names_then), actor(step.event), colour))
        lines += [(words, None, theme.WARNING) for after, words, _ in notes if after == index]

    def height_of(index: int, width: float) -> float:
        return canvas.measure(lines[index][0], style, width - BULLET)[1] + Gap.TIGHT

    for index, row in scroll.entries(canvas, id, box, len(lines), height_of):
        sentence, seat, colour = lines[index]
        bullet, words = split_left(row, BULLET)
        spot = (bullet.x + 7, bullet.y + style.size * canvas.text_scale * 0.68)
        if seat is None:
            canvas.disc(spot, 2, theme.BRASS)
        else:
            draw_emblem(canvas, seat, centred_box(spot, 15))
        canvas.text(sentence, words, style, colour, vertical="top")
