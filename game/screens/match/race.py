"""The race to the winning score, a lane for each seat and a stretch for each case, beside the evening's tally."""

from collections.abc import Sequence

from engine.formats.options import rules_of
from engine.model.cards import SEATS, Seat
from game.board.pieces import draw_emblem
from game.board.players import draw_player
from game.match.results.standing import Standing
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, rows, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.words.i18n import t

WIDEST_NAME = 290
SCORE_WIDTH = 52
STARS_ABREAST = 5  # more than this overlap
MOST_STARS = 15


def draw_race(canvas: Canvas, box: Box, standing: Standing, lit: int | None, progress: float) -> None:
    """The stretches of the case `lit` stand out. The lanes fill as `progress` goes from 0 to 1."""
    title, lanes = _panel(canvas, box)
    target = rules_of(standing.saved.options).target
    canvas.text(t("evening.race.title", target=target), title, theme.CAPTION, theme.BRASS)
    names = standing.names()
    longest = min(WIDEST_NAME, max(canvas.measure(name, theme.LARGE)[0] for name in names))
    label_width = Icon.FACE + Gap.NORMAL + longest + Gap.HAIR
    tracks = split_right(split_left(lanes, label_width, Gap.GUTTER)[1], SCORE_WIDTH, Gap.CLOSE)[1]
    unit = tracks.w / max(target + 1, *standing.scores)
    finish = tracks.x + unit * target
    for seat, lane in zip(_ranking(standing), rows(lanes, len(SEATS)), strict=True):
        face, name = split_left(split_left(lane, label_width)[0], Icon.FACE, Gap.NORMAL)
        draw_player(canvas, seat, standing.saved.portraits[seat], centred_box(face.center, Icon.FACE))
        canvas.text(names[seat], name, theme.LARGE, theme.SEAT_COLOURS[seat])
        track = centred_box((tracks.centerx, lane.centery), tracks.w, Line.BODY)
        canvas.plate(track, theme.WELL._replace(chamfer=3))
        _draw_finish(canvas, finish, lane)
        _draw_stretches(canvas, track, unit, standing, seat, lit, progress)
        colour = theme.BRASS if seat in standing.winners else theme.IVORY
        canvas.text(str(standing.scores[seat]), split_right(lane, SCORE_WIDTH)[0], theme.PANEL_TITLE, colour, "right")
    canvas.icon("flag", centred_box((finish + Gap.CLOSE, title.centery + Gap.TIGHT), Icon.NORMAL))


def draw_tally(canvas: Canvas, box: Box, standing: Standing, tally: Sequence[int]) -> None:
    """Its rows are level with the lanes."""
    title, lanes = _panel(canvas, box)
    canvas.text(t("evening.race.tally"), title, theme.CAPTION, theme.BRASS, "centre")
    for seat, lane in zip(_ranking(standing), rows(lanes, len(SEATS)), strict=True):
        wins = tally[seat]
        emblem, rest = split_left(lane, Icon.SMALL, Gap.NORMAL)
        figure, stars = split_right(rest, Icon.HUGE)
        draw_emblem(canvas, seat, centred_box(emblem.center, Icon.SMALL))
        count = min(wins, MOST_STARS)
        pitch = (stars.w - Icon.SMALL) / (max(count, STARS_ABREAST) - 1)
        for index in range(count):
            star = centred_box((stars.x + Icon.SMALL / 2 + index * pitch, stars.centery), Icon.SMALL)
            canvas.icon("star", inset(star, -Gap.HAIR), theme.INK)
            canvas.icon("star", star)
        canvas.text(str(wins), figure, theme.HEADING, theme.IVORY if wins else theme.DISABLED, "right")


def _panel(canvas: Canvas, box: Box) -> tuple[Box, Box]:
    canvas.plate(box)
    return split_top(inset(box, Gap.GUTTER, Gap.ROOMY), Line.BODY)


def _ranking(standing: Standing) -> list[Seat]:
    return sorted(SEATS, key=lambda seat: -standing.scores[seat])


def _draw_finish(canvas: Canvas, x: float, lane: Box) -> None:
    canvas.fill(centred_box((x, lane.centery), Gap.HAIR, lane.h + 1), theme.BRASS)


def _draw_stretches(
    canvas: Canvas, track: Box, unit: float, standing: Standing, seat: Seat, lit: int | None, progress: float
) -> None:
    reached, colour = progress * max(standing.scores), theme.SEAT_COLOURS[seat]
    for case, result in enumerate(standing.results):
        start, end = result.before[seat], min(reached, result.after[seat])
        if end <= start:
            continue
        stretch = inset(Box(track.x + unit * start, track.y, unit * (end - start), track.h), 1)
        canvas.fill(stretch, colour if case == lit else theme.mix(colour, theme.INK, 0.24), 3)
        if case == lit:
            canvas.outline(inset(stretch, -1, -Gap.HAIR), theme.IVORY, 3, 4)
        if end == result.after[seat] and stretch.w >= Gap.ROOMY:
            canvas.text(str(result.gains[seat].points), stretch, theme.CAPTION, theme.INK, "centre")
