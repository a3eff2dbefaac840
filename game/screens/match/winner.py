"""The end of a match: who won, how it went case by case, and where the evening stands."""

from functools import partial

import pygame

from engine.model.cards import SEATS
from engine.model.rule_set import Rules
from game.app import to
from game.app.scene import Host, Scene
from game.board.pieces import draw_ornate
from game.board.players import draw_player
from game.match.results.archive import Archive
from game.match.results.story import tell, turning_point
from game.match.session import Session
from game.screens.match.case_cards import CaseCards
from game.screens.match.race import draw_race, draw_tally
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.easing import ease_out, span
from game.ui.geometry import Box, centred_box, columns, inset, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import listed, t

SHOWER_SECONDS = 3.2
COINS = 46
PAGE = (1100, 690)
CREST = 116
CASES_HEIGHT = 224
RACE_HEIGHT = 166
TALLY_WIDTH = 220


class WinnerScene(Scene):
    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host)
        session.finish()
        self._session = session
        self._standing = standing = session.standing()
        turn = turning_point(standing.results, standing.winners)
        self._turning = turn.case if turn and len(standing.results) > 1 else None
        self._cases = CaseCards(standing.results, self._turning, self._review)
        self._progress = float(self.prefs.settings.reduced_motion)
        if standing.winners:
            self.feedback.play("victory")

    def update(self, seconds: float) -> bool:
        before, self._progress = self._progress, min(1, self._progress + seconds / SHOWER_SECONDS)
        return before < 1

    def back(self) -> None:
        self.nav.home()

    def _review(self, case: int) -> None:
        self.nav.go(to.Review(self._standing, case))

    def _share(self, case: int) -> None:
        self.nav.go(to.Share(Archive(self._standing), case))

    def _rematch(self) -> None:
        self.nav.go(to.NewMatch(self._session.rules, self._session.setup()))

    def rules_in_force(self) -> Rules:
        return self._session.rules

    def draw(self, canvas: Canvas) -> None:
        standing, winners = self._standing, self._standing.winners
        canvas.backdrop("stage")
        if winners:
            self._draw_shower(canvas)
        cases_height = CASES_HEIGHT if standing.results else 0
        page = centred_box(canvas.area.center, PAGE[0], PAGE[1] - CASES_HEIGHT + cases_height)
        headline, page = split_top(page, CREST, Gap.GUTTER)
        cases, page = split_top(page, cases_height, Gap.CLOSE)
        story, page = split_top(page, 2 * Line.LARGE, Gap.CLOSE)
        race, page = split_top(page, RACE_HEIGHT, Gap.GUTTER)
        tally, race = split_right(race, TALLY_WIDTH, Gap.ROOMY)
        self._draw_headline(canvas, headline)
        if standing.results:
            self._cases.draw(canvas, cases)
        words = tell(standing.results, winners, standing.names())
        canvas.text(words, inset(story, Gap.MARGIN, Gap.TIGHT), theme.PROMPT, theme.IVORY, "centre")
        pointed = self._cases.pointed(canvas)
        lit = self._turning if pointed is None else pointed
        draw_race(canvas, race, standing, lit, ease_out(span(self._progress, 0.1, 0.7)))
        draw_tally(canvas, tally, standing)
        self._draw_buttons(canvas, split_top(page, Button.LARGE)[0])

    def _draw_headline(self, canvas: Canvas, box: Box) -> None:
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
        risen = ease_out(span(self._progress, 0, 0.25))
        crest = crest.move(-Gap.ROOMY, Gap.MARGIN * (1 - risen))
        if winners:
            draw_ornate(canvas, "laurel", inset(crest, -Gap.WIDER), risen)
        seats = winners or SEATS
        places = centred_box(crest.center, CREST * (0.76 if len(seats) == 1 else 0.84 if winners else 1))
        for seat, place in zip(seats, columns(places, len(seats), Gap.HAIR), strict=True):
            draw_player(canvas, seat, standing.saved.portraits[seat], centred_box(place.center, place.w))

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        leave, review, again = columns(box, 3, Gap.WIDE)
        finished = len(self._standing.casebook)
        share, review = split_right(review, box.h, Gap.SNUG) if finished else (review, review)
        case = min(self._turning or 0, finished - 1)
        on_turn = self._turning is not None and self._turning < finished
        button(canvas, "leave", leave, t("app.winner.leave"), self.back, icon="door", look="quiet")
        button(
            canvas,
            "review",
            review,
            t("app.winner.review" if on_turn else "evening.cases.review_all"),
            partial(self._review, case),
            icon="chart",
            why_not="" if finished else t("matches.nothing_to_review"),
            key=pygame.K_r,
        )
        if finished:
            button(canvas, "share", share, "", partial(self._share, case), icon="share", tip=t("share.title"))
        label = t("app.winner.rematch")
        button(canvas, "rematch", again, label, self._rematch, icon="shuffle", look="primary", style=theme.LEAD)

    def _draw_shower(self, canvas: Canvas) -> None:
        for index in range(COINS):
            # Multiples of irrational numbers scatter evenly without a generator.
            across, delay = index * 0.618 % 1, index * 0.414 % 1 * 0.55
            if 0 < (fallen := span(self._progress, delay, delay + 0.45)) < 1:
                spot = (canvas.area.w * across, (canvas.area.h + 80) * fallen**1.6 - 40)
                canvas.picture("pieces/coin", centred_box(spot, 24 + 8 * (index % 3)))
