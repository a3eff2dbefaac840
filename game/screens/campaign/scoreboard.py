"""What the pages before and after a match share: the three at the table, and the three stars."""

from collections.abc import Collection, Sequence

from engine.model.cards import SEATS, Seat
from game.board.pieces import draw_ornate
from game.board.players import draw_player
from game.progress.chapters import Chapter
from game.progress.stars import CLEAR_LEAD, HALF_WAY
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_top
from game.ui.theme import Gap, Line
from game.words.i18n import t

HEIGHT = 410
LINE_UP_HEIGHT = 250
FACE = 108
STAR = 56


def divide(room: Box, width: float) -> tuple[Box, Box]:
    """For the line-up, and for the goals."""
    return split_top(centred_box(room.center, width, HEIGHT), LINE_UP_HEIGHT, Gap.WIDE)


def draw_line_up(
    canvas: Canvas,
    box: Box,
    names: Sequence[str],
    portraits: Sequence[str],
    notes: Sequence[str],
    winners: Collection[Seat] = (),
) -> None:
    for seat, cell in zip(SEATS, columns(box, len(SEATS), Gap.WIDE), strict=True):
        canvas.plate(cell, theme.POPUP if seat in winners else theme.PANEL)
        picture, words = split_top(inset(cell, Gap.ROOMY), FACE, Gap.HAIR)
        name, note = split_top(words, Line.HEADING)
        if seat in winners:
            draw_ornate(canvas, "laurel", centred_box(picture.center, FACE + Gap.SNUG))
        draw_player(canvas, seat, portraits[seat], centred_box(picture.center, FACE * (0.68 if seat in winners else 1)))
        canvas.text(names[seat], name, theme.HEADING, theme.SEAT_COLOURS[seat], "centre")
        canvas.text(notes[seat], note, theme.READING, theme.IVORY, "centre")


def draw_goals(canvas: Canvas, box: Box, chapter: Chapter, progress: Sequence[float]) -> None:
    """`progress` is how far each star has appeared, from 0 to 1."""
    canvas.plate(box, theme.PANEL)
    for goal, cell, amount in zip(chapter.goals, columns(box, len(chapter.goals), Gap.WIDE), progress, strict=True):
        picture, words = split_top(inset(cell, Gap.WIDER), STAR, Gap.SNUG)
        draw_star(canvas, centred_box(picture.center, STAR), amount)
        told = t(f"campaign.goal.{goal}", lead=CLEAR_LEAD, points=HALF_WAY, target=chapter.numbers.target)
        canvas.text(told, words, theme.LARGE, theme.IVORY, "centre", "top")


def draw_star(canvas: Canvas, box: Box, progress: float) -> None:
    canvas.icon("star", box, theme.MUTED, 0.25)
    if progress:
        canvas.icon("star", centred_box(box.center, box.w * (2 - progress)), theme.BRASS, progress)
