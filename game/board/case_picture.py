"""A resolved case as one picture, for someone who does not have the game."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from engine.model.cards import Card
from engine.model.events import Scored, Verdict, WrongSide
from engine.model.rule_set import STANDARD
from engine.view import Step, View, index_of
from game.board.card_images import ASPECT, draw_card, face
from game.board.pictured_row import draw_pictured_row
from game.board.players import draw_player
from game.board.poses import Pose
from game.board.score_sheet import items
from game.board.stamp import draw_stamp
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import tag
from game.words import card_text, rules_text
from game.words.i18n import t
from game.words.narration import narrate

SIZE = (1600, 1200)
SCALE = 1.25
MARGINS = (44, 30)
HEADER_HEIGHT = 84
STORY_HEIGHT = 612
SCORES_HEIGHT = 128
VERDICT_WIDTH = 316
EFFECT_HEIGHT = 50
REASON_HEIGHT = 104
FACE = 84


class PicturedCase(NamedTuple):
    title: str
    steps: Sequence[Step]  # from the close to the last seat's score, with the whole row showing
    names: Sequence[str]
    portraits: Sequence[str] = ("", "", "")
    notation: str = ""  # of a made-up position, which has no running scores


def picture_of(case: PicturedCase) -> pygame.Surface:
    surface = art.opaque(SIZE)
    surface.blit(art.backdrop("table", SIZE))
    _draw(Canvas(surface, SCALE), case)
    return surface


def _draw(canvas: Canvas, case: PicturedCase) -> None:
    closed, resolved = case.steps[0].view, case.steps[-1].view
    header, rest = split_top(inset(canvas.area, *MARGINS), HEADER_HEIGHT, Gap.NORMAL)
    story, rest = split_top(rest, STORY_HEIGHT, Gap.ROOMY)
    scores, key = split_top(rest, SCORES_HEIGHT, Gap.CLOSE)
    verdict, story = split_right(story, VERDICT_WIDTH, Gap.ROOMY)
    _draw_header(canvas, header, case)
    for name, view, box in zip(("closed", "resolved"), (closed, resolved), rows(story, 2, Gap.ROOMY), strict=True):
        canvas.plate(box)
        label, row = split_top(inset(box, Gap.SECTION, Gap.ROOMY), Line.BODY)
        canvas.text(t(f"share.picture.{name}"), label, theme.PROMPT, theme.BRASS)
        if name == "closed" and case.notation:
            canvas.text(case.notation, split_right(label, label.w * 0.7)[0], theme.READING, align="right")
        draw_pictured_row(canvas, row, view)
    _draw_verdict(canvas, verdict, case)
    scored = [event for event, _ in case.steps if isinstance(event, Scored)]
    for event, box in zip(scored, columns(scores, len(scored), Gap.ROOMY), strict=True):
        _draw_score(canvas, box, case, event)
    canvas.text(t("share.picture.key"), inset(key, Gap.MARGIN, 0), theme.SMALL, theme.MUTED, "centre")


def _draw_header(canvas: Canvas, box: Box, case: PicturedCase) -> None:
    emblem, box = split_left(inset(box, Gap.SNUG, Gap.TIGHT), box.h - 2 * Gap.TIGHT, Gap.WIDER)
    name, about = split_left(box, 320, Gap.GUTTER)
    canvas.picture("icon", emblem)
    title, other = split_top(name, name.h - Line.LABEL)
    canvas.text(t("common.title"), title, theme.TITLE, theme.BRASS)
    canvas.text(t("app.title.other_name"), other, theme.SUBHEADING, theme.MUTED)
    if (rules := case.steps[0].view.rules) != STANDARD:
        about, line = split_top(about, Line.LARGE + Gap.TIGHT)
        canvas.text(t("share.rules", rules=rules_text.in_a_line(rules)), line, theme.COMPACT, theme.WARNING, "right")
    canvas.text(case.title, about, theme.PANEL_TITLE, align="right")


def _draw_verdict(canvas: Canvas, box: Box, case: PicturedCase) -> None:
    step = case.steps[index_of(case.steps, Verdict)]
    verdict, view = step
    assert isinstance(verdict, Verdict)
    fired = [event.number for event, _ in case.steps if isinstance(event, WrongSide) and event.fires]
    canvas.plate(box, theme.DIALOG)
    box = inset(box, Gap.GUTTER, Gap.GUTTER)
    # The card takes the room that the effects leave.
    upper, effects = split_top(box, box.h - Line.BODY - max(1, len(fired)) * EFFECT_HEIGHT, Gap.TIGHT)
    card, reason = split_top(upper, upper.h - REASON_HEIGHT, Gap.CLOSE)
    height = min(card.h, card.w / ASPECT)
    card = centred_box(card.center, height * ASPECT, height)
    draw_card(canvas, face(verdict.number, view.rules), card)
    if verdict.suicide:
        tag(canvas, (card.centerx, card.centery + height * 0.22), t("common.suicide"), theme.IVORY, theme.PANEL_TITLE)
    else:
        draw_stamp(canvas, Pose(card.centerx, card.centery + height * 0.07, height * 0.85), 1)  # clear of the face
    canvas.text(narrate(step, case.names), reason, theme.BODY, align="centre")
    _draw_effects(canvas, effects, fired, view)


def _draw_effects(canvas: Canvas, box: Box, fired: Sequence[Card], view: View) -> None:
    canvas.line(box.topleft, box.topright, theme.DIM_BRASS)
    if not fired:
        canvas.text(t("share.picture.none_fired"), box, theme.COMPACT, theme.MUTED, "centre")
        return
    title, box = split_top(box, Line.BODY)
    canvas.text(t("share.picture.fired", count=len(fired)), title, theme.SMALL, theme.MUTED)
    for number, row in zip(fired, rows(box, len(fired)), strict=True):
        effect = card_text.effect("hidden", number, view.rules)
        icon, words = split_left(row, Icon.LARGE, Gap.NORMAL)
        name, deed = rows(inset(words, 0, Gap.TIGHT), 2)
        canvas.icon(effect.icon, centred_box(icon.center, Icon.LARGE), theme.HIDDEN)
        canvas.text(card_text.numbered(number), name, theme.CAPTION, theme.HIDDEN)
        canvas.text(effect.short, deed, theme.SMALL)


def _draw_score(canvas: Canvas, box: Box, case: PicturedCase, scored: Scored) -> None:
    view, seat, gained = case.steps[-1].view, scored.seat, scored.points + scored.at_once
    colour = theme.SEAT_COLOURS[seat]
    canvas.plate(box, theme.PANEL._replace(edge=colour if gained else theme.GROOVE))
    left, box = split_left(inset(box, Gap.WIDE, Gap.CLOSE), FACE, Gap.WIDE)
    if not case.notation:
        left, total = split_top(left, left.h - Line.SMALL)
        canvas.text(t("share.picture.total", score=view.seats[seat].score), total, theme.SMALL, theme.MUTED, "centre")
    draw_player(canvas, seat, case.portraits[seat], centred_box(left.center, FACE))
    title, body = split_top(box, Line.LARGE + Gap.TIGHT)
    figure, name = split_right(title, 60, Gap.TIGHT)
    canvas.text(case.names[seat], name, theme.PROMPT, colour)
    canvas.text(
        f"+{gained}" if gained else "0", figure, theme.PANEL_TITLE, theme.BRASS if gained else theme.DISABLED, "right"
    )
    lines = items(scored, view.seats[seat].sitting_out, view.rules)
    for (words, points), row in zip(lines, rows(body, max(3, len(lines))), strict=False):
        figure, row = split_right(row, 36)
        canvas.text(words, row, theme.SMALL, theme.IVORY if points else theme.MUTED)
        if points:
            canvas.text(f"{points:+}".replace("-", "−"), figure, theme.SMALL, align="right")
