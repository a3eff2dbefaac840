"""A match's result, as the winner's screen and its picture both show it."""

from collections.abc import Callable, Sequence

import pygame

from engine.formats.options import rules_of
from engine.model.cards import SEATS
from game.board.pieces import draw_ornate
from game.board.players import draw_player
from game.match.results.standing import Standing
from game.match.results.story import tell, turning_point
from game.screens.match.case_cards import CaseCards
from game.screens.match.race import draw_race, draw_tally
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.easing import ease_out, span
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Gap, Line
from game.words.i18n import listed, t
from game.words.rules_text import in_a_line

WIDTH = 1100
HEIGHT_WITHOUT_CASES = 388
CREST = 116
TALLY_WIDTH = 220
PICTURE_WIDTH, PICTURE_SCALE, PICTURE_MARGIN = 1600, 1.3, 56
SIGNATURE_HEIGHT = 56


class ResultSheet:
    def __init__(self, standing: Standing, tally: Sequence[int], review: Callable[[int], None] | None = None) -> None:
        """`tally` is empty for a match of another evening. Without `review` there is nothing to press."""
        self._standing, self._tally = standing, tally
        turn = turning_point(standing.results, standing.winners)
        self.turning = turn.case if turn and len(standing.results) > 1 else None
        self._cases = CaseCards(standing.results, self.turning, review)
        self.height = HEIGHT_WITHOUT_CASES + self._cases.height

    def draw(self, canvas: Canvas, box: Box, progress: float) -> None:
        standing = self._standing
        headline, box = split_top(box, CREST, Gap.GUTTER)
        cases, box = split_top(box, self._cases.height, Gap.CLOSE)
        story, race = split_top(box, 2 * Line.LARGE, Gap.CLOSE)
        tally, race = split_right(race, TALLY_WIDTH, Gap.ROOMY) if self._tally else (None, race)
        self._draw_headline(canvas, headline, progress)
        if standing.results:
            self._cases.draw(canvas, cases)
        words = tell(standing.results, standing.winners, standing.names())
        canvas.text(words, inset(story, Gap.MARGIN, Gap.TIGHT), theme.PROMPT, theme.IVORY, "centre")
        pointed = self._cases.pointed(canvas)
        draw_race(
            canvas, race, standing, self.turning if pointed is None else pointed, ease_out(span(progress, 0.1, 0.7))
        )
        if tally:
            draw_tally(canvas, tally, standing, self._tally)

    def _draw_headline(self, canvas: Canvas, box: Box, progress: float) -> None:
        """The crest and the words beside it, centred together."""
        standing, winners = self._standing, self._standing.winners
        names = [standing.names()[seat] for seat in winners]
        if len(winners) == 1:
            title = t("app.winner.title", name=names[0])
        elif winners:
            title = t("app.winner.shared", names=listed(names))
        else:
            title = t("app.winner.draw" if standing.casebook else "app.winner.no_winner")
        note = t("app.winner.early" if standing.saved.ended_early else "app.winner.note")
        style = theme.LOGO if canvas.measure(title, theme.LOGO)[0] < box.w - 3 * CREST else theme.TITLE
        widest = max(canvas.measure(title, style)[0], canvas.measure(note, theme.READING)[0])
        box = centred_box(box.center, min(box.w - CREST - Gap.GUTTER, widest + Gap.TIGHT) + CREST + Gap.GUTTER, box.h)
        words, crest = split_right(box, box.w - CREST - Gap.GUTTER, Gap.GUTTER)
        top, bottom = split_top(words, words.h - Line.LARGE)
        canvas.text(title, top, style)
        canvas.text(note, split_top(bottom, Line.BODY)[0], theme.READING, theme.BRASS)
        risen = ease_out(span(progress, 0, 0.25))
        crest = crest.move(-Gap.ROOMY, Gap.MARGIN * (1 - risen))
        if winners:
            draw_ornate(canvas, "laurel", inset(crest, -Gap.WIDER), risen)
        seats = winners or SEATS
        places = centred_box(crest.center, CREST * (0.76 if len(seats) == 1 else 0.84 if winners else 1))
        for seat, place in zip(seats, columns(places, len(seats), Gap.HAIR), strict=True):
            draw_player(canvas, seat, standing.saved.portraits[seat], centred_box(place.center, place.w))


def picture_of_result(standing: Standing, tally: Sequence[int]) -> pygame.Surface:
    sheet = ResultSheet(standing, tally)
    height = sheet.height + Gap.GUTTER + SIGNATURE_HEIGHT
    surface = art.opaque((PICTURE_WIDTH, round((height + 2 * PICTURE_MARGIN) * PICTURE_SCALE)))
    surface.blit(art.backdrop("stage", surface.size))
    canvas = Canvas(surface, PICTURE_SCALE)
    page = centred_box(canvas.area.center, WIDTH, height)
    result, signature = split_top(page, sheet.height, Gap.GUTTER)
    sheet.draw(canvas, result, 1)
    _draw_signature(canvas, signature, standing)
    return surface


def _draw_signature(canvas: Canvas, box: Box, standing: Standing) -> None:
    """Which game this was, for someone who does not have it."""
    emblem, box = split_left(box, box.h, Gap.WIDE)
    name, rules = split_left(box, 320, Gap.GUTTER)
    canvas.picture("icon", emblem)
    canvas.text(t("common.title"), name, theme.PANEL_TITLE, theme.BRASS)
    words = t("share.rules", rules=in_a_line(rules_of(standing.saved.options)))
    canvas.text(words, rules, theme.READING, theme.MUTED, "right")
