"""The review's own pictures: the timeline, the choice of viewer, the chart of odds, and the costliest decisions."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import pygame

from engine.model.cards import SEATS, Seat
from game.board.pieces import draw_emblem
from game.board.reference import draw_numbered_face
from game.screens.review.analysis import Analysis
from game.screens.review.comment import GRADE_COLOURS, GRADE_ICONS, describe
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import button
from game.words import card_text
from game.words.i18n import percentage, t

COSTLIEST = 3

Go = Callable[[int], None]


def draw_timeline(canvas: Canvas, box: Box, analysis: Analysis, viewer: Seat | None, at: int, go: Go) -> None:
    """An emblem for each decision, then a dot for each stop of the resolution. Only the chosen seat's show a grade."""
    cells = columns(box, len(analysis.stops))
    y = box.y + 19
    canvas.line((cells[0].centerx, y), (cells[-1].centerx, y), theme.DIM_BRASS, 2)
    for step, cell in zip(analysis.stops, cells, strict=True):
        decision = analysis.decisions.get(step)
        aside = decision is not None and viewer not in (None, decision.view.seat) and step != at
        id, spot, size = f"stop.{step}", (cell.centerx, y), min(14 if aside else 24, cell.w - 2)
        canvas.controls.add(Control(id, cell, partial(go, step)))
        if step == at or canvas.controls.pointed == id:
            canvas.disc(spot, size * 0.5 + 6, theme.IVORY if step == at else theme.DIM_BRASS)
            canvas.disc(spot, size * 0.5 + 3.5, theme.INK)
        if decision:
            draw_emblem(canvas, decision.view.seat, centred_box(spot, size))
            if not aside and (mark := analysis.grade(step)):
                canvas.icon(GRADE_ICONS[mark], centred_box((cell.centerx, y + 26), min(16, size)), GRADE_COLOURS[mark])
        elif step == analysis.stops[-2]:
            canvas.disc(spot, size * 0.55, theme.INK)
            canvas.icon("skull", centred_box(spot, size), theme.IVORY)
        else:
            canvas.disc(spot, 5, theme.HIDDEN if analysis.closed < step < analysis.stops[-1] else theme.BRASS)


def draw_viewer_choice(
    canvas: Canvas, box: Box, viewer: Seat | None, names: Sequence[str], set_viewer: Callable[[Seat | None], None]
) -> None:
    icon, box = split_left(box, Icon.BADGE, Gap.CLOSE)
    canvas.icon("eye", centred_box(icon.center, Icon.NORMAL))
    last, seats = split_right(box, 108, Gap.SNUG)
    for seat, cell in zip(SEATS, columns(seats, len(SEATS), Gap.SNUG), strict=True):
        choose, tip, key = partial(set_viewer, seat), t("review.through", name=names[seat]), pygame.K_1 + seat
        button(canvas, f"eyes.{seat}", cell, "", choose, look="quiet", chosen=seat == viewer, tip=tip, key=key)
        emblem, name = split_left(inset(cell, Gap.CLOSE, Gap.HAIR), 18, Gap.SNUG)
        draw_emblem(canvas, seat, centred_box(emblem.center, 18))
        canvas.text(names[seat], name, theme.SMALL)
    label, choose, chosen = t("review.every_card"), partial(set_viewer, None), viewer is None
    button(canvas, "eyes.all", last, label, choose, look="quiet", chosen=chosen, key=pygame.K_0, style=theme.SMALL)


def draw_chart(
    canvas: Canvas, box: Box, analysis: Analysis, viewer: Seat | None, at: int, names: Sequence[str]
) -> None:
    """A small chart for each card, so that no colours have to be told apart."""
    title, box = split_top(box, Line.LABEL)
    note, box = split_top(box, Line.SMALL, Gap.TIGHT)
    whose = t("review.known_to_all") if viewer is None else t("review.known_to", name=names[viewer])
    canvas.text(whose, inset(title, Gap.TIGHT, 0), theme.LABEL, theme.BRASS)
    canvas.text(t("review.chart"), inset(note, Gap.TIGHT, 0), theme.TINY, theme.MUTED)
    now = min(at, analysis.closed)
    view = analysis.steps(viewer)[now].view
    known = [chances for step in analysis.charted if (chances := analysis.chances(viewer, step))]
    for card, row in zip(view.cards, rows(box, len(view.cards), Gap.TIGHT), strict=True):
        name, row = split_left(row, 46, Gap.TIGHT)
        figure, plot = split_right(row, 48, Gap.TIGHT)
        if card.number:
            draw_numbered_face(canvas, card.number, centred_box(name.center, 38))
        else:
            canvas.text(card_text.letter(card.token), name, theme.HEADING, theme.BRASS, "centre")
        canvas.plate(plot, theme.WELL._replace(chamfer=3))
        guilty = card.token == analysis.murderer
        colour = theme.WARNING if guilty else theme.AID
        inner = inset(plot, 5)
        stride = inner.w / (len(analysis.charted) - 1)
        points = [
            (inner.x + i * stride, inner.bottom - inner.h * chances[card.token]) for i, chances in enumerate(known)
        ]
        x = inner.x + analysis.charted.index(now) * stride
        canvas.fill(Box(x - 0.5, plot.y + 1, 1, plot.h - 2), theme.DIM_BRASS)
        for start, end in pairwise(points):
            canvas.line(start, end, colour, 2)
        if chances := analysis.chances(viewer, now):
            canvas.disc((x, inner.bottom - inner.h * chances[card.token]), 3.5, theme.IVORY)
            canvas.text(
                percentage(chances[card.token]), figure, theme.SMALL, colour if guilty else theme.IVORY, "right"
            )
        if guilty:
            canvas.disc((name.right - 7, name.bottom - 11), 10, theme.INK)
            canvas.icon("skull", centred_box((name.right - 7, name.bottom - 11), Icon.TINY), colour)


def draw_costliest(
    canvas: Canvas, box: Box, analysis: Analysis, viewer: Seat | None, names: Sequence[str], go: Go
) -> None:
    title, box = split_top(box, Line.LABEL, Gap.HAIR)
    canvas.text(t("review.costliest"), inset(title, Gap.TIGHT, 0), theme.LABEL, theme.BRASS)
    found = analysis.costliest(viewer)[:COSTLIEST]
    canvas.controls.add(Control("legend", title, tip=t("review.legend"), focusable=False))
    if not found:
        failed = not all(analysis.judgements.values())
        note = t("review.failed" if failed else "review.flawless" if analysis.complete else "review.working")
        canvas.text(note, inset(box, Gap.TIGHT), theme.SMALL, theme.MUTED, vertical="top")
    for (decision, judgement), row in zip(found, rows(box, COSTLIEST, Gap.TIGHT), strict=False):
        seat, step = decision.view.seat, decision.step
        button(
            canvas,
            f"costly.{step}",
            row,
            "",
            partial(go, step),
            look="quiet",
            tip=names[seat] if viewer is None else "",
        )
        emblem, words = split_left(inset(row, Gap.CLOSE, Gap.HAIR), 18, Gap.SNUG)
        cost, words = split_right(words, 44, Gap.HAIR)
        draw_emblem(canvas, seat, centred_box(emblem.center, 18))
        move = describe(analysis.steps(viewer)[step].view, decision.move)
        canvas.text(t("review.in_round", round=decision.view.round, move=move), words, theme.TINY)
        canvas.text(f"−{judgement.cost:.0%}", cost, theme.SMALL, theme.WARNING, "right")
