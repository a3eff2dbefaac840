"""The end of a match: who won, how it went case by case, and where the evening stands."""

from functools import partial

import pygame

from engine.model.rule_set import Rules
from game.app import to
from game.app.scene import Host, Scene
from game.match.results.archive import Archive
from game.match.session import Session
from game.progress.learning import LAST_STAGE
from game.progress.rematch import rematch_rules
from game.screens.match.result_sheet import WIDTH, ResultSheet, picture_of_result
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.easing import span
from game.ui.geometry import Box, centred_box, columns, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t

SHOWER_SECONDS = 3.2
COINS = 46


class WinnerScene(Scene):
    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host)
        session.finish()
        self._session = session
        self._standing = standing = session.standing()
        profile = self.progress.profile
        self._tally = profile.evening.tally_after(standing.saved.id)
        self._sheet = ResultSheet(standing, self._tally, self._review)
        self._next_rules = rematch_rules(session.rules, len(standing.casebook), profile)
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
        self.nav.go(to.Share(Archive(self._standing), case, partial(picture_of_result, self._standing, self._tally)))

    def _rematch(self) -> None:
        self.nav.go(to.Setup(self._next_rules, self._session.table))

    @property
    def _offer(self) -> str:
        if not (self._session.rules.growing and self._standing.casebook):
            return "rematch"
        return "rematch_more" if 0 < self._next_rules.growing < LAST_STAGE else "rematch_full"

    def rules_in_force(self) -> Rules:
        return self._session.rules

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("stage")
        if self._standing.winners:
            self._draw_shower(canvas)
        page = centred_box(canvas.area.center, WIDTH, self._sheet.height + Gap.GUTTER + Button.LARGE)
        sheet, buttons = split_top(page, self._sheet.height, Gap.GUTTER)
        self._sheet.draw(canvas, sheet, self._progress)
        self._draw_buttons(canvas, buttons)

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        again, box = split_right(box, 400, Gap.WIDE)
        finished, turning = len(self._standing.casebook), self._sheet.turning
        review, box = split_right(box, 300, Gap.WIDE)
        leave, share = columns(box, 2, Gap.WIDE) if finished else (box, box)
        case = min(turning or 0, finished - 1)
        on_turn = turning is not None and turning < finished
        button(canvas, "leave", leave, t("app.winner.leave"), self.back, icon="door", look="quiet")
        if finished:
            button(canvas, "share", share, t("share.title"), partial(self._share, case), icon="picture")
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
        label = t(f"app.winner.{self._offer}")
        button(canvas, "rematch", again, label, self._rematch, icon="shuffle", look="primary", style=theme.LEAD)

    def _draw_shower(self, canvas: Canvas) -> None:
        for index in range(COINS):
            # Multiples of irrational numbers scatter evenly without a generator.
            across, delay = index * 0.618 % 1, index * 0.414 % 1 * 0.55
            if 0 < (fallen := span(self._progress, delay, delay + 0.45)) < 1:
                spot = (canvas.area.w * across, (canvas.area.h + 80) * fallen**1.6 - 40)
                canvas.picture("pieces/coin", centred_box(spot, 24 + 8 * (index % 3)))
