"""The end of a match."""

from functools import partial

from engine.cards import SEAT_NAMES, SEATS
from game.board.pieces import draw_emblem
from game.play.session import Session
from game.shell import to
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.easing import ease_out, span
from game.ui.geometry import around, columns, inset, split_left, split_right
from game.ui.theme import Gap, Icon
from game.ui.widgets import button
from game.words.i18n import t

SHOWER_SECONDS = 3.2
COINS = 46


class WinnerScene(Scene):
    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host)
        session.finish()
        self._names = lambda: session.names
        self._scores = [seat.score for seat in session.steps()[-1].view.seats]
        self._rematch = partial(self.nav.go, to.NewMatch(session.options, session.setup()))
        self._progress = float(self.prefs.settings.reduced_motion)
        self.feedback.play("victory")

    def update(self, seconds: float) -> bool:
        before, self._progress = self._progress, min(1, self._progress + seconds / SHOWER_SECONDS)
        return before < 1

    def back(self) -> None:
        self.nav.home()

    def draw(self, canvas: Canvas) -> None:
        names = self._names()
        ranking = sorted(SEATS, key=lambda seat: -self._scores[seat])
        winner = ranking[0]
        x, y = canvas.area.center
        canvas.backdrop(f"cover-{SEAT_NAMES[winner]}")
        self._draw_shower(canvas)
        risen = ease_out(span(self._progress, 0, 0.25))
        crest = (x, y - 150 + 30 * (1 - risen))
        canvas.picture("pieces/laurel", around(crest, 170), opacity=risen)
        draw_emblem(canvas, winner, around(crest, 70))
        canvas.text(
            t("app.winner.title", name=names[winner]), around((x, y - 28), 660, 70), theme.TITLE, align="centre"
        )
        canvas.text(t("app.winner.note"), around((x, y + 24), 640, 30), theme.BODY, theme.BRASS, "centre")
        for seat, cell in zip(ranking, columns(around((x, y + 90), 660, 62), 3, Gap.NORMAL), strict=True):
            canvas.plate(cell)
            emblem, words = split_left(inset(cell, Gap.NORMAL, Gap.SNUG), Icon.NORMAL, Gap.SNUG)
            score, words = split_right(words, 42, Gap.HAIR)
            draw_emblem(canvas, seat, around(emblem.center, Icon.NORMAL))
            canvas.text(names[seat], words, theme.BODY, theme.SEAT_COLOURS[seat])
            canvas.text(str(self._scores[seat]), score, theme.HEADING, align="right")
        leave, again = columns(around((x, y + 176), 480, 56), 2, Gap.WIDE)
        button(canvas, "leave", leave, t("app.winner.leave"), self.back, icon="door")
        button(canvas, "rematch", again, t("app.winner.rematch"), self._rematch, icon="shuffle", look="primary")

    def _draw_shower(self, canvas: Canvas) -> None:
        for index in range(COINS):
            # Multiples of irrational numbers scatter evenly without a generator.
            across, delay = index * 0.618 % 1, index * 0.414 % 1 * 0.55
            if 0 < (fallen := span(self._progress, delay, delay + 0.45)) < 1:
                spot = (canvas.area.w * across, (canvas.area.h + 80) * fallen**1.6 - 40)
                canvas.picture("pieces/coin", around(spot, 24 + 8 * (index % 3)))
